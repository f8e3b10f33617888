// What happened. Events come in replies, and reach subscribers once the change is durable.
#pragma once

#include <string>
#include <variant>

#include "coffer/values.hpp"

namespace coffer {

/// A balance moved. A HUD tweens from `previous` to `balance`.
struct BalanceChanged {
  std::string player;
  std::string currency;
  Amount balance = 0;
  Amount previous = 0;
  std::string reason;  ///< The command's reason, its name, or "regen".
};

/// A balance is this, with nothing to animate. A HUD snaps to it.
struct BalanceSet {
  std::string player;
  std::string currency;
  Amount balance = 0;
};

/// A balance fell to zero.
struct BalanceEmpty {
  std::string player;
  std::string currency;
};

/// The player holds more or fewer of an item.
struct ItemChanged {
  std::string player;
  std::string item;
  Amount count = 0;
  Amount previous = 0;
  std::string reason;
};

/// An item entered or left its slot.
struct SlotChanged {
  std::string player;
  std::string slot;
  std::string item;
  bool equipped = false;
};

/// A run beat the player's best score.
struct NewBest {
  std::string player;
  std::string game;
  Amount best = 0;
  Amount previous = 0;
};

/// A new best score reached a higher trophy.
struct TrophyWon {
  std::string player;
  std::string game;
  std::string trophy;
};

/// The player failed in a run, with or without a life to lose.
struct LifeLost {
  std::string player;
  std::string game;
  Amount lives = 0;
  Amount lives_lost = 0;
};

/// The waits of a regenerating currency. Both are zero when it is full.
struct RegenTimer {
  Duration next_in{};
  Duration full_in{};
};

/// The wait until something can be used again.
struct Cooldown {
  Duration ready_in{};
};

/// Every countdown of a player.
struct Countdowns {
  Table<RegenTimer> regen;
  Table<Cooldown> ads;
  Duration paused_for{};  ///< While the clock is behind the player's last change, countdowns stand still.
};

/// Sent once a second to a subscriber that asked for it, while the game has focus.
struct Timers : Countdowns {
  std::string player;
};

using Event = std::variant<BalanceChanged, BalanceSet, BalanceEmpty, ItemChanged, SlotChanged, NewBest,
                           TrophyWon, LifeLost, Timers>;

}  // namespace coffer
