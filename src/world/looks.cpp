#include "world/looks.hpp"

#include <fmt/core.h>

namespace coffer {

Rate bar_fraction(Wide health, Amount full_hp) {
  return {static_cast<std::int64_t>((health + Wide(full_hp - 1)) / Wide(full_hp))};
}

std::string bar_color(Rate fraction) {
  const auto channel = [](std::int64_t part) {
    return std::min<std::int64_t>(255, 510 * part / Rate::scale);
  };
  return fmt::format("#{:02x}{:02x}00", channel(Rate::scale - fraction.millionths),
                     channel(fraction.millionths));
}

std::vector<Amount> deal_pets(Amount pets, std::span<const Share> shares) {
  std::vector<Amount> dealt(shares.size());
  Amount total = 0;
  for (const Share& share : shares) {
    total += share.millionths;
  }
  // Each pet goes to the share that is furthest from being met.
  const auto lack = [&](std::size_t index) {
    return shares[index].millionths * pets - dealt[index] * Rate::scale;
  };
  for (Amount left = divide_up(total * pets, Rate::scale); left > 0; --left) {
    std::size_t neediest = 0;
    for (std::size_t index = 1; index < shares.size(); ++index) {
      neediest = lack(index) > lack(neediest) ? index : neediest;
    }
    ++dealt[neediest];
  }
  return dealt;
}

Duration next_leap(Duration world_age, Duration interval, Amount index, Amount count) {
  const Duration turn{narrow(Wide(interval.count()) * Wide(index) / Wide(count))};
  return (turn + interval - world_age % interval) % interval;
}

}  // namespace coffer
