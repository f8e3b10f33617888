// Dividing a reward by damage.
#pragma once

#include <span>
#include <vector>

#include "economy/definitions.hpp"
#include "world/damage.hpp"

namespace coffer {

struct Portion {
  MemberId member = 0;
  Amount amount = 0;
};

/// Appends the portion of each contributor who did damage, in their order, for a `type` broken on `tick`.
/// `total` is the sum of their damage.
void split_reward(const Breakable& type, std::span<const Contribution> contributions, const Damage& total,
                  Tick tick, std::vector<Portion>& portions);

}  // namespace coffer
