#pragma once

#include <span>
#include <vector>

#include "coffer/values.hpp"
#include "core/wide.hpp"

namespace coffer {

/// Each weight's part of their sum, to six significant digits or more. The largest takes up the rounding,
/// so they total exactly 100. The sum is above zero.
std::vector<Percent> to_percents(std::span<const Wide> weights);

}  // namespace coffer
