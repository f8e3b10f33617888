#include "world/geometry.hpp"

#include <cmath>

namespace coffer {
namespace {

constexpr std::int64_t billion = 1'000'000'000;

/// The sine of `part` over `turn` of a full circle, in billionths. `std::sin` differs between platforms.
std::int64_t sine(std::int64_t part, std::int64_t turn) {
  constexpr std::int64_t half_pi = 1'570'796'327;
  const std::int64_t quarter = 4 * part / turn % 4;
  const std::int64_t within = 4 * part % turn;
  const std::int64_t angle = half_pi * (quarter % 2 == 0 ? within : turn - within) / turn;
  std::int64_t sum = 0;
  for (std::int64_t term = angle, power = 1; term != 0; power += 2) {
    sum += term;
    term = -term * angle / billion * angle / billion / ((power + 1) * (power + 2));
  }
  return quarter < 2 ? sum : -sum;
}

}  // namespace

std::int64_t to_thousandths(double length) {
  // By way of billionths, so that 1.0005 is the half that it was written as.
  return divide_nearest(std::llround(length * billion), billion / length_scale);
}

Point to_point(Position position) {
  return {to_thousandths(position.x), to_thousandths(position.y), to_thousandths(position.z)};
}

double to_length(std::int64_t thousandths) {
  return static_cast<double>(thousandths) / length_scale;
}

Position to_position(Point point) {
  return {to_length(point.x), to_length(point.y), to_length(point.z)};
}

Point on_ring(Point center, std::int64_t radius, std::int64_t index, std::int64_t count) {
  const std::int64_t cosine = sine(4 * index + count, 4 * count);
  return {center.x + divide_nearest(radius * cosine, billion), center.y,
          center.z + divide_nearest(radius * sine(index, count), billion)};
}

}  // namespace coffer
