// Currencies that come back in real time. It is arithmetic on a timestamp, so nothing ticks.
#pragma once

#include "coffer/events.hpp"
#include "rules/draft.hpp"

namespace coffer {

/// A balance with its timer.
struct Reserve {
  Amount balance = 0;
  Instant due{};  ///< When it next gains; the epoch while it is full.
};

/// What `reserve` has become by `now`. Below `until`, a timer that was not running starts; at it, it stops.
inline Reserve regenerate(const Regen& regen, Reserve reserve, Instant now) {
  if (reserve.balance >= regen.until) {
    return {reserve.balance, {}};
  }
  if (reserve.due == Instant{}) {
    return {reserve.balance, now + regen.every};
  }
  if (now < reserve.due) {
    return reserve;
  }
  const Amount gains = 1 + (now - reserve.due) / regen.every;
  const Amount balance = plus(reserve.balance, times(gains, regen.amount));
  return balance >= regen.until ? Reserve{regen.until, {}}
                                : Reserve{balance, reserve.due + gains * regen.every};
}

/// A currency regenerates by a clock of its own, which boosts make run faster. This is what it shows at
/// `when`. Its timer is kept in that time, so a boost's start or end changes no timer.
Instant regen_time(const Draft& draft, const Currency& currency, Instant when);

inline Instant regen_now(const Draft& draft, const Currency& currency) {
  const bool was_ever_boosted = draft.get({Kind::regen_lead, currency.id}) != 0;
  return seldom(was_ever_boosted) ? regen_time(draft, currency, draft.now()) : draft.now();
}

/// Makes that clock run at `speed` or more from now until `end`, whatever the file says later.
void speed_up(Draft& draft, const Currency& currency, Rate speed, Instant end);

/// The player's reserve of `currency` now.
inline Reserve reserve_of(const Draft& draft, const Currency& currency) {
  const Amount balance = draft.get({Kind::balance, currency.id});
  if (!currency.regen) {
    return {balance, {}};
  }
  return regenerate(*currency.regen, {balance, to_instant(draft.get({Kind::regen_due, currency.id}))},
                    regen_now(draft, currency));
}

/// The real waits of a currency that has `regen`.
RegenTimer timer_of(const Draft& draft, const Currency& currency);

}  // namespace coffer
