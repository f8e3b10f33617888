#include "economy/derive.hpp"

#include <fmt/core.h>

namespace coffer {
namespace {

void add_pet_kinds(const Species& species, Rulebook& book) {
  const std::vector<Variant>& variants = book.pets.variants;
  const auto with_variant = [&](std::size_t variant) {
    return book.names.intern(Pair{book.names[species.id], variants[variant].name}.joined());
  };
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    const Name stored = with_variant(variant);
    book.pet_kinds.add({.id = variant == 0 ? species.id : stored,
                        .stored = stored,
                        .next = variant + 1 < variants.size() ? with_variant(variant + 1) : Name::none,
                        .species = species.id,
                        .variant = variant,
                        .power = capped(times(species.power, variants[variant].multiplier))});
    book.pet_kinds.also_call_last(stored);
  }
}

void list_item(const Item& item, Rulebook& book) {
  if (item.price) {
    book.for_sale.push_back(item.id);
  }
  if (item.luck > whole) {
    book.lucky_items.push_back(item.id);
  }
  if (item.pet_slots > 0 || item.backpack > 0) {
    book.pet_items.push_back(item.id);
  }
}

void classify(Game& game, const Rulebook& book) {
  game.has_locks = !game.needs.empty() || game.in_order;
  game.pays_by_score_alone =
      game.win.empty() && game.first_win.empty() && game.pays_improvement.empty() &&
      std::ranges::all_of(game.pays, [&](Payment pay) { return book.currencies.find(pay.id) != nullptr; });
}

void add_factor(Factors& factors, Factor factor) {
  if (factor.rate > whole) {
    factors.insert(std::ranges::upper_bound(factors, factor.rate, std::greater<>(), &Factor::rate), factor);
  }
}

void list_boost(const Boost& boost, Rulebook& book) {
  if (boost.unlimited != Name::none) {
    book.currencies.find(boost.unlimited)->unlimited.push_back({boost.id, whole});
  }
  for (const auto& [currency, rate] : boost.earn) {
    add_factor(book.currencies.find(currency)->earning, {boost.id, rate});
  }
  add_factor(book.luck, {boost.id, boost.luck});
  add_factor(book.power, {boost.id, boost.power});
}

}  // namespace

void count_breakables(Rulebook& book, const Node& zones, Faults& faults) {
  Amount& count = book.breakables_in_zones;
  for (const Zone& zone : book.zones) {
    for (const Spawn& spawn : zone.spawns) {
      count += spawn.count;
    }
    if (count > most_breakables) {
      faults.add(zones[book.names[zone.id]].key_place,
                 fmt::format("with this zone there are {} breakables, and the most is {}; spawn fewer", count,
                             most_breakables));
      return;
    }
  }
}

void complete(Rulebook& book) {
  for (const Species& species : book.species) {
    add_pet_kinds(species, book);
  }
  for (const Item& item : book.items) {
    list_item(item, book);
  }
  for (const Offer& offer : book.offers) {
    if (offer.price) {
      book.for_sale.push_back(offer.id);
    }
    if (offer.price && offer.has_wait()) {
      book.waiting_offers.push_back(offer.id);
    }
  }
  for (Game& game : book.games) {
    classify(game, book);
  }
  for (const Boost& boost : book.boosts) {
    list_boost(boost, book);
  }
  for (const Zone& zone : book.zones) {
    if (!zone.needs.empty()) {
      book.locked_zones.push_back(zone.id);
    }
  }
  std::ranges::sort(book.for_sale);  // Names are numbered in file order.
}

}  // namespace coffer
