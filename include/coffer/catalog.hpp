// The economy file's definitions, as a UI needs them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coffer/values.hpp"

namespace coffer {

/// What every definition has.
struct Definition : Label {
  std::string id;
};

struct RegenDefinition {
  Duration every{};
  Amount amount = 0;
  Amount until = 0;
};

struct CurrencyDefinition : Definition {
  Amount start = 0;
  std::optional<Amount> max;
  std::optional<RegenDefinition> regen;
};

struct ItemDefinition : Definition {
  std::optional<std::string> slot;
  std::optional<Amount> max;
  std::optional<Amounts> price;
  std::optional<Amounts> sell;
};

struct OfferDefinition : Definition {
  std::optional<Amounts> price;
  Amounts gives;
  std::optional<Amount> limit;
};

struct LivesDefinition {
  std::string currency;
  Amount per_run = 0;
};

struct GameDefinition : Definition {
  Table<Rate> pays;
  Amounts trophies;
  Amounts price;
  std::optional<LivesDefinition> lives;
  std::optional<Amount> max_score;
  Duration min_duration{};
  bool needs_start = false;  ///< Whether `StartRun` must come before `FinishRun`.
};

struct AdDefinition : Definition {
  Amounts gives;
  Duration cooldown{};
};

struct Definitions : Label {
  Duration ad_guard{};
  std::vector<CurrencyDefinition> currencies;
  std::vector<ItemDefinition> items;
  std::vector<OfferDefinition> offers;
  std::vector<GameDefinition> games;
  std::vector<AdDefinition> ads;
};

}  // namespace coffer
