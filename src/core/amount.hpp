// Arithmetic on amounts that never wraps.
#pragma once

#include <algorithm>

#include "coffer/values.hpp"
#include "core/hints.hpp"
#include "core/wide.hpp"

namespace coffer {

/// Where sums and products stop. It is far above `max_amount`, so such a price is never affordable and
/// such a reward never fits, and it is low enough that two of them still add up.
inline constexpr Amount too_much = Amount{1} << 61;

inline Amount narrow(Wide value) {
  return value < Wide(too_much) ? static_cast<Amount>(value) : too_much;
}

inline Amount plus(Amount left, Amount right) {
  return std::min(left + right, too_much);
}

inline Amount times(Amount left, Amount right) {
  return narrow(Wide(static_cast<std::uint64_t>(left)) * static_cast<std::uint64_t>(right));
}

/// `amount` times `rate`, rounded down.
inline Amount times(Amount amount, Rate rate) {
  if (mostly(static_cast<std::uint64_t>(amount | rate.millionths) < std::uint64_t{1} << 31U)) {
    return static_cast<Amount>(static_cast<std::uint64_t>(amount * rate.millionths) / Rate::scale);
  }
  const Amount exact = times(amount, rate.millionths);
  return exact < too_much ? static_cast<Amount>(static_cast<std::uint64_t>(exact) / Rate::scale)
                          : narrow(Wide(amount) * Wide(rate.millionths) / Rate::scale);
}

/// What may be shown or stored of a sum or a product.
inline Amount capped(Amount amount) {
  return std::min(amount, max_amount);
}

inline Amount divide_up(Amount amount, Amount divisor) {
  return (amount + divisor - 1) / divisor;
}

inline constexpr Rate whole{Rate::scale};

}  // namespace coffer
