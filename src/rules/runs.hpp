// Runs: lives at the start, score into rewards at the end.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "rules/draft.hpp"

namespace coffer {

Refusal apply(Draft& draft, const StartRun& start);
Refusal apply(Draft& draft, const LoseLife& lose);
Refusal apply(Draft& draft, const FinishRun& finish);

/// The game of the player's open run, or null.
const Game* running_game(const Draft& draft);

/// The lives that a run of `game`, which has `lives`, would start with now.
Amount lives_at_start(const Draft& draft, const Game& game);

/// The highest trophy that `score` reaches, or null.
const Trophy* trophy_for(const Game& game, Amount score);

}  // namespace coffer
