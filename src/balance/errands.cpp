#include "balance/errands.hpp"

#include <set>

#include "rules/ads.hpp"
#include "rules/holdings.hpp"
#include "rules/purchase.hpp"
#include "rules/streaks.hpp"

namespace coffer::balance {
namespace {

constexpr Duration ad_length = std::chrono::seconds(30);
constexpr int deepest_recipe = 3;
constexpr int most_purchases_in_a_row = 100;

/// What regenerates, or is paid by a game or a breakable.
std::set<Name> earned_in(const Rulebook& book) {
  std::set<Name> earned;
  for (const Currency& currency : book.currencies) {
    if (currency.regen) {
      earned.insert(currency.id);
    }
  }
  for (const Game& game : book.games) {
    for (const Payment& payment : game.pays) {
      earned.insert(payment.id);
    }
    for (const Stack& stack : game.win) {
      earned.insert(stack.id);
    }
  }
  for (const Breakable& type : book.breakables) {
    earned.insert(type.currency);
  }
  return earned;
}

}  // namespace

Errands::Errands(Actor& actor, const Persona& persona)
    : actor_(actor), persona_(persona), is_bought_in_(actor.book().names.size()) {
  const Rulebook& book = actor.book();
  for (const Name id : book.for_sale) {
    const Offer* offer = book.offers.find(id);
    if (offer == nullptr) {
      wares_for_.emplace(id, Purpose{Sort::item, id});
      continue;
    }
    if (offer->price->empty()) {
      free_offers_.push_back(offer);
    }
    wares_for_.emplace(offer->refill, Purpose{Sort::offer, id});
    for (const Name need : helps_with(offer->gives)) {
      wares_for_.emplace(need, Purpose{Sort::offer, id});
    }
  }
  const std::set<Name> earned = earned_in(book);
  for (const auto& [id, ware] : wares_for_) {
    is_bought_in_[index_of(id)] = !earned.contains(id);
  }
  for (const Loot& table : book.loot) {
    if (table.price && table.price->empty()) {
      free_loot_.push_back(&table);
    }
  }
  for (const Ad& ad : book.ads) {
    for (const Name need : helps_with(ad.gives)) {
      ads_for_.emplace(need, &ad);
    }
  }
  has_gifts_ = !free_offers_.empty() || !free_loot_.empty() || !book.streaks.empty();
}

void Errands::begin_session() {
  if (claims_today_) {
    claim_gifts();
  }
  for (const Ad& ad : actor_.book().ads) {
    // Nobody watches an ad for hearts while theirs are full.
    if (actor_.dice().chance(persona_.ads) && !check_room(actor_.look(), {.give = ad.gives})) {
      watch(ad);
    }
  }
}

bool Errands::end_lockout(const Amounts& missing) {
  bool has_any = false;
  for (const auto& [text, lack] : missing) {
    const Name id = actor_.book().names.find(text);
    const auto [first, last] = ads_for_.equal_range(id);
    const bool has_watched = first != last && actor_.dice().chance(persona_.ads) &&
                             std::any_of(first, last, [&](const auto& each) { return watch(*each.second); });
    const bool would_pay = !has_watched && wares_for_.contains(id) &&
                           (is_bought_in(id) || actor_.dice().chance(persona_.refills));
    const bool has_bought =
        would_pay && (is_bought_in(id) ? gather({id, held(actor_.look(), id) + lack}) : buy_some(id, 0));
    has_any = has_any || has_watched || has_bought;
  }
  return has_any;
}

bool Errands::gather(Stack wanted, int depth) {
  int purchases = 0;
  while (held(actor_.look(), wanted.id) < wanted.count) {
    if (++purchases > most_purchases_in_a_row || !buy_some(wanted.id, depth)) {
      return false;
    }
  }
  return true;
}

/// Buys the first thing that gives it and can be paid for.
bool Errands::buy_some(Name id, int depth) {
  const auto [first, last] = wares_for_.equal_range(id);
  return std::any_of(first, last, [&](const auto& each) {
    const Ware& ware = *Purchase::find(actor_.book(), each.second.id);
    const auto is_there = [&](const Stack& part) {
      return held(actor_.look(), part.id) >= part.count ||
             (depth < deepest_recipe && is_bought_in(part.id) && gather(part, depth + 1));
    };
    return (std::ranges::all_of(*ware.price, is_there) || !ware.discounts.empty()) &&
           !actor_.buy(each.second);
  });
}

void Errands::claim_gifts() {
  const Rulebook& book = actor_.book();
  for (const Streak& streak : book.streaks) {
    if (timer_of(actor_.look(), streak).ready_in == Duration{}) {
      actor_.send({Sort::streak, streak.id}, ClaimStreak{book.names[streak.id]});
    }
  }
  for (const Offer* offer : free_offers_) {
    if (wait_for_offer(actor_.look(), *offer) == Duration{}) {
      actor_.buy({Sort::offer, offer->id});
    }
  }
  for (const Loot* table : free_loot_) {
    if (!actor_.send({Sort::loot, table->id}, Open{book.names[table->id]})) {
      actor_.reach(table->id);
    }
  }
}

/// The reward comes at the ad's end, so a wait that is no longer than the ad is no obstacle.
bool Errands::watch(const Ad& ad) {
  if (wait_for_ad(actor_.look(), ad) > ad_length) {
    return false;
  }
  actor_.play_for(ad_length);
  return !actor_.send({Sort::ad, ad.id}, ClaimAd{actor_.book().names[ad.id]});
}

/// The goods themselves, and the currencies that their boosts make unlimited.
std::vector<Name> Errands::helps_with(const Bundle& goods) const {
  std::vector<Name> needs;
  for (const Stack& stack : goods) {
    const Boost* boost = actor_.book().boosts.find(stack.id);
    needs.push_back(boost != nullptr ? boost->unlimited : stack.id);
  }
  return needs;
}

}  // namespace coffer::balance
