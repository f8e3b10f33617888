#include "rules/exchange.hpp"

#include <fmt/core.h>

#include "core/codes.hpp"
#include "rules/boosts.hpp"
#include "rules/holdings.hpp"
#include "rules/lookup.hpp"
#include "rules/rolls.hpp"
#include "rules/squad.hpp"

namespace coffer {
namespace {

/// The most that an exchange's goods can come to.
struct Extent {
  Amount rolls = 0;
  Amount pets = 0;
};

inline Extent extent_of(const Rulebook& book, const Exchange& deal) {
  Extent extent;
  if (mostly(book.loot.empty() && book.pet_kinds.empty())) {
    return extent;
  }
  for (const Stack& stack : deal.give) {
    if (const Loot* table = book.loot.find(stack.id)) {
      const Amount count = times(stack.count, deal.count);
      extent.rolls = plus(extent.rolls, times(count, table->rolls_needed));
      extent.pets = plus(extent.pets, times(count, table->pets_needed));
    } else if (book.pet_kinds.find(stack.id) != nullptr) {
      extent.pets = plus(extent.pets, times(stack.count, deal.count));
    }
  }
  return extent;
}

/// The most of each currency and item that the goods can come to. A roll never gives a once-only item twice.
[[gnu::noinline]] Bundle largest_outcome(const Rulebook& book, const Exchange& deal) {
  Bundle largest;
  for (const Stack& stack : deal.give) {
    const Amount count = times(stack.count, deal.count);
    const Loot* table = book.loot.find(stack.id);
    if (table == nullptr) {
      add_to(largest, {stack.id, count});
      continue;
    }
    for (const Stack& prize : table->largest) {
      if (!is_once_only(book, prize.id)) {
        add_to(largest, {prize.id, times(prize.count, count)});
      }
    }
  }
  return largest;
}

Refusal check_ceilings(const Draft& draft, const Exchange& deal, std::span<const Stack> goods, Amount count) {
  for (const Stack& stack : goods) {
    if (!is_holdable(draft.book(), stack.id)) {
      const Boost* boost = draft.book().boosts.find(stack.id);
      if (boost != nullptr && times(stack.count, count) > room_for_boost(draft, *boost)) {
        return Error{Code::full, quote(draft.text(stack.id)) + " would last over ten years"};
      }
      continue;
    }
    const Amount price = times(count_in(deal.take, stack.id), deal.count);
    const Amount left = std::max<Amount>(held(draft, stack.id) - price, 0);
    const Amount ceiling = deal.fit == Fit::overfill ? max_amount : ceiling_of(draft.book(), stack.id);
    if (left + times(stack.count, count) > ceiling) {
      return Error{Code::full,
                   fmt::format("{} has room for {} more, not {}", quote(draft.text(stack.id)),
                               std::max<Amount>(ceiling - left, 0), capped(times(stack.count, count)))};
    }
  }
  return {};
}

[[gnu::noinline]] Refusal too_large(Extent extent) {
  return bad_request(fmt::format("this could need over {} {}; split it up", most_rolls,
                                 extent.rolls > most_rolls ? "rolls" : "new pets"));
}

inline Refusal check_size(Extent extent) {
  return extent.rolls > most_rolls || extent.pets > most_rolls ? too_large(extent) : Refusal();
}

/// What the items among `goods` add to the backpack.
Amount backpack_in(const Rulebook& book, std::span<const Stack> goods, Amount count) {
  Amount room = 0;
  for (const Stack& stack : goods) {
    if (const Item* item = book.items.find(stack.id)) {
      room = plus(room, times(times(stack.count, count), item->backpack));
    }
  }
  return room;
}

[[gnu::noinline]] Refusal check_backpack(const Draft& draft, const Exchange& deal, Amount pets) {
  const Amount growth =
      backpack_in(draft.book(), deal.give, deal.count) - backpack_in(draft.book(), deal.take, deal.count);
  const Amount backpack = std::max(backpack_of(draft) + growth, draft.book().pets.backpack);
  if (const Amount room = room_for_pets(draft, backpack, pets); room < pets) {
    return Error{Code::full, fmt::format("the backpack has room for {} more, not {}", room, pets)};
  }
  return {};
}

Refusal check_room(const Draft& draft, const Exchange& deal, Extent extent) {
  if (deal.fit == Fit::refuse) {
    if (Refusal refusal = extent.rolls > 0 ? check_stock(draft, deal.give, deal.count) : Refusal()) {
      return refusal;
    }
    if (Refusal refusal = extent.pets > 0 ? check_backpack(draft, deal, extent.pets) : Refusal()) {
      return refusal;
    }
  }
  return extent.rolls > 0 ? check_ceilings(draft, deal, largest_outcome(draft.book(), deal), 1)
                          : check_ceilings(draft, deal, deal.give, deal.count);
}

[[gnu::noinline]] Amount give_pets_or_boost(Draft& draft, Stack goods, Fit fit) {
  if (const PetKind* kind = draft.book().pet_kinds.find(goods.id)) {
    const Amount count =
        fit == Fit::clip ? room_for_pets(draft, backpack_of(draft), goods.count) : goods.count;
    adopt(draft, *kind, count);
    return count;
  }
  const Boost* boost = draft.book().boosts.find(goods.id);
  return boost != nullptr ? give_boost(draft, *boost, goods.count) : 0;  // Or a loot table with no row left.
}

/// Gives a currency, an item, a boost or pets, and returns how many of them fitted.
inline Amount give_one(Draft& draft, Stack goods, Fit fit) {
  return mostly(is_holdable(draft.book(), goods.id))
             ? give_held(draft, goods.id, goods.count, fit == Fit::clip)
             : give_pets_or_boost(draft, goods, fit);
}

inline void give(Draft& draft, Stack owed, Fit fit) {
  if (const Amount given = give_one(draft, owed, fit); seldom(given < owed.count)) {
    draft.note({Kind::clipped, owed.id}, capped(owed.count - given));
  }
}

inline void give_each(Draft& draft, std::span<const Stack> goods, Amount count, Fit fit) {
  for (const Stack& stack : goods) {
    give(draft, {stack.id, count == 1 ? stack.count : times(stack.count, count)}, fit);
  }
}

/// Multiplies earnings before any of them arrive, so that a boost does not count for the reward that it is
/// in.
[[gnu::noinline]] void give_boosted(Draft& draft, std::span<const Stack> goods, Amount count) {
  SmallBundle earnings;
  for (const Stack& stack : goods) {
    const Currency* currency = draft.book().currencies.find(stack.id);
    const Amount owed = times(stack.count, count);
    earnings.push_back(
        {stack.id, currency != nullptr ? boosted(draft, currency->earning, owed, {draft.now()}) : owed});
  }
  give_each(draft, earnings, 1, Fit::clip);
}

/// Takes the deal's price, and gives `goods`, which hold no loot that can be rolled, `count` times.
inline Refusal trade(Draft& draft, const Exchange& deal, std::span<const Stack> goods, Amount count) {
  for (auto stack = deal.take.begin(); stack != deal.take.end(); ++stack) {
    if (!take_held(draft, stack->id, times(stack->count, deal.count))) [[unlikely]] {
      return check_funds(draft, {stack, deal.take.end()}, deal.count);
    }
  }
  if (deal.fit == Fit::clip && seldom(!draft.book().boosts.empty())) {
    give_boosted(draft, goods, count);
  } else {
    give_each(draft, goods, count, deal.fit);
  }
  if (!deal.take.empty() && seldom(!draft.book().pet_items.empty())) {
    fit_squad(draft);
  }
  return {};
}

/// Rolls come before the price, so that they use the published odds even when a lucky item is what pays.
[[gnu::noinline]] Refusal trade_by_chance(Draft& draft, const Exchange& deal) {
  if (Refusal refusal = check_funds(draft, deal.take, deal.count)) {
    return refusal;
  }
  return trade(draft, deal, roll_out(draft, deal.give, deal.count, deal.lists_rolls), 1);
}

}  // namespace

Refusal check_size(const Rulebook& book, const Exchange& deal) {
  return check_size(extent_of(book, deal));
}

Refusal check_room(const Draft& draft, const Exchange& deal) {
  return check_room(draft, deal, extent_of(draft.book(), deal));
}

Bundle missing_for(const Draft& draft, std::span<const Stack> price, Amount count) {
  Bundle missing;
  for (const Stack& stack : price) {
    if (const Amount lack = times(stack.count, count) - held(draft, stack.id); lack > 0) {
      missing.push_back({stack.id, lack});
    }
  }
  return missing;
}

[[gnu::noinline]] Refusal check_funds(const Draft& draft, std::span<const Stack> price, Amount count) {
  const auto is_held = [&](const Stack& stack) { return times(stack.count, count) <= held(draft, stack.id); };
  if (std::ranges::all_of(price, is_held)) {
    return {};
  }
  Error error{Code::insufficient_funds, "", to_amounts(draft.book(), missing_for(draft, price, count))};
  for (const auto& [id, amount] : error.missing) {
    error.message += fmt::format("{} {} more {}", error.message.empty() ? "needs" : " and", amount, id);
  }
  return error;
}

Refusal exchange(Draft& draft, const Exchange& deal) {
  const Extent extent = extent_of(draft.book(), deal);
  if (Refusal refusal = check_size(extent)) {
    return refusal;
  }
  if (Refusal refusal = deal.fit == Fit::clip ? Refusal() : check_room(draft, deal, extent)) {
    return refusal;
  }
  if (deal.wait > Duration{}) {
    return Error{Code::cooldown,
                 "ready in " + to_string(std::chrono::ceil<std::chrono::seconds>(deal.wait)),
                 {},
                 deal.wait};
  }
  return extent.rolls > 0 ? trade_by_chance(draft, deal) : trade(draft, deal, deal.give, deal.count);
}

void pay_out(Draft& draft, Stack earnings, const Moment& when) {
  const Factors& factors = draft.book().currencies.find(earnings.id)->earning;
  give(draft, {earnings.id, boosted(draft, factors, earnings.count, when)}, Fit::clip);
}

Refusal pay(Draft& draft, std::span<const Stack> price) {
  return trade(draft, {.take = price}, {}, 0);
}

}  // namespace coffer
