// What a game asks for. Each command names its reply; docs/reference/commands.md lists every field.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "coffer/catalog.hpp"
#include "coffer/replies.hpp"
#include "coffer/values.hpp"
#include "coffer/world.hpp"

namespace coffer {

/// Reads the definitions that a UI needs. It has no player.
struct Catalog {
  using Reply = Definitions;
  std::optional<Amount> limit{};   ///< Without it, there is one page.
  std::optional<Amount> cursor{};  ///< The `next` of the page before.
};

/// Reads everything that a HUD shows.
struct State {
  using Reply = PlayerState;
};

/// Lists what is for sale, with what each button does.
struct Shop {
  using Reply = Listings;
  std::vector<std::string> items{};  ///< All, if it is empty.
  std::optional<Amount> limit{};     ///< Without it, there is one page.
  std::optional<Amount> cursor{};    ///< The `next` of the page before.
};

/// Stores a new player, which starts the timers of currencies that begin below full.
struct Enroll {
  using Reply = Receipt;
};

/// Adds amounts, whole or not at all.
struct Grant {
  using Reply = Receipt;
  Amounts amounts{};
  std::string reason{};
  bool overfill = false;  ///< Passes every ceiling, for goods that real money has paid for.
};

/// Takes amounts, whole or not at all.
struct Spend {
  using Reply = Receipt;
  Amounts amounts{};
  std::string reason{};
};

/// Sets holdings outright.
struct Set {
  using Reply = Receipt;
  Amounts amounts{};
  std::string reason{};
};

/// Pays for an item or an offer and receives it.
struct Buy {
  using Reply = Receipt;
  std::string item{};
  Amount count = 1;
};

/// Gives up an item for its `sell` amounts.
struct Sell {
  using Reply = Receipt;
  std::string item{};
  Amount count = 1;
};

/// Puts a held item in its slot, in place of what is there.
struct Equip {
  using Reply = Receipt;
  std::string item{};
};

/// Takes a held item out of its slot.
struct Unequip {
  using Reply = Receipt;
  std::string item{};
};

/// Pays a game's entry price and opens a run, in place of any open one, which is lost.
struct StartRun {
  using Reply = RunProgress;
  std::string game{};
  std::optional<Amount> level{};
  Amounts boosters{};  ///< Spent in the same step.
};

/// Takes a life from the open run, and a heart with it.
struct LoseLife {
  using Reply = RunProgress;
};

/// Turns a score into rewards, and keeps the best.
struct FinishRun {
  using Reply = RunResult;
  std::string game{};
  double score = 0;  ///< Its fraction is dropped.
  std::optional<bool> won{};
};

/// Loses the open run.
struct AbandonRun {
  using Reply = Receipt;
};

/// Pays the open run's next continue, which restores its lives.
struct ContinueRun {
  using Reply = RunProgress;
};

/// Reads a page of the levels that the player has played.
struct Levels {
  using Reply = LevelRecords;
  std::string game{};
  Amount from = 1;
  Amount limit = 100;
};

/// Pays today's reward of a streak.
struct ClaimStreak {
  using Reply = StreakClaimed;
  std::string streak{};
};

/// Writes the game's own texts for the player. A key without a value is removed.
struct Save {
  using Reply = Outcome;
  Table<std::optional<std::string>> data{};
};

/// Reads them.
struct Load {
  using Reply = GameData;
  std::vector<std::string> keys{};  ///< All, if it is empty.
};

/// Pays a watched ad's reward.
struct ClaimAd {
  using Reply = Receipt;
  std::string ad{};
};

/// Pays a loot table's price and rolls it, 1 to 100 times.
struct Open {
  using Reply = Opened;
  std::string loot{};
  Amount count = 1;
};

/// Reads the player's chances for a loot table's next roll.
struct Odds {
  using Reply = Chances;
  std::string loot{};
  Amount count = 1;  ///< As for `Open`; the chances are those of the first roll.
};

/// Gives up pets of one kind for a chance at one of the next variant.
struct Merge {
  using Reply = Merged;
  std::vector<Amount> pets{};
};

/// Puts a pet in a free slot.
struct EquipPet {
  using Reply = Receipt;
  Amount pet = 0;
};

/// Takes a pet out of its slot.
struct UnequipPet {
  using Reply = Receipt;
  Amount pet = 0;
};

/// Fills the slots with the strongest pets.
struct EquipBest {
  using Reply = Receipt;
};

/// Protects a pet from merging and deleting, or ends that.
struct LockPet {
  using Reply = Receipt;
  Amount pet = 0;
  bool locked = true;
};

/// Removes pets for good.
struct DeletePets {
  using Reply = Receipt;
  std::vector<Amount> pets{};
};

/// Reads which species and variants the player has ever held.
struct Index {
  using Reply = PetIndex;
};

/// Reads a page of the player's changes, newest first.
struct History {
  using Reply = Statement;
  Amount limit = 50;
  std::optional<Amount> cursor{};  ///< The `next` of the page before.
};

/// Reads what has happened to the player since an earlier reply, for clients that cannot subscribe.
struct Events {
  using Reply = PlayerNews;
  std::optional<Amount> cursor{};  ///< That reply's `cursor`.
};

struct Step;
struct StepReply;

struct AllDone : Outcome {
  std::vector<StepReply> replies;
};

/// Runs commands that change the player as one step: every one happens, or none.
struct All {
  using Reply = AllDone;
  std::vector<Step> commands;
};

using Command =
    std::variant<Catalog, State, Shop, Enroll, Grant, Spend, Set, Buy, Sell, Equip, Unequip, StartRun,
                 LoseLife, FinishRun, ClaimAd, Open, Odds, Merge, EquipPet, UnequipPet, EquipBest, LockPet,
                 DeletePets, Index, OpenWorld, CloseWorld, Join, Move, Click, Leave, Advance, ViewWorld,
                 History, Events, WorldEvents, AbandonRun, ContinueRun, Levels, ClaimStreak, Save, Load, All>;

using Reply = std::variant<Definitions, PlayerState, Listings, Receipt, RunProgress, RunResult, Opened,
                           Chances, Merged, PetIndex, WorldOpened, Presence, Advanced, WorldView, Statement,
                           PlayerNews, WorldNews, LevelRecords, StreakClaimed, Outcome, GameData, AllDone>;

/// A command inside `All`: `All{{{Spend{...}}, {Save{...}}}}`.
struct Step {
  Command command{};
};

struct StepReply {
  Reply reply{};
};

/// What any command may carry.
struct Options {
  std::optional<std::string> id{};  ///< Makes a retry safe: the same id pays once and repeats its reply.
  std::optional<Instant> at{};      ///< When it happens; the engine's clock when absent.
  bool preview = false;             ///< Answers as the command would, and changes nothing.
  Caller caller = Caller::host;     ///< Who sent it, for a game server that passes commands on.
};

/// A command with its player, for batches and for code that handles any command.
struct Request {
  std::string player{};
  Command command{};
  Options options{};
};

}  // namespace coffer
