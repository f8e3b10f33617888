// What renderers show that changes no damage.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "world/world.hpp"

namespace coffer {

/// How full a health bar is, rounded up so that what lives never looks empty.
Rate bar_fraction(Wide health, Amount full_hp);

/// "#rrggbb": green when full, yellow at half, red when empty.
std::string bar_color(Rate fraction);

/// How many of `pets` go to each share. The rest stay with the player.
std::vector<Amount> deal_pets(Amount pets, std::span<const Share> shares);

/// The wait until pet `index` of a ring of `count` leaps. They take turns, evenly through each `interval`.
Duration next_leap(Duration world_age, Duration interval, Amount index, Amount count);

}  // namespace coffer
