// The entries of an economy file, checked, with every id resolved to a `Name`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coffer/values.hpp"
#include "core/amount.hpp"
#include "core/names.hpp"

namespace coffer {

/// The most rolls, and the most new pets, that one command may need.
inline constexpr Amount most_rolls = 10'000;
inline constexpr Amount most_levels = 1'000'000;
inline constexpr Amount most_opens = 100;
inline constexpr Amount most_breakables = 100'000;
inline constexpr Amount most_stages = 100;
inline constexpr Amount most_equipped = 1000;
inline constexpr Amount largest_backpack = 100'000;
inline constexpr std::size_t most_variants = 100;
inline constexpr std::size_t most_pet_kinds = 100'000;  ///< Species times variants.

/// Lengths are in thousandths, within a million units of the origin.
inline constexpr std::int64_t length_scale = 1000;
inline constexpr std::int64_t farthest = 1'000'000 * length_scale;

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;
};

struct Stack {
  Name id = Name::none;
  Amount count = 0;
};

/// An amounts table: no zero counts, each id once, sorted by name, which is file order.
using Bundle = std::vector<Stack>;

struct Defined {
  Name id = Name::none;
  Label label;
};

struct Payment {
  Name id = Name::none;
  Rate per_point;
};

struct TrophyNeed {
  Name game = Name::none;
  std::string name;
  Amount score = 0;
};

/// What a player must have before something is unlocked.
struct Requirements {
  Bundle holds;
  std::vector<TrophyNeed> trophies;
  Bundle levels;  ///< By game.

  [[nodiscard]] bool empty() const { return holds.empty() && trophies.empty() && levels.empty(); }
};

struct Calendar {
  Duration day_starts{};  ///< After midnight UTC.
  std::chrono::weekday week_starts = std::chrono::Monday;
};

/// Their numbers are stored.
enum class Period : std::uint8_t { day = 0, week = 1 };

struct Limits {
  std::optional<Amount> daily;
  std::optional<Amount> weekly;
};

/// From the first moment up to but not including `end`.
struct Dates {
  std::optional<Instant> start;
  std::optional<Instant> end;

  [[nodiscard]] bool holds(Instant now) const { return now >= start.value_or(now) && (!end || now < *end); }
};

struct Discount {
  Rate percent;
  Dates dates;
};

/// What items and offers have in common.
struct Ware : Defined {
  std::optional<Bundle> price;
  std::vector<Discount> discounts;
  Requirements needs;
};

/// How much one boost multiplies one thing.
struct Factor {
  Name boost = Name::none;
  Rate rate;
};

/// The highest first.
using Factors = std::vector<Factor>;

struct Boost : Defined {
  Duration duration{};
  Name unlimited = Name::none;
  std::vector<Payment> earn;
  std::vector<Payment> regen;
  Rate luck = whole;
  Rate power = whole;
};

struct Streak : Defined {
  std::vector<Bundle> rewards;
  Amount grace = 0;
  bool repeats = true;
};

struct Regen {
  Duration every{};
  Amount amount = 1;
  Amount until = 0;
};

struct Currency : Defined {
  Amount start = 0;
  Amount max = max_amount;
  std::optional<Regen> regen;

  // The boosts that bear on it.
  Factors unlimited;
  Factors earning;

  /// What a refill tops it up to.
  [[nodiscard]] Amount full() const { return regen ? regen->until : max; }
};

struct Item : Ware {
  Name slot = Name::none;
  Name worn = Name::none;  ///< "slot:item", when it has a slot.
  Amount max = max_amount;
  std::optional<Bundle> sell;
  Rate luck = whole;
  Amount pet_slots = 0;  ///< Added for each one held.
  Amount backpack = 0;   ///< Added for each one held.

  [[nodiscard]] bool is_once_only() const { return max == 1; }
};

struct Offer : Ware {
  Bundle gives;
  std::optional<Amount> limit;
  Duration cooldown{};
  Limits limits;
  Dates dates;
  Name refill = Name::none;
  Bundle price_rise;
  std::optional<Period> price_resets;

