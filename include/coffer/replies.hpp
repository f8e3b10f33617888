// What commands answer. Lists and tables are in the order of the economy file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coffer/events.hpp"
#include "coffer/result.hpp"
#include "coffer/values.hpp"

namespace coffer {

/// What every command that changes something answers.
struct Outcome {
  std::vector<Event> events;
  bool replayed = false;  ///< The id was used before, and this is its first reply.
  bool preview = false;   ///< Nothing was changed.
};

/// What left and reached a player.
struct Receipt : Outcome {
  Amounts paid;
  Amounts earned;
  Amounts clipped;  ///< What was earned but did not fit under a ceiling.
};

/// A player's open run.
struct Run {
  std::string game;
  Amount lives = 0;
  Amount lives_lost = 0;
};

struct RunProgress : Receipt {
  Run run;
};

/// What a game-over panel shows.
struct RunResult : Receipt {
  Amount score = 0;
  Amount best = 0;
  bool new_best = false;
  std::optional<std::string> trophy;  ///< The highest that the best score reaches.
};

/// Everything that a HUD shows.
struct PlayerState : Countdowns {
  Amounts balances;
  Table<std::string> display;  ///< Each balance as a compact number.
  Amounts items;
  Table<std::string> equipped;  ///< The item in each slot that has one.
  Amounts best;
  Table<std::string> trophies;
  std::optional<Run> run;
  Amounts lives;  ///< What each game with lives would start with now.
};

/// What a listing's button does.
enum class Action : std::uint8_t { buy, save_up, equip, equipped, sold_out };

struct Listing : Label {
  std::string item;
  Action action = Action::buy;
  Amounts price;
  Amounts gives;
  Amounts missing;
  Amount owned = 0;  ///< How many are held; for an offer, how many were bought.
  std::optional<std::string> slot;
  std::optional<Code> refusal;  ///< What buying one now would be refused with.
};

struct Listings {
  std::vector<Listing> listings;
};

}  // namespace coffer
