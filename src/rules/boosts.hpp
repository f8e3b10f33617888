// Effects that last a while. For each effect, the highest boost that is running counts.
#pragma once

#include <vector>

#include "rules/draft.hpp"

namespace coffer {

/// Starts or extends a boost `count` times, and returns how many of them fitted.
Amount give_boost(Draft& draft, const Boost& boost, Amount count);

/// How many more of it fit in the ten years that a boost may have left.
Amount room_for_boost(const Draft& draft, const Boost& boost);

/// A time at which boosts are judged.
struct Moment {
  Instant at{};

  /// Boosts that ran then, but have been started afresh since. A player's facts tell only of the latest
  /// start.
  std::span<const Name> lapsed{};
};

/// The boost among `factors` that counts at `when`, or null. None counts while the player's time stands
/// still, or setting the clock back would make it last for ever.
[[gnu::noinline]] inline const Factor* running(const Draft& draft, const Factors& factors,
                                               const Moment& when) {
  constexpr std::chrono::seconds tolerance{10};  // For clocks that are only a little apart.
  const auto found = std::ranges::find_if(factors, [&](const Factor& factor) {
    return (when.at < to_instant(draft.get({Kind::boost_ends, factor.boost})) &&
            when.at >= to_instant(draft.get({Kind::boost_starts, factor.boost}))) ||
           std::ranges::count(when.lapsed, factor.boost) > 0;
  });
  return found == factors.end() || draft.now() - draft.occasion().at > tolerance ? nullptr : &*found;
}

/// `amount` times the boost that counts at `when`, rounded down.
inline Amount boosted(const Draft& draft, const Factors& factors, Amount amount, const Moment& when) {
  const Factor* factor = mostly(factors.empty()) ? nullptr : running(draft, factors, when);
  return factor == nullptr ? amount : times(amount, factor->rate);
}

/// Whether runs take none of this currency or item now.
inline bool is_unlimited(const Draft& draft, Name id) {
  const Currency* currency = mostly(draft.book().boosts.empty()) ? nullptr : draft.book().currencies.find(id);
  return currency != nullptr && running(draft, currency->unlimited, {draft.now()}) != nullptr;
}

/// The time for which a boost ran.
struct Term {
  Name boost = Name::none;
  Instant start{};
  Instant end{};
};

/// The terms that the command has made the facts forget, by starting their boosts afresh.
std::vector<Term> terms_replaced(const Draft& draft);

/// A multiplier that holds until `end`.
struct Stretch {
  Instant end{};
  Rate rate;
};

/// The multipliers from `from` on, in order, until the last boost ends.
std::vector<Stretch> stretches_of(const Draft& draft, const Factors& factors, Instant from);

/// The squad's power, boosted.
Amount power_of(const Draft& draft);

/// Whether the command has changed the squad, or given a boost of power.
bool has_changed_power(const Draft& draft);

}  // namespace coffer