  [[nodiscard]] bool has_wait() const { return cooldown > Duration{} || limits.daily || limits.weekly; }
};

struct Trophy {
  std::string name;
  Name won = Name::none;  ///< "game:trophy".
  Amount score = 0;
};

struct Lives {
  Name currency = Name::none;
  Amount per_run = 0;
};

struct Game : Defined {
  std::vector<Payment> pays;     ///< Sorted like a `Bundle`.
  std::vector<Trophy> trophies;  ///< Lowest score first; no two are equal.
  Bundle price;
  std::optional<Lives> lives;
  std::optional<Amount> max_score;
  Duration min_duration{};
  Bundle win;
  Bundle lose;
  Bundle first_win;
  std::vector<Payment> pays_improvement;
  std::vector<Bundle> continues;
  Amount max_level = 100'000;
  bool in_order = false;
  bool has_levels = false;  ///< Whether a run must name one.
  Requirements needs;

  // What lets most runs skip the rarer rules.
  bool has_locks = false;            ///< `needs` or `in_order`.
  bool pays_by_score_alone = false;  ///< It has no reward but `pays`, and that is all in currencies.

  [[nodiscard]] bool has_outcomes() const { return !win.empty() || !lose.empty() || !first_win.empty(); }

  [[nodiscard]] bool needs_start() const {
    return lives || !price.empty() || min_duration > Duration{} || !lose.empty() || has_levels ||
           !needs.empty();
  }
};

struct Ad : Defined {
  Bundle gives;
  Duration cooldown{};
  Limits limits;
  bool trust_client = false;
  bool has_network = false;
  std::vector<std::string> unity_secret_envs;  ///< The variables' names, never their values.
};

struct LootRow {
  Rate weight;
  Bundle gives;
  Rate luck;
  bool pity = false;
};

struct Loot : Defined {
  std::optional<Bundle> price;
  Duration cooldown{};
  Amount max_count = most_opens;
  std::vector<LootRow> rows;
  std::optional<Amount> pity;  ///< After this many rolls without a `pity` row, the next is one.
  Requirements needs;

  // The most that one roll can come to, with the tables that it rolls in turn.
  Amount rolls_needed = 1;
  Amount pets_needed = 0;
  Bundle largest;             ///< Of each currency and item.
  bool can_sell_out = false;  ///< Whether a once-only item is among them.
};

struct Variant {
  std::string name;
  Amount multiplier = 1;
};

struct Species : Defined {
  Amount power = 0;
};

/// A species in one variant.
struct PetKind {
  Name id = Name::none;      ///< As amounts tables show it: "cat" in the first variant, else "cat:golden".
  Name stored = Name::none;  ///< Always with its variant, so that reordering variants changes no pet.
  Name next = Name::none;    ///< The `id` that merging makes; none for the last variant.
  Name species = Name::none;
  std::size_t variant = 0;  ///< Its index in `PetRules::variants`.
  Amount power = 0;         ///< It stops at `max_amount`.
};

struct IndexTier {
  Amount entries = 0;
  Amount slots = 0;
};

struct PetRules {
  Amount equipped = 8;
  Amount backpack = 500;
  std::vector<Variant> variants{{"normal", 1}};
  Amount merge = 5;
  Bundle start;
  std::vector<IndexTier> index_slots;
};

struct Breakable : Defined {
  Amount hp = 0;
  Amount reward = 0;
  Name currency = Name::none;
  Duration respawn{};
  Duration hit_interval{2500};
  std::int64_t ring_radius = 6 * length_scale;
  Rate damage_mult = whole;
  std::optional<std::int64_t> max_range;
  Amount stages = 1;
  bool shares_remainder = false;
};

struct Spawn {
  Name type = Name::none;
  Amount count = 1;
};

struct Zone : Defined {
  Point center;
  std::array<std::int64_t, 2> size{};  ///< Along x and z.
  std::vector<Spawn> spawns;
  Requirements needs;
};

struct Machine : Defined {
  std::string panel;
  Point position;
  std::int64_t range = 0;
  std::optional<std::string> variant;
};

}  // namespace coffer
