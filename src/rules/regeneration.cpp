#include "rules/regeneration.hpp"

#include <ranges>

namespace coffer {
namespace {

/// How long the currency's clock takes to move on by `span`.
Duration real_time_for(const Draft& draft, const Currency& currency, Duration span) {
  if (draft.get({Kind::regen_lead, currency.id}) == 0) {
    return span;
  }
  const Instant goal = regen_now(draft, currency) + span;
  if (regen_time(draft, currency, draft.now() + span - Duration{1}) < goal) {  // Its boosts are over.
    return span;
  }
  Duration too_short{};
  while (span - too_short > Duration{1}) {
    const Duration middle = too_short + (span - too_short) / 2;
    (regen_time(draft, currency, draft.now() + middle) >= goal ? span : too_short) = middle;
  }
  return span;
}

}  // namespace

Instant regen_time(const Draft& draft, const Currency& currency, Instant when) {
  Wide still_to_gain = 0;  // In millionths of a millisecond.
  Instant from = when;
  const std::span<const Fact> speeds = draft.facts().of(Kind::regen_boost);
  for (const Fact speed : speeds | std::views::reverse) {
    if (const Instant end = to_instant(speed.value); speed.key.name() == currency.id && end > from) {
      still_to_gain +=
          Wide((end - std::exchange(from, end)).count()) * Wide(speed.key.number() - Rate::scale);
    }
  }
  const Amount behind = still_to_gain == 0 ? 0 : narrow((still_to_gain + Rate::scale - 1) / Rate::scale);
  return when + Duration{draft.get({Kind::regen_lead, currency.id}) - behind};
}

void speed_up(Draft& draft, const Currency& currency, Rate speed, Instant end) {
  const Instant shown = regen_time(draft, currency, draft.now());
  const Key until{Kind::regen_boost, currency.id, static_cast<std::uint32_t>(speed.millionths)};
  draft.set(until, std::max(draft.get(until), to_number(end)));
  const Key lead{Kind::regen_lead, currency.id};
  draft.set(lead, draft.get(lead) + (shown - regen_time(draft, currency, draft.now())).count());
}

RegenTimer timer_of(const Draft& draft, const Currency& currency) {
  const Regen& regen = *currency.regen;
  const Reserve reserve = reserve_of(draft, currency);
  if (reserve.balance >= regen.until) {
    return {};
  }
  const Duration next_in = reserve.due - regen_now(draft, currency);
  const Amount later_gains = divide_up(regen.until - reserve.balance, regen.amount) - 1;
  const Duration full_in{capped(plus(next_in.count(), times(later_gains, regen.every.count())))};
  return {real_time_for(draft, currency, next_in), real_time_for(draft, currency, full_in)};
}

}  // namespace coffer
