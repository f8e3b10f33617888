#include "advice/reach.hpp"

#include "rules/holdings.hpp"

namespace coffer::balance {

Reach::Reach(const Rulebook& book)
    : book_(book),
      ways_(ways_of(book)),
      unmet_(ways_.size()),
      given_(book.names.size()),
      is_playable_(book.names.size()) {
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    wait_for_needs(way);
  }
  while (!ready_.empty()) {
    const std::size_t way = ready_.back();
    ready_.pop_back();
    take(ways_[way]);
  }
}

Amount Reach::most_of(Name id) const {
  Amount most = given_[index_of(id)];
  if (const Currency* currency = book_.currencies.find(id)) {
    most = plus(most, std::max(currency->start, currency->regen ? currency->regen->until : 0));
  }
  return is_holdable(book_, id) ? std::min(most, ceiling_of(book_, id)) : most;
}

std::vector<const Way*> Reach::shut_ways() const {
  std::vector<const Way*> shut;
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    if (unmet_[way] > 0 && ways_[way].id != Name::none) {
      shut.push_back(&ways_[way]);
    }
  }
  return shut;
}

void Reach::wait_for_needs(std::size_t way) {
  std::size_t& unmet = unmet_[way];
  unmet = ways_[way].flaw.empty() ? 0 : 1;
  for (const auto& [id, count] : ways_[way].holds) {
    if (most_of(id) < count) {
      savers_[id].emplace(count, way);
      ++unmet;
    }
  }
  for (const Name game : ways_[way].games) {
    players_[game].push_back(way);
    ++unmet;
  }
  if (ways_[way].sort == Sort::zone) {
    farmers_.push_back(way);
    ++unmet;
  }
  if (unmet == 0) {
    ready_.push_back(way);
  }
}

void Reach::take(const Way& way) {
  const auto release = [&](std::vector<std::size_t>& waiting) {
    std::ranges::for_each(std::exchange(waiting, {}), [&](std::size_t other) { meet_a_need(other); });
  };
  if (way.sort == Sort::game) {
    is_playable_[index_of(way.id)] = true;
    release(players_[way.id]);
  }
  for (const auto& [id, count] : way.gives) {
    given_[index_of(id)] = plus(given_[index_of(id)], count);
    for (auto& savers = savers_[id]; !savers.empty() && savers.begin()->first <= most_of(id);) {
      meet_a_need(savers.extract(savers.begin()).mapped());
    }
    if (const PetKind* kind = book_.pet_kinds.find(id); kind != nullptr && kind->power > 0) {
      release(farmers_);
    }
  }
}

void Reach::meet_a_need(std::size_t way) {
  if (--unmet_[way] == 0) {
    ready_.push_back(way);
  }
}

}  // namespace coffer::balance
