// Opening loot tables, and publishing their odds.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "rules/draft.hpp"

namespace coffer {

Refusal apply(Draft& draft, const Open& open);
Result<Chances> view(const Draft& draft, const Odds& odds);

}  // namespace coffer
