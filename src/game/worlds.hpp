// Every open world, and which player is in which.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "coffer/commands.hpp"
#include "game/outbox.hpp"
#include "game/venue.hpp"

namespace coffer {

/// Where a player is now.
struct Seating {
  std::string player;
  std::string world;  ///< Empty for none.
};

class Worlds {
 public:
  /// `economy` may be replaced between batches, if every player's squad is then set again.
  explicit Worlds(const Economy& economy) : economy_(economy) {}

  template <class Any>
  static constexpr bool has_rule_for() {
    return requires(Worlds& worlds, const Call& call, const Any& command) { worlds.run(call, command); };
  }

  /// Answers a request whose role is `in_world`.
  Result<Reply> answer(const Request& request, Treasury& treasury);

  /// Runs the ticks of every world that are due. What comes of them waits for `pay_all`.
  void tick_all(Instant at);

  /// Whom `pay_all` is going to pay.
  [[nodiscard]] std::vector<std::string_view> payees() const { return outbox_.payees(); }

  void pay_all(Treasury& treasury, std::vector<Event>& events);

  [[nodiscard]] std::size_t count() const { return venues_.size(); }

  /// The world that a player is in; empty for none.
  [[nodiscard]] std::string_view place_of(const std::string& player) const;

  /// Takes a player out of their world, as `leave` does.
  void expel(const std::string& player, std::vector<Event>& events) { unseat(*find_seat(player), events); }

  /// Everyone who is in a world.
  [[nodiscard]] std::vector<std::string> players() const;

  /// Brings the squad and power of a player who is in a world up to date.
  void set_strength(const std::string& player, Strength strength);

  /// Carries a command that has just changed a player over to their world, if they are in one.
  void follow(const std::string& player, const Command& command, const Draft& draft);

  /// Moves who has entered or left a world during the batch to the end of `seatings`.
  void end_batch(bool is_durable, std::vector<Seating>& seatings);

 private:
  struct Call {
    const std::string& player;
    Instant at;
    Caller caller;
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
  Result<WorldNews> run(const Call& call, const WorldEvents& events);

  void tick(Venue& venue, Instant at);
  void pay(const std::string& world, Treasury& treasury, std::vector<Event>& events);

  /// A copy of as much as a preview by `player` in `world` can touch.
  [[nodiscard]] Worlds excerpt(const std::string& player, const std::string& world) const;

  Venue* find_venue(const std::string& world);
  [[nodiscard]] const Seat* find_seat(const std::string& player) const;
  [[nodiscard]] Error unknown_world(const std::string& world) const;
  static Presence place(Seat seat, Position position, std::vector<Event> events);
  void unseat(Seat seat, std::vector<Event>& events);

  const Economy& economy_;
  std::map<std::string, Venue> venues_;
  ByText<Seat> seats_;
  Outbox outbox_;
  Happenings happenings_;  ///< Kept for its capacity.
  std::vector<Seating> seatings_;
  std::uint64_t batch_ = 0;
  Revision closed_revision_ = 0;
  Amount closed_cursor_ = 0;
};

/// The world that a command names; empty if it names none.
const std::string& world_of(const Command& command);

}  // namespace coffer
