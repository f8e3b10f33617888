// Places and distances, in whole thousandths so that every platform agrees.
#pragma once

#include <cstdint>

#include "economy/definitions.hpp"

namespace coffer {

/// Rounds a length within a few million units to thousandths, halves away from zero.
std::int64_t to_thousandths(double length);

Point to_point(Position position);
double to_length(std::int64_t thousandths);
Position to_position(Point point);

/// `amount` over a positive `divisor`, to the nearest, halves away from zero.
inline std::int64_t divide_nearest(std::int64_t amount, std::int64_t divisor) {
  return (amount + (amount < 0 ? -divisor : divisor) / 2) / divisor;
}

/// Lengths are compared by their squares, which are exact.
inline std::uint64_t square(std::int64_t length) {
  return static_cast<std::uint64_t>(length) * static_cast<std::uint64_t>(length);
}

inline std::uint64_t squared_distance(Point from, Point to) {
  return square(to.x - from.x) + square(to.y - from.y) + square(to.z - from.z);
}

/// Place number `index` of `count`, evenly around `center` at its height, from +x towards +z.
Point on_ring(Point center, std::int64_t radius, std::int64_t index, std::int64_t count);

}  // namespace coffer
