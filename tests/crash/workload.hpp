// A seeded game in batches, and what its players must hold after each.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "coffer/coffer.hpp"

namespace coffer::test {

/// By player, then by currency or item, without zeros. "entries" counts the player's history.
using Tally = std::map<std::string, std::map<std::string, Amount>>;

/// What one commit covers.
struct Step {
  std::vector<Request> requests;
  std::string world;  ///< The one that it opens and breaks a rock in, if any.
  Tally before;
  Tally after;
};

inline const std::array<std::string, 5> players{"ana", "bo", "cy", "di", "ed"};

const Economy& mine_economy();

/// Settings with a clock that stands still, and so little memory that sweeps come every few commits.
Settings settings_for(const std::string& data, std::uint64_t seed);

/// Grants, purchases and loot, each with an id, among reads and payouts to three players at once. The tallies
/// add up the receipts of a rehearsal that has no disk.
std::vector<Step> invent_workload(std::uint64_t seed);

}  // namespace coffer::test
