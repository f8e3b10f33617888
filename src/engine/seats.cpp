#include "engine/seats.hpp"

namespace coffer {

void Seats::look_around(Batch& batch) {
  Store& store = accounts_.store();
  const std::vector<std::string> changed = accounts_.lookout().find_changed(worlds_);
  std::vector<Lookup> lookups;
  lookups.reserve(changed.size());
  for (const std::string& player : changed) {
    lookups.push_back({player});
  }
  // A data file shows a tool's change to any load, even of nobody.
  if (!lookups.empty() || (batch.tick && !store.is_shared())) {
    accounts_.load(lookups);
  }
  refresh(batch);
  if (store.is_shared()) {
    store.commit();
  }
}

void Seats::refresh(Batch& batch) {
  std::vector<std::string> players = accounts_.lookout().take_caught_up();
  if (generation_ != accounts_.store().generation()) {
    players = worlds_.players();
  }
  std::vector<Lookup> seated;
  for (const std::string& player : players) {
    if (worlds_.place_of(player).empty()) {
      continue;
    }
    if (accounts_.check_sound(player)) {
      worlds_.expel(player, batch.news);
    } else {
      seated.push_back({player});
    }
  }
  if (!seated.empty()) {
    bookkeeper_.begin({.at = batch.tick});
    accounts_.load(seated);
  }
  for (const Lookup& lookup : seated) {
    const Account& account = *lookup.account;
    if (bookkeeper_.has_claim(account)) {
      worlds_.set_strength(account.name, bookkeeper_.strength_of(account.name));
      accounts_.lookout().follow(account);
    } else if (!worlds_.place_of(account.name).empty()) {
      worlds_.expel(account.name, batch.news);
    }
  }
  generation_ = accounts_.store().generation();
}

}  // namespace coffer
