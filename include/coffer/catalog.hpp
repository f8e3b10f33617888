// The economy file's definitions, as a UI needs them.
#pragma once

#include <array>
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
  Rate luck;
  Amount pet_slots = 0;
  Amount backpack = 0;
  std::vector<Need> needs{};
};

struct OfferDefinition : Definition {
  std::optional<Amounts> price;
  Amounts gives;
  std::optional<Amount> limit;
  Duration cooldown{};
  std::optional<Amount> daily_limit{};
  std::optional<Amount> weekly_limit{};
  std::optional<Instant> from{};
  std::optional<Instant> until{};
  std::optional<std::string> refill{};
  std::vector<Need> needs{};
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
  Amounts win;
  Amounts lose;
  Amounts first_win;
  Table<Rate> pays_improvement;
  std::vector<Amounts> continues;
  std::optional<Amount> max_level;  ///< Where a run must name a level.
  std::vector<Need> needs;
};

struct AdDefinition : Definition {
  Amounts gives;
  Duration cooldown{};
  bool trust_client = false;  ///< Whether a player's token may send `ClaimAd`.
  std::optional<Amount> daily_limit{};
  std::optional<Amount> weekly_limit{};
};

struct BoostDefinition : Definition {
  Duration duration{};
  std::optional<std::string> unlimited;
  Table<Rate> earn;
  Table<Rate> regen;
  Rate luck;
  Rate power;
};

struct StreakDefinition : Definition {
  std::vector<Amounts> rewards;
  Amount grace = 0;
  bool repeat = false;
};

/// A loot table. Its rows come from `Odds`, since they depend on the player.
struct LootDefinition : Definition {
  std::optional<Amounts> price;
  Duration cooldown{};
  Amount max_count = 0;
  std::optional<Amount> pity;
  std::vector<Need> needs{};
};

struct PetDefinition : Definition {
  Amount power = 0;
};

struct BreakableDefinition : Definition {
  Amount hp = 0;
  Amount reward = 0;
  std::string currency;
  Duration respawn{};
  Duration hit_interval{};
  double ring_radius = 0;
  std::optional<double> max_range;
  Amount stages = 0;
};

struct ZoneDefinition : Definition {
  Position center;
  std::array<double, 2> size{};  ///< Along x and z.
  std::vector<Need> needs{};
};

struct MachineDefinition : Definition {
  std::string panel;
  Position position;
  double range = 0;
  std::optional<std::string> variant;
};

struct Definitions : Label {
  Duration ad_guard{};
  std::vector<CurrencyDefinition> currencies;
  std::vector<ItemDefinition> items;
  std::vector<OfferDefinition> offers;
  std::vector<GameDefinition> games;
  std::vector<AdDefinition> ads;
  std::vector<LootDefinition> loot;
  std::vector<PetDefinition> pets;
  Amounts variants;  ///< Power multipliers, in merge order.
  Amount merge = 0;  ///< How many pets make the next variant for certain.
  std::vector<BreakableDefinition> breakables;
  std::vector<ZoneDefinition> zones;
  std::vector<MachineDefinition> machines;
  std::vector<BoostDefinition> boosts;
  std::vector<StreakDefinition> streaks;
  std::optional<Amount> next;  ///< The `cursor` of the next page, if there is one.
};

}  // namespace coffer
