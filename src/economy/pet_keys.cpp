// The keys of `[pets]` and of each species.
#include <fmt/core.h>

#include "economy/declarations.hpp"

namespace coffer {
namespace {

void declare_variants(Keys& keys, PetRules& pets) {
  std::vector<Variant> variants;
  keys.map({"variants", "Each variant with its power multiplier, in merge order. Default: `{ normal = 1 }`."},
           [&](Keys& each, std::string_view name) {
             variants.push_back({std::string(name)});
             each.integer({name, "What it multiplies power by."}, positive, variants.back().multiplier);
           });

  if (variants.size() > most_variants) {
    keys.refuse({"variants"}, fmt::format("there may be at most {} variants; remove some", most_variants));
    variants.resize(most_variants);
  }
  if (!variants.empty()) {
    pets.variants = std::move(variants);
  } else if (keys.has("variants")) {
    keys.refuse({"variants"}, R"("variants" is empty; name at least one, or remove it)");
  }
}

void declare_tier(Keys& keys, IndexTier& tier) {
  keys.integer({"entries", "How many entries of the index reach this tier.", required}, positive,
               tier.entries);
  keys.integer({"slots", "The equip slots that it adds.", required}, {0, most_equipped}, tier.slots);
}

void check_start(Keys& keys, const PetRules& pets) {
  Amount count = 0;
  for (const Stack& stack : pets.start) {
    count = plus(count, stack.count);
  }
  if (count > pets.backpack) {
    keys.refuse(
        {"start", "backpack"},
        fmt::format(R"({} starting pets do not fit a backpack of {}; give fewer, or raise "backpack")", count,
                    pets.backpack));
  }
}

}  // namespace

void declare(Keys& keys, PetRules& pets) {
  keys.integer({"equipped", "How many pets can be equipped."}, {0, most_equipped}, pets.equipped);
  keys.integer({"backpack", "How many pets can be held, with those equipped."}, {0, largest_backpack},
               pets.backpack);
  declare_variants(keys, pets);
  keys.integer({"merge", "How many pets make the next variant for certain."}, {1, 100}, pets.merge);
  keys.amounts({"start", "The pets that a new player holds."}, {Sort::pet}, pets.start);
  keys.list({"index_slots", "Rewards for filling the index. The best tier reached counts."}, {0, 1000},
            [&](Keys& tier) { declare_tier(tier, pets.index_slots.emplace_back()); });
  check_start(keys, pets);
}

void declare(Keys& keys, Species& species, Rulebook& book) {
  keys.integer({"power", "Its damage each tick, before its variant's multiplier.", required}, any_amount,
               species.power);

  // A pet's facts are named by species and variant together.
  for (const std::string& old_id : declare_old_ids(keys, Sort::pet, species.id, {}, book)) {
    for (const Variant& variant : book.pets.variants) {
      const Name stored = book.names.intern(Pair{book.names[species.id], variant.name}.joined());
      redirect(Pair{old_id, variant.name}.joined(), stored, {Kind::indexed, Kind::squad, Kind::pet}, book);
    }
  }
}

}  // namespace coffer
