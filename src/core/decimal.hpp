// Decimal text to scaled whole numbers and back, with no binary float in between.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coffer {

struct Scaled {
  std::int64_t value = 0;  ///< Cut towards zero, and stopped at ±`too_much`.
  bool exact = true;       ///< Whether only zeros were cut.
};

/// Reads a number such as "-12.5" or "1e3", times ten to the power of `places`.
std::optional<Scaled> parse_scaled(std::string_view text, int places);

/// Writes `digits` divided by ten to the power of `places`, without trailing zeros.
std::string place_point(std::string digits, std::size_t places);

}  // namespace coffer
