#include "coffer/values.hpp"

#include "core/decimal.hpp"

namespace coffer {

const Meta& Meta::operator[](std::string_view name) const {
  static const Meta nothing;
  const auto child = std::ranges::find(children, name, &Meta::key);
  return child == children.end() ? nothing : *child;
}

std::string compact(Amount amount) {
  if (amount < 1000) {
    return std::to_string(amount);
  }
  amount = std::min(amount, max_amount);
  Amount tenth = 100;
  for (const char* suffix : {"K", "M", "B", "T", "Qa"}) {
    const Amount tenths = (amount + tenth / 2 - 1) / tenth;  // The nearest, with ties down.
    if (tenths < 10'000) {
      return place_point(std::to_string(tenths), 1) + suffix;
    }
    tenth *= 1000;
  }
  return {};
}

}  // namespace coffer
