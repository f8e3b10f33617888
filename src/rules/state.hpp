// What a HUD shows of a player.
#pragma once

#include "coffer/commands.hpp"
#include "rules/draft.hpp"

namespace coffer {

Countdowns countdowns_of(const Draft& draft);

Result<PlayerState> view(const Draft& draft, const State& state);

}  // namespace coffer
