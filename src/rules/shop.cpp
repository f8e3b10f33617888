#include "rules/shop.hpp"

#include <fmt/core.h>

#include "core/codes.hpp"
#include "rules/calendar.hpp"
#include "rules/holdings.hpp"
#include "rules/lookup.hpp"
#include "rules/purchase.hpp"

namespace coffer {
namespace {

Refusal check_owned(const Draft& draft, const Item& item, Amount count) {
  const Amount owned = held(draft, item.id);
  if (owned < count) {
    return Error{Code::not_owned,
                 fmt::format("the player holds {} of {}", owned, quote(draft.text(item.id)))};
  }
  return {};
}

/// Puts a held item in its slot or takes it out.
Refusal wear(Draft& draft, const std::string& id, bool is_worn) {
  const Rulebook& book = draft.book();
  const Item* item = find(book, book.items, id);
  if (item == nullptr) {
    return unknown(book, "item", id, book.items);
  }
  if (item->slot == Name::none) {
    return bad_request(quote(id) + " has no slot to be equipped in");
  }
  if (Refusal refusal = check_owned(draft, *item, 1)) {
    return refusal;
  }
  for (const Fact& worn : draft.facts().copy_of(Kind::worn)) {
    const Item* other = worn_item(book, worn.key.name());
    if (is_worn && other != nullptr && other != item && other->slot == item->slot) {
      draft.set(worn.key, 0);
    }
  }
  draft.set({Kind::worn, item->worn}, is_worn ? 1 : 0);
  return {};
}

}  // namespace

Refusal check_for_sale(const Rulebook& book, Name id, std::string_view text) {
  if (const Ware* ware = Purchase::find(book, id); ware != nullptr && ware->price) {
    return {};
  }
  if (!is_good(book, id)) {
    return unknown(book, "item", text, book.items, book.offers);
  }
  const bool is_loot = book.loot.find(id) != nullptr;
  return Error{Code::not_for_sale, quote(text) + (is_loot ? " is a loot table; use open" : " has no price")};
}

Refusal apply(Draft& draft, const Buy& buy) {
  const Name id = draft.book().names.find(buy.item);
  if (Refusal refusal = check_for_sale(draft.book(), id, buy.item)) {
    return refusal;
  }
  return buy_ware(draft, id, buy.count);
}

Refusal buy_ware(Draft& draft, Name id, Amount count) {
  const Purchase purchase(draft, id, count);
  if (Refusal refusal = check_size(draft.book(), purchase.deal())) {
    return refusal;
  }
  if (Refusal refusal = purchase.check()) {
    return refusal;
  }
  if (const Offer* offer = purchase.offer()) {
    draft.set({Kind::bought, id}, capped(draft.get({Kind::bought, id}) + count));
    draft.start_wait({Kind::offer_ready, id}, offer->cooldown);
    Usage(*offer).add(draft, count);
  }
  return exchange(draft, purchase.deal());
}

Refusal apply(Draft& draft, const Sell& sell) {
  const Rulebook& book = draft.book();
  const Name id = book.names.find(sell.item);
  if (!is_good(book, id)) {
    return unknown(book, "item", sell.item, book.items);
  }
  const Item* item = book.items.find(id);
  if (item == nullptr || !item->sell) {
    return Error{Code::not_for_sale, quote(sell.item) + " has no sell amounts"};
  }
  const Stack one{id, 1};
  const Exchange deal{{&one, 1}, *item->sell, sell.count};
  if (Refusal refusal = check_size(book, deal)) {
    return refusal;
  }
  if (Refusal refusal = check_owned(draft, *item, sell.count)) {
    return refusal;
  }
  return exchange(draft, deal);
}

Refusal apply(Draft& draft, const Equip& equip) {
  return wear(draft, equip.item, true);
}

Refusal apply(Draft& draft, const Unequip& unequip) {
  return wear(draft, unequip.item, false);
}

}  // namespace coffer
