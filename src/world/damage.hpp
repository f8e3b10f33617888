// Damage as a line in time, so that a tick need not visit what goes on as before.
#pragma once

#include <cstdint>

#include "core/amount.hpp"

namespace coffer {

/// Ticks are numbered from 1, and one runs every `tick_length`.
using Tick = std::int64_t;
inline constexpr Duration tick_length{500};
inline constexpr Tick never = INT64_MAX;

/// Millionths of a hit point, dealt at a steady rate since the rate last changed.
/// The arithmetic may wrap on the way, but a total that fits comes out exact.
class Damage {
 public:
  [[nodiscard]] Wide rate() const { return rate_; }

  /// The total once `tick` has run.
  [[nodiscard]] Wide after(Tick tick) const { return rate_ * static_cast<std::uint64_t>(tick) - unearned_; }

  /// Adds `step`, which wraps for a fall, to the rate of the ticks that follow `tick`.
  void change_rate(Wide step, Tick tick) {
    rate_ += step;
    unearned_ += step * static_cast<std::uint64_t>(tick);
  }

 private:
  Wide rate_ = 0;
  Wide unearned_ = 0;  ///< What today's rate would have dealt from the first tick on, beyond the real total.
};

using MemberId = std::uint32_t;

/// One player's part in one life of a breakable.
struct Contribution {
  Damage damage;
  Tick first_hit = 0;
  MemberId member = 0;
};

/// Most worlds' numbers fit a machine word, where dividing is several times faster.
inline Wide quotient(Wide dividend, Wide divisor) {
  const bool is_small = (dividend | divisor) <= UINT64_MAX;
  return is_small ? Wide(static_cast<std::uint64_t>(dividend) / static_cast<std::uint64_t>(divisor))
                  : dividend / divisor;
}

}  // namespace coffer
