// A player's time never runs backward, and never stands still for more than a day.
#pragma once

#include "rules/draft.hpp"

namespace coffer {

inline constexpr Duration longest_pause = std::chrono::hours(24);

/// Whether the player's last change is further ahead of `at` than they may be made to wait.
inline bool is_too_far_ahead(const Facts& facts, Instant at) {
  return to_instant(facts.get(Kind::last_change)) - at > longest_pause;
}

/// Moves the player back in time, with every timer, until they are exactly a day ahead.
void shorten_pause(Draft& draft);

}  // namespace coffer
