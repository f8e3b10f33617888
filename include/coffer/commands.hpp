// What a game asks for. Each command names its reply; docs/reference/commands.md lists every field.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "coffer/catalog.hpp"
#include "coffer/replies.hpp"
#include "coffer/values.hpp"

namespace coffer {

/// Reads the definitions that a UI needs. It has no player.
struct Catalog {
  using Reply = Definitions;
};

/// Reads everything that a HUD shows.
struct State {
  using Reply = PlayerState;
};

/// Lists what is for sale, with what each button does.
struct Shop {
  using Reply = Listings;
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

/// Pays a game's entry price and opens a run, in place of any open one.
struct StartRun {
  using Reply = RunProgress;
  std::string game{};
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
};

/// Pays a watched ad's reward.
struct ClaimAd {
  using Reply = Receipt;
  std::string ad{};
};

using Command = std::variant<Catalog, State, Shop, Enroll, Grant, Spend, Set, Buy, Sell, Equip, Unequip,
                             StartRun, LoseLife, FinishRun, ClaimAd>;

using Reply = std::variant<Definitions, PlayerState, Listings, Receipt, RunProgress, RunResult>;

/// What any command may carry.
struct Options {
  std::optional<std::string> id{};  ///< Makes a retry safe: the same id pays once and repeats its reply.
  std::optional<Instant> at{};      ///< When it happens; the engine's clock when absent.
  bool preview = false;             ///< Answers as the command would, and changes nothing.
};

/// A command with its player, for batches and for code that handles any command.
struct Request {
  std::string player{};
  Command command{};
  Options options{};
};

}  // namespace coffer
