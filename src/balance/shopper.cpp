#include "balance/shopper.hpp"

#include "rules/holdings.hpp"
#include "rules/lookup.hpp"
#include "rules/purchase.hpp"
#include "rules/unlocks.hpp"

namespace coffer::balance {
namespace {

constexpr std::size_t most_retries = 16;  // A session.
constexpr int most_opens_at_a_visit = 20;

bool is_in_same_goods(const Bundle& left, const Bundle& right) {
  return std::ranges::equal(left, right, {}, &Stack::id, &Stack::id);
}

bool share_goods(const Bundle& left, const Bundle& right) {
  return std::ranges::any_of(left, [&](const Stack& stack) { return count_in(right, stack.id) > 0; });
}

bool is_cheaper(const Bundle& left, const Bundle& right) {
  return std::ranges::lexicographical_compare(left, right, {}, &Stack::count, &Stack::count);
}

Bundle entry_fees_of(const Persona& persona, const Rulebook& book) {
  Bundle fees;
  for (const Play& play : *persona.games) {
    for (const auto& [id, count] : book.games.find(play.game)->price) {
      const Currency* currency = book.currencies.find(id);
      if (currency != nullptr && !currency->regen && play.weight > Rate{}) {
        add_to(fees, {id, count - count_in(fees, id)});
      }
    }
  }
  return fees;
}

}  // namespace

Shopper::Shopper(Actor& actor, const Persona& persona, Errands& errands)
    : actor_(actor),
      persona_(persona),
      errands_(errands),
      breeder_(actor, persona),
      entry_fees_(entry_fees_of(persona, actor.book())) {
  const Rulebook& book = actor.book();
  std::vector<Name> everything = book.for_sale;
  for (const Loot& table : book.loot) {
    everything.push_back(table.id);
  }
  for (const Name id : everything) {
    // Free offers and loot are gifts, which `Errands` claims.
    if (const Wish wish = wish_for(id);
        wish.price != nullptr && (wish.sort == Sort::item || !wish.price->empty())) {
      aisle_of(*wish.price).wishes.push_back(wish);
    }
  }
  for (Aisle& aisle : aisles_) {
    std::ranges::stable_sort(aisle.wishes, is_cheaper,
                             [](const Wish& wish) -> const Bundle& { return *wish.price; });
  }
  for (const Name id : persona.buys_first) {
    if (const Wish wish = wish_for(id); wish.price != nullptr) {
      first_.push_back(wish);
    }
  }
}

void Shopper::begin() {
  priorities_ = first_;
  next_priority_ = 0;
  blocked_.clear();
  has_habit_ = !persona_.sells->empty();
  breeder_.begin();
  for (Aisle& aisle : aisles_) {
    aisle.next = persona_.buys_rest ? 0 : aisle.wishes.size();
    aisle.favourite = nullptr;
  }
}

void Shopper::begin_session(Instant end) {
  for (std::size_t left = std::min(blocked_.size(), most_retries); left > 0; --left) {
    const Wish wish = blocked_.front();
    blocked_.pop_front();
    if (const Attempt outcome = attempt(wish, false); outcome == Attempt::blocked) {
      blocked_.push_back(wish);
    } else if (outcome == Attempt::saving) {
      priorities_.push_back(wish);
    }
  }
  shop(end);
}

[[gnu::flatten]] void Shopper::shop(Instant end) {
  actor_.want_nothing();
  if (!persona_.sells->empty()) {
    sell_spares();
  }
  const bool has_priority = work_through(priorities_, next_priority_, true);
  for (Aisle& aisle : aisles_) {
    const bool is_on_hold =
        has_priority && share_goods(*priorities_[next_priority_].price, *aisle.wishes.front().price);
    const bool is_saving = is_on_hold || work_through(aisle.wishes, aisle.next, false);
    if (aisle.favourite != nullptr) {
      open_again(aisle, is_saving, end);
    }
  }
  breeder_.tend();
  actor_.end_shopping();
}

Shopper::Wish Shopper::wish_for(Name id) const {
  const Rulebook& book = actor_.book();
  const Loot* table = book.loot.find(id);
  const std::optional<Bundle>& price = table != nullptr ? table->price : Purchase::find(book, id)->price;
  const Sort ware = book.items.find(id) != nullptr ? Sort::item : Sort::offer;
  return {table != nullptr ? Sort::loot : ware, id, price ? &*price : nullptr};
}

/// The aisle is new if it has no wishes.
Shopper::Aisle& Shopper::aisle_of(const Bundle& price) {
  const auto found = std::ranges::find_if(
      aisles_, [&](const Aisle& aisle) { return is_in_same_goods(*aisle.wishes.front().price, price); });
  return found != aisles_.end() ? *found : aisles_.emplace_back();
}

[[gnu::noinline]] void Shopper::sell_spares() {
  for (const auto& [key, count] : actor_.look().facts().copy_of(Kind::item)) {
    if (count > 1 && std::ranges::binary_search(*persona_.sells, key.name())) {
      actor_.send({Sort::item, key.name()}, Sell{actor_.book().names[key.name()], count - 1});
    }
  }
}

/// Says whether the player lacks any of the price, once they have bought what they can of its ingredients.
/// If so, they return when they have more.
bool Shopper::save_for(std::span<const Stack> price) {
  bool is_short = false;
  for (const auto& [id, count] : price) {
    const Amount enough = with_entry_fee({id, count});
    if (held(actor_.look(), id) >= enough) {
      continue;
    }
    const bool is_ingredient = errands_.is_bought_in(id);
    has_habit_ = has_habit_ || is_ingredient;
    if (!is_ingredient || !errands_.gather({id, enough})) {
      is_short = true;
      if (Purse* purse = actor_.purse(id)) {
        purse->wanted = std::min(purse->wanted, enough);
      }
    }
  }
  return is_short;
}

Shopper::Attempt Shopper::attempt(const Wish& wish, bool is_wanted_again) {
  const Draft& draft = actor_.look();
  const Item* item = draft.book().items.find(wish.id);
  if (is_wanted_again ? item != nullptr && held(draft, wish.id) >= item->max : actor_.has_reached(wish.id)) {
    return Attempt::done;
  }
  const Loot* table = draft.book().loot.find(wish.id);
  if (table != nullptr || (item != nullptr && item->discounts.empty())) {
    if (check_needs(draft, wish.id, table != nullptr ? table->needs : item->needs)) {
      return Attempt::blocked;
    }
    if (save_for(*wish.price)) {
      return Attempt::saving;
    }
  } else if (const Purchase purchase(draft, wish.id, 1);
             !purchase.check() && save_for(purchase.deal().take)) {
    return Attempt::saving;
  }
  const Refusal refusal = table != nullptr ? open(*table) : actor_.buy({wish.sort, wish.id});
  if (!refusal && table != nullptr && !wish.price->empty() && persona_.loot_share > Rate{}) {
    const Loot*& favourite = aisle_of(*wish.price).favourite;
    favourite = favourite != nullptr && is_cheaper(*wish.price, *favourite->price) ? favourite : table;
    has_habit_ = true;
  }
  if (refusal && refusal->code == Code::insufficient_funds) {  // Its ingredients took the rest of its price.
    return Attempt::saving;
  }
  const bool is_over = !refusal || refusal->code == Code::already_owned || refusal->code == Code::sold_out;
  return is_over ? Attempt::done : Attempt::blocked;
}

/// Buys from `next` on, and says whether the player is left saving for one of them.
bool Shopper::work_through(std::span<const Wish> wishes, std::size_t& next, bool is_wanted_again) {
  for (; next < wishes.size(); ++next) {
    const Attempt outcome = attempt(wishes[next], is_wanted_again);
    if (outcome == Attempt::saving) {
      return true;
    }
    if (outcome == Attempt::blocked) {
      blocked_.push_back(wishes[next]);
    }
  }
  return false;
}

[[gnu::noinline]] Refusal Shopper::open(const Loot& table) {
  breeder_.make_room(table.pets_needed);
  Refusal refusal = actor_.send({Sort::loot, table.id}, Open{actor_.book().names[table.id]});
  if (!refusal) {
    actor_.reach(table.id);
    actor_.play_for(persona_.open_length);
  }
  return refusal;
}

[[gnu::noinline]] void Shopper::open_again(Aisle& aisle, bool is_saving, Instant end) {
  const Bundle& price = *aisle.favourite->price;
  for (int opened = 0; opened < most_opens_at_a_visit && actor_.now() < end; ++opened) {
    if (!can_spare(price) || (is_saving && !is_within_allowance(price))) {
      break;
    }
    if (const Refusal refusal = open(*aisle.favourite)) {
      aisle.favourite = refusal->code == Code::sold_out ? nullptr : aisle.favourite;
      return;
    }
    for (const auto& [id, count] : price) {
      if (Purse* purse = actor_.purse(id)) {
        purse->spent_on_loot = plus(purse->spent_on_loot, count);
      }
    }
  }
}

/// A player never spends what their next run costs.
Amount Shopper::with_entry_fee(Stack cost) const {
  return plus(cost.count, count_in(entry_fees_, cost.id));
}

bool Shopper::can_spare(const Bundle& price) const {
  return std::ranges::all_of(
      price, [&](const Stack& stack) { return held(actor_.look(), stack.id) >= with_entry_fee(stack); });
}

bool Shopper::is_within_allowance(const Bundle& price) {
  return std::ranges::all_of(price, [&](const Stack& stack) {
    const Purse* purse = actor_.purse(stack.id);
    return purse == nullptr ||
           plus(purse->spent_on_loot, stack.count) <= times(purse->sums.gained(), persona_.loot_share);
  });
}

}  // namespace coffer::balance
