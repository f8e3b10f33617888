// The baseline of the tick benchmark: one kind of coin pile, hard-coded, and a loop over every share.
#pragma once

#include <cstdint>
#include <vector>

#include "economy/definitions.hpp"

namespace coffer::bench {

class PlainWorld {
 public:
  static constexpr std::int64_t million = 1'000'000;
  static constexpr std::int64_t hp = 26'000;
  static constexpr std::int64_t reward = 1'200;
  static constexpr std::int64_t stages = 3;
  static constexpr std::int64_t respawn_ticks = 8;
  static constexpr std::int64_t range = 45'000;

  struct Share {
    std::uint32_t pile = 0;
    std::uint32_t contribution = 0;
    std::int32_t millionths = 0;
    std::int32_t clicks = 0;
  };

  struct Player {
    Point position;
    std::int64_t power = 0;
    std::vector<Share> shares;
  };

  struct Contribution {
    std::uint32_t player = 0;
    std::int64_t damage = 0;
    std::int64_t last_hit = 0;  ///< On the tick `last_tick`.
    std::int64_t last_tick = 0;
  };

  struct Pile {
    Point position;
    std::int64_t health = hp * million;
    std::int64_t hit = 0;  ///< On the present tick.
    std::int64_t stage = stages;
    std::int64_t respawn_tick = 0;
    std::vector<Contribution> contributions;
  };

  struct StageChange {
    std::uint32_t pile = 0;
    std::int64_t stage = 0;
  };

  struct Payout {
    std::uint32_t player = 0;
    std::int64_t coins = 0;
  };

  void move(std::uint32_t id, Point position);
  bool click(std::uint32_t id, std::uint32_t pile);

  /// Runs one tick, and replaces `changes` and `payouts` with what came of it.
  void tick();

  std::vector<Player> players;
  std::vector<Pile> piles;
  std::vector<StageChange> changes;
  std::vector<Payout> payouts;

 private:
  [[nodiscard]] bool is_in_range(const Player& player, std::uint32_t pile) const;
  void smash(std::uint32_t id);

  std::int64_t tick_ = 0;
};

}  // namespace coffer::bench
