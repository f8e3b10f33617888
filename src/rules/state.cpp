#include "rules/state.hpp"

#include "rules/ads.hpp"
#include "rules/clock.hpp"
#include "rules/holdings.hpp"
#include "rules/regeneration.hpp"
#include "rules/runs.hpp"
#include "rules/squad.hpp"

namespace coffer {
namespace {

void add_holdings(const Draft& draft, PlayerState& state) {
  const Rulebook& book = draft.book();
  for (const Currency& currency : book.currencies) {
    const Amount balance = held(draft, currency.id);
    state.balances.add(draft.text(currency.id), balance);
    state.display.add(draft.text(currency.id), compact(balance));
  }
  for (const Fact& fact : draft.facts().of(Kind::item)) {
    if (book.items.find(fact.key.name()) != nullptr) {
      state.items.add(draft.text(fact.key.name()), fact.value);
    }
  }
  for (const Fact& fact : draft.facts().of(Kind::worn)) {
    if (const Item* item = worn_item(book, fact.key.name())) {
      state.equipped.add(draft.text(item->slot), draft.text(item->id));
    }
  }
}

void add_games(const Draft& draft, PlayerState& state) {
  for (const Game& game : draft.book().games) {
    const Amount best = draft.get({Kind::best, game.id});
    if (best > 0) {
      state.best.add(draft.text(game.id), best);
    }
    if (const Trophy* trophy = trophy_for(game, best)) {
      state.trophies.add(draft.text(game.id), trophy->name);
    }
    if (game.lives) {
      state.lives.add(draft.text(game.id), lives_at_start(draft, game));
    }
  }
  if (const Game* game = running_game(draft)) {
    state.run = Run{draft.text(game->id), draft.get(Kind::lives), draft.get(Kind::lives_lost)};
  }
}

void add_pets(const Draft& draft, PlayerState& state) {
  const Rulebook& book = draft.book();
  for (const OwnedPet& pet : pets_in(draft, Kind::pet)) {
    state.pets.push_back({pet.number, draft.text(pet.kind->species),
                          book.pets.variants[pet.kind->variant].name, pet.kind->power,
                          draft.get(pet.key(Kind::squad)) != 0, draft.get(pet.key(Kind::pet)) == pet_locked});
  }
  state.power = power_of(squad_of(draft));
  state.pet_slots = slots_of(draft);
  state.backpack = backpack_of(draft);
}

}  // namespace

Countdowns countdowns_of(const Draft& draft) {
  const Rulebook& book = draft.book();
  Countdowns countdowns;
  for (const Currency& currency : book.currencies) {
    if (currency.regen) {
      countdowns.regen.add(draft.text(currency.id),
                           timer_of(*currency.regen, reserve_of(draft, currency), draft.now()));
    }
  }
  for (const Ad& ad : book.ads) {
    countdowns.ads.add(draft.text(ad.id), {wait_for_ad(draft, ad)});
  }
  for (const Loot& table : book.loot) {
    if (table.cooldown > Duration{}) {
      countdowns.loot.add(draft.text(table.id), {draft.wait_for({Kind::loot_ready, table.id})});
    }
  }
  countdowns.paused_for = std::min(draft.now() - draft.occasion().at, longest_pause);
  return countdowns;
}

Result<PlayerState> view(const Draft& draft, const State& /*state*/) {
  PlayerState state{countdowns_of(draft)};
  add_holdings(draft, state);
  add_games(draft, state);
  add_pets(draft, state);
  return state;
}

}  // namespace coffer
