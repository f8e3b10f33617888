// How far a player could ever get, with endless time and luck, and no `grant`.
#pragma once

#include <map>
#include <vector>

#include "advice/ways.hpp"

namespace coffer::balance {

/// It may overstate, and never understates: what it rules out is certain.
class Reach {
 public:
  explicit Reach(const Rulebook& book);

  /// The most of a currency, an item, a pet kind, a boost or a loot table that can be had at once.
  [[nodiscard]] Amount most_of(Name id) const;

  /// Whether any way that is open gives it. A `start` and regeneration are no ways.
  [[nodiscard]] bool is_given(Name id) const { return given_[index_of(id)] > 0; }

  [[nodiscard]] bool can_play(Name game) const { return is_playable_[index_of(game)]; }

  /// The purchases, loot, games and zones that stay shut.
  [[nodiscard]] std::vector<const Way*> shut_ways() const;

 private:
  void wait_for_needs(std::size_t way);
  void take(const Way& way);
  void meet_a_need(std::size_t way);

  const Rulebook& book_;
  std::vector<Way> ways_;
  std::vector<std::size_t> unmet_;  ///< By way: how many of its needs.
  std::vector<std::size_t> ready_;  ///< The ways that have opened, and are still to be taken.

  // The ways that wait for an amount of something, for a game, and for a pet.
  std::map<Name, std::multimap<Amount, std::size_t>> savers_;
  std::map<Name, std::vector<std::size_t>> players_;
  std::vector<std::size_t> farmers_;

  std::vector<Amount> given_;      ///< By name.
  std::vector<bool> is_playable_;  ///< By name.
};

}  // namespace coffer::balance
