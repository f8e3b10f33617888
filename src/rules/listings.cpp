// What a shop's window shows: each price, and what each button does.
#include <set>

#include "rules/lookup.hpp"
#include "rules/purchase.hpp"
#include "rules/shop.hpp"

namespace coffer {
namespace {

Action action_for(const Draft& draft, const Item* item, const Listing& listing) {
  if (item != nullptr && item->slot != Name::none && listing.owned > 0) {
    return draft.get({Kind::worn, item->worn}) != 0 ? Action::equipped : Action::equip;
  }
  if (!listing.refusal) {
    return Action::buy;
  }
  if (listing.refusal == Code::locked || listing.refusal == Code::cooldown) {
    return listing.refusal == Code::locked ? Action::locked : Action::wait;
  }
  // An offer that does not fit now may well fit by the time the player has saved up for it.
  const bool is_worth_saving =
      listing.refusal == Code::insufficient_funds || (listing.refusal == Code::full && item == nullptr);
  return is_worth_saving && !listing.missing.empty() ? Action::save_up : Action::sold_out;
}

void add_terms(const Draft& draft, const Purchase& purchase, Listing& listing) {
  std::optional<Instant> end = purchase.offer() != nullptr ? purchase.offer()->dates.end : std::nullopt;
  if (const Discount* discount = purchase.discount()) {
    listing.full_price = to_amounts(draft.book(), purchase.full_price());
    end = discount->dates.end && (!end || discount->dates.end < end) ? discount->dates.end : end;
  }
  if (end) {
    listing.ends_in = *end - draft.now();
  }
  if (purchase.deal().wait > Duration{}) {
    listing.ready_in = purchase.deal().wait;
  }
  listing.left = purchase.left();
}

void list(const Draft& draft, Name id, Listing& listing) {
  const Rulebook& book = draft.book();
  const Purchase purchase(draft, id, 1);
  const Exchange& deal = purchase.deal();
  const Item* item = purchase.item();
  static_cast<Label&>(listing) = purchase.ware().label;
  listing.item = draft.text(id);
  listing.price = to_amounts(book, deal.take);
  listing.gives = to_amounts(book, deal.give);
  listing.missing = to_amounts(book, missing_for(draft, deal.take));
  listing.owned = draft.get({item != nullptr ? Kind::item : Kind::bought, id});
  if (item != nullptr && item->slot != Name::none) {
    listing.slot = draft.text(item->slot);
  }
  add_terms(draft, purchase, listing);
  Refusal refusal = purchase.check();
  if (!refusal) {
    refusal = check_room(draft, deal);
  }
  if (refusal) {
    listing.refusal = refusal->code;
    listing.needs = refusal->code == Code::locked ? std::optional(refusal->needs) : std::nullopt;
  } else if (listing.ready_in || !listing.missing.empty()) {
    listing.refusal = listing.ready_in ? Code::cooldown : Code::insufficient_funds;
  }
  listing.action = action_for(draft, item, listing);
}

Listings page_of(const Draft& draft, std::span<const Name> wares, const Shop& shop) {
  const Amount limit = std::min<Amount>(shop.limit.value_or(max_amount), std::ssize(wares));
  Listings page;
  page.listings.reserve(limit);
  for (Amount place = shop.cursor.value_or(0); place < std::ssize(wares); ++place) {
    if (const Offer* offer = draft.book().offers.find(wares[place]);
        offer != nullptr && !offer->dates.holds(draft.now())) {
      continue;
    }
    if (std::ssize(page.listings) == limit) {
      page.next = place;
      break;
    }
    list(draft, wares[place], page.listings.emplace_back());
  }
  return page;
}

}  // namespace

Result<Listings> view(const Draft& draft, const Shop& shop) {
  const Rulebook& book = draft.book();
  std::vector<Name> chosen;
  std::set<Name> seen;
  for (const std::string& text : shop.items) {
    const Name id = book.names.find(text);
    if (Refusal refusal = check_for_sale(book, id, text)) {
      return *std::move(refusal);
    }
    if (seen.insert(id).second) {  // Or a short request could ask for a vast reply.
      chosen.push_back(id);
    }
  }
  return page_of(draft, chosen.empty() ? book.for_sale : chosen, shop);
}

}  // namespace coffer
