#pragma once

#include <cstdint>

#include "core/wide.hpp"

namespace coffer {

/// SplitMix64. Its whole state is a seed and a count, so a player's generator is two stored numbers.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::uint64_t draws = 0) : seed_(seed), draws_(draws) {}

  std::uint64_t next() {
    std::uint64_t bits = seed_ + ++draws_ * 0x9E37'79B9'7F4A'7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EBU;
    return bits ^ bits >> 31U;
  }

  /// A number below `bound`, each exactly as likely.
  Wide below(Wide bound) {
    const Wide uneven = (~bound + 1) % bound;
    Wide bits = 0;
    do {
      bits = Wide(next()) << 64U;
      bits |= next();
    } while (bits < uneven);
    return bits % bound;
  }

  [[nodiscard]] std::uint64_t draws() const { return draws_; }

 private:
  std::uint64_t seed_;
  std::uint64_t draws_;
};

}  // namespace coffer
