// What a simulated player gets without playing: gifts, ads, and the things that let them play on.
#pragma once

#include <map>
#include <vector>

#include "balance/actor.hpp"

namespace coffer::balance {

class Errands {
 public:
  Errands(Actor& actor, const Persona& persona);

  void begin_day() { claims_today_ = has_gifts_ && actor_.dice().chance(persona_.dailies); }

  /// Claims the streaks and free gifts that are ready, and watches some ads.
  void begin_session();

  /// Gets what a run lacks. What regenerates is worth an ad or a refill only sometimes. Says whether any
  /// came.
  bool end_lockout(const Amounts& missing);

  /// Buys a currency or an item, and what it is made of in turn, until the player has this much. Says if they
  /// do.
  bool gather(Stack wanted, int depth = 0);

  /// Whether the shop has this, and neither games nor time bring it.
  [[nodiscard]] bool is_bought_in(Name id) const { return is_bought_in_[index_of(id)]; }

 private:
  void claim_gifts();
  bool buy_some(Name id, int depth);
  bool watch(const Ad& ad);
  [[nodiscard]] std::vector<Name> helps_with(const Bundle& goods) const;

  Actor& actor_;
  const Persona& persona_;
  std::vector<const Offer*> free_offers_;
  std::vector<const Loot*> free_loot_;
  std::multimap<Name, const Ad*> ads_for_;
  std::multimap<Name, Purpose> wares_for_;
  std::vector<bool> is_bought_in_;  ///< By name.
  bool has_gifts_ = false;
  bool claims_today_ = false;
};

}  // namespace coffer::balance
