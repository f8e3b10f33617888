// Every open world, and which player is in which.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "coffer/commands.hpp"
#include "game/outbox.hpp"
#include "game/venue.hpp"

namespace coffer {

class Worlds {
 public:
  explicit Worlds(const Rulebook& book) : book_(book) {}

  /// Answers a request whose role is `in_world`.
  Result<Reply> answer(const Request& request, Treasury& treasury);

  /// Everyone who is in a world.
  [[nodiscard]] std::vector<std::string> players() const;

  /// Brings the squad and power of a player who is in a world up to date.
  void set_squad(const std::string& player, Squad squad);

  /// Carries a command that has just changed a player over to their world, if they are in one.
  void follow(const Request& request, const Draft& draft);

  void end_batch(bool is_durable) { outbox_.end_batch(is_durable); }

 private:
  struct Call {
    const std::string& player;
    Instant at;
    Treasury& treasury;
  };

  struct Seat {
    Venue* venue = nullptr;
    MemberId member = 0;
  };

  Result<WorldOpened> run(const Call& call, const OpenWorld& open);
  Result<Advanced> run(const Call& call, const CloseWorld& close);
  Result<Presence> run(const Call& call, const Join& join);
  Result<Presence> run(const Call& call, const Move& move);
  Result<Presence> run(const Call& call, const Click& click);
  Result<Presence> run(const Call& call, const Leave& leave);
  Result<Advanced> run(const Call& call, const Advance& advance);
  Result<WorldView> run(const Call& call, const ViewWorld& view);

  /// A copy of as much as a preview by `player` in `world` can touch.
  [[nodiscard]] Worlds excerpt(const std::string& player, const std::string& world) const;

  Venue* find_venue(const std::string& world);
  [[nodiscard]] const Seat* find_seat(const std::string& player) const;
  [[nodiscard]] Error unknown_world(const std::string& world) const;
  void show_panel(Guest& guest, const Machine* machine, std::vector<Event>& events) const;
  Presence place(Seat seat, Position position, std::vector<Event> events);
  void unseat(Seat seat, std::vector<Event>& events);

  const Rulebook& book_;
  std::map<std::string, Venue> venues_;
  ByText<Seat> seats_;
  Outbox outbox_;
  Happenings happenings_;  ///< Kept for its capacity.
  Revision closed_revision_ = 0;
};

/// The world that a command names; empty if it names none.
const std::string& world_of(const Command& command);

}  // namespace coffer
