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
  std::optional<Amount> level{};
  std::optional<Amounts> continue_price{};  ///< Absent when no continue is left.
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
  std::optional<bool> won;            ///< Where the game or the command speaks of outcomes or levels.
  std::optional<Amount> level_best;   ///< Once the run's level was won.
  std::optional<bool> first_win;      ///< With a level.
};

struct LevelRecord {
  Amount level = 0;
  bool won = false;
  Amount best = 0;
  Amount lives_lost = 0;
};

struct LevelRecords {
  std::vector<LevelRecord> levels;  ///< Those won or with a life lost, in order.
  std::optional<Amount> next;       ///< The `from` of the next page, if there is one.
};

struct StreakClaimed : Receipt {
  Amount days = 0;  ///< With this one.
};

struct GameData {
  Table<std::string> data;
};

struct Roll {
  Amounts gives;
};

struct Opened : Receipt {
  std::vector<Roll> rolls;  ///< Empty in a preview.
};

struct OddsRow {
  Amounts gives;
  Percent percent;
};

/// A player's chances for the next roll. They total exactly 100.
struct Chances {
  std::vector<OddsRow> rows;
  Rate luck;
  std::optional<Amount> pity_in;  ///< A pity row is certain within this many rolls.
};

struct Merged : Receipt {
  Percent percent;              ///< The chance of success.
  std::optional<bool> success;  ///< Absent in a preview.
};

struct Pet {
  Amount id = 0;
  std::string pet;
  std::string variant;
  Amount power = 0;
  bool equipped = false;
  bool locked = false;
};

struct IndexEntry {
  std::string pet;
  std::string variant;
  bool found = false;
};

/// Which pets a player has ever held.
struct PetIndex {
  std::vector<IndexEntry> entries;
  Amount found = 0;
  Amount slots = 0;                 ///< The equip slots that the best tier reached adds.
  std::optional<Amount> next_tier;  ///< How many entries the next tier needs.
};

/// What is still locked, each with what it needs.
struct Locks {
  Table<std::vector<Need>> games;
  Table<std::vector<Need>> loot;
  Table<std::vector<Need>> zones;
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
  Amount power = 0;
  std::vector<Pet> pets;
  Amount pet_slots = 0;  ///< How many pets may be equipped.
  Amount backpack = 0;   ///< How many pets may be held.
  Amounts levels;        ///< The highest won in each game.
  Locks locked;
};

/// Events after a cursor.
struct News {
  std::vector<Event> events;
  Amount cursor = 0;  ///< Pass it next time.
};

struct PlayerNews : News {
  std::optional<PlayerState> snapshot;  ///< In place of events, when the cursor was absent or too old.
  std::optional<std::string> world;     ///< The one that the player is in.
};

/// What a listing's button does.
enum class Action : std::uint8_t { buy, save_up, equip, equipped, sold_out, wait, locked };

struct Listing : Label {
  std::string item;
  Action action = Action::buy;
  Amounts price;
  Amounts gives;
  Amounts missing;
  Amount owned = 0;  ///< How many are held; for an offer, how many were bought.
  std::optional<std::string> slot;
  std::optional<Code> refusal;             ///< What buying one now would be refused with.
  std::optional<Amounts> full_price;       ///< Without the discount, if there is one.
  std::optional<Amount> left;              ///< How many more the tightest limit allows now.
  std::optional<Duration> ready_in;        ///< With `wait`.
  std::optional<Duration> ends_in;         ///< Until the offer or its discount ends, whichever is first.
  std::optional<std::vector<Need>> needs;  ///< With `locked`.
};

struct Listings {
  std::vector<Listing> listings;
  std::optional<Amount> next;  ///< The `cursor` of the next page, if there is one.
};

/// How one currency, item or kind of pet changed.
struct Movement {
  std::string id;
  Amount change = 0;              ///< Negative for what left the player.
  std::optional<Amount> balance;  ///< What was held afterwards; absent for pets.
  std::string reason;             ///< The entry's own, or "start", "regen" or "upkeep".
};

/// What one command did to a player.
struct StatementEntry {
  Amount sequence = 0;  ///< 1 for the player's first.
  Instant at{};
  std::string op;
  std::string reason;
  std::optional<std::string> id;
  std::vector<Movement> movements;
};

struct Statement {
  std::vector<StatementEntry> entries;
  std::optional<Amount> next;  ///< The cursor of the older entries, if there are any.
};

}  // namespace coffer
