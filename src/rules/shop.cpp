#include "rules/shop.hpp"

#include <fmt/core.h>

#include "rules/exchange.hpp"
#include "rules/holdings.hpp"
#include "rules/lookup.hpp"
#include "rules/rolls.hpp"

namespace coffer {
namespace {

/// An item or an offer, as the till sees it. An item is an offer of one of itself, with no limit.
class Ware {
 public:
  Ware(const Rulebook& book, Name id)
      : item_(book.items.find(id)), offer_(book.offers.find(id)), one_{id, 1} {}

  [[nodiscard]] Name id() const { return one_.id; }
  [[nodiscard]] const Item* item() const { return item_; }
  [[nodiscard]] const Offer* offer() const { return offer_; }

  [[nodiscard]] bool has_price() const {
    return (item_ != nullptr && item_->price) || (offer_ != nullptr && offer_->price);
  }

  [[nodiscard]] Exchange deal(Amount count) const {
    return item_ != nullptr ? Exchange{*item_->price, {&one_, 1}, count}
                            : Exchange{*offer_->price, offer_->gives, count};
  }

 private:
  const Item* item_;
  const Offer* offer_;
  Stack one_;
};

/// Why the player may not have `deal` of `ware`, whatever they can pay.
Refusal check_limits(const Draft& draft, const Ware& ware, const Exchange& deal) {
  if (const Offer* offer = ware.offer(); offer != nullptr && offer->limit) {
    const Amount left = std::max<Amount>(*offer->limit - draft.get({Kind::bought, offer->id}), 0);
    if (deal.count > left) {
      return Error{Code::sold_out, fmt::format("{} is limited to {} a player, and {} can still be bought",
                                               quote(draft.text(offer->id)), *offer->limit, left)};
    }
  }
  for (const Stack& stack : deal.give) {
    const Amount gain = stack.count - count_in(deal.take, stack.id);
    if (is_once_only(draft.book(), stack.id) && gain > 0 &&
        held(draft, stack.id) + times(gain, deal.count) > 1) {
      return Error{Code::already_owned, quote(draft.text(stack.id)) + " can be held only once"};
    }
  }
  return {};
}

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
    return Error{Code::bad_request, quote(id) + " has no slot to be equipped in"};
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

Action action_for(const Draft& draft, const Ware& ware, const Listing& listing) {
  const Item* item = ware.item();
  if (item != nullptr && item->slot != Name::none && listing.owned > 0) {
    return draft.get({Kind::worn, item->worn}) != 0 ? Action::equipped : Action::equip;
  }
  if (!listing.refusal) {
    return Action::buy;
  }
  // An offer that does not fit now may well fit by the time the player has saved up for it.
  const bool is_worth_saving =
      listing.refusal == Code::insufficient_funds || (listing.refusal == Code::full && item == nullptr);
  return is_worth_saving && !listing.missing.empty() ? Action::save_up : Action::sold_out;
}

Listing list(const Draft& draft, const Ware& ware) {
  const Rulebook& book = draft.book();
  const Exchange deal = ware.deal(1);
  const Item* item = ware.item();
  Listing listing{item != nullptr ? item->label : ware.offer()->label, draft.text(ware.id())};
  listing.price = to_amounts(book, deal.take);
  listing.gives = to_amounts(book, deal.give);
  listing.missing = to_amounts(book, missing_for(draft, deal.take));
  listing.owned = draft.get({item != nullptr ? Kind::item : Kind::bought, ware.id()});
  if (item != nullptr && item->slot != Name::none) {
    listing.slot = draft.text(item->slot);
  }
  Refusal refusal = check_limits(draft, ware, deal);
  refusal = refusal ? refusal : check_room(draft, deal);
  if (refusal || !listing.missing.empty()) {
    listing.refusal = refusal ? refusal->code : Code::insufficient_funds;
  }
  listing.action = action_for(draft, ware, listing);
  return listing;
}

}  // namespace

Refusal apply(Draft& draft, const Buy& buy) {
  const Rulebook& book = draft.book();
  const Ware ware(book, book.names.find(buy.item));
  if (!ware.has_price()) {
    if (!is_good(book, ware.id())) {
      return unknown(book, "item", buy.item, book.items, book.offers);
    }
    const bool is_loot = book.loot.find(ware.id()) != nullptr;
    return Error{Code::not_for_sale,
                 quote(buy.item) + (is_loot ? " is a loot table; use open" : " has no price")};
  }
  const Exchange deal = ware.deal(buy.count);
  if (Refusal refusal = check_size(book, deal)) {
    return refusal;
  }
  if (Refusal refusal = check_limits(draft, ware, deal)) {
    return refusal;
  }
  if (ware.offer() != nullptr) {
    const Key bought{Kind::bought, ware.id()};
    draft.set(bought, capped(draft.get(bought) + buy.count));
  }
  return exchange(draft, deal);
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

Result<Listings> view(const Draft& draft, const Shop& /*shop*/) {
  Listings shop;
  shop.listings.reserve(draft.book().for_sale.size());
  for (const Name id : draft.book().for_sale) {
    shop.listings.push_back(list(draft, Ware(draft.book(), id)));
  }
  return shop;
}

}  // namespace coffer
