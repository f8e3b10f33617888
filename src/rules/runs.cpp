#include "rules/runs.hpp"

#include <fmt/core.h>

#include "rules/boosts.hpp"
#include "rules/exchange.hpp"
#include "rules/holdings.hpp"
#include "rules/levels.hpp"
#include "rules/scores.hpp"
#include "rules/unlocks.hpp"

namespace coffer {
namespace {

/// Adds to `sum` the part of `price` that no boost waives.
[[gnu::noinline]] void add_unwaived(const Draft& draft, std::span<const Stack> price, SmallBundle& sum) {
  for (const Stack& stack : price) {
    if (!is_unlimited(draft, stack.id)) {
      add_to(sum, stack);
    }
  }
}

/// Counts the run as lost, and adds to `cost` as much of its stake as the player still has.
[[gnu::noinline]] void forfeit(Draft& draft, const OpenRun& run, SmallBundle& cost) {
  for (const auto& [id, amount] : run.stake) {
    if (is_holdable(draft.book(), id)) {
      add_to(cost, {id, std::min(amount, held(draft, id))});
    }
  }
  if (!run.game->lives && run.level != 0) {
    lose_life_in_level(draft, run.game->id, run.level);
  }
}

Amount lives_after(const Draft& draft, const Lives& lives, std::span<const Stack> cost) {
  const Amount price = count_in(cost, lives.currency);
  // Regeneration only adds, so it need not be worked out for a player who had plenty before it.
  const bool has_plenty = draft.get({Kind::balance, lives.currency}) - price >= lives.per_run;
  return mostly(has_plenty) || is_unlimited(draft, lives.currency)
             ? lives.per_run
             : std::clamp<Amount>(held(draft, lives.currency) - price, 0, lives.per_run);
}

[[gnu::noinline]] Refusal check_unlocked(const Draft& draft, const Game& game, Amount level) {
  if (Refusal refusal = check_needs(draft, game.id, game.needs)) {
    return refusal;
  }
  const bool is_too_soon = game.in_order && level > 1 && !best_in_level(draft, game.id, level - 1);
  return is_too_soon ? check_needs(draft, game.id, {.levels = {{game.id, level - 1}}}) : Refusal();
}

/// The player must be able to pay `cost`, and then to lose: the stake, and a life.
[[gnu::noinline]] Refusal check_means(const Draft& draft, const Game& game, std::span<const Stack> at_once,
                                      std::span<const Stack> stake) {
  SmallBundle cost(at_once.begin(), at_once.end());
  const bool needs_life = game.lives && !is_unlimited(draft, game.lives->currency);
  for (const Stack& stack : stake) {
    add_to(cost, stack);
  }
  if (needs_life && count_in(stake, game.lives->currency) == 0) {
    add_to(cost, {game.lives->currency, 1});
  }
  return check_funds(draft, cost);
}

/// Pays `cost`, and fills in `run`, which is closed.
inline Refusal open_run(Draft& draft, OpenRun& run, const Game& game, Amount level,
                        std::span<const Stack> cost) {
  if (seldom(!game.lose.empty())) {
    add_unwaived(draft, game.lose, run.stake);
  }
  const Amount lives = game.lives ? lives_after(draft, *game.lives, cost) : 0;
  const bool may_lack_means = !run.stake.empty() || (game.lives && lives == 0);
  Refusal refusal = seldom(may_lack_means) ? check_means(draft, game, cost, run.stake) : Refusal();
  if (!refusal && !cost.empty()) {
    refusal = pay(draft, cost);
  }
  if (refusal) {
    run.close();
    return refusal;
  }
  run.game = &game;
  run.started = draft.occasion().at;
  run.level = level;
  run.lives = lives;
  run.spare_lives = game.lives && is_unlimited(draft, game.lives->currency) ? lives : 0;
  return {};
}

/// Pays the game's price, the boosters, and the stake of a run that was still open.
[[gnu::noinline]] Refusal pay_and_open_run(Draft& draft, OpenRun& run, const Game& game, Amount level,
                                           std::span<const Stack> boosters) {
  SmallBundle cost;
  if (run.game != nullptr) {
    forfeit(draft, run, cost);
    run.close();
  }
  add_unwaived(draft, game.price, cost);
  for (const Stack& stack : boosters) {
    add_to(cost, stack);
  }
  return open_run(draft, run, game, level, cost);
}

Refusal check_finish(const Draft& draft, const OpenRun& run, const Game& game, Amount score, bool is_won) {
  if (run.game != &game && game.needs_start()) {
    return Error{Code::no_run, quote(draft.text(game.id)) + " needs start_run first"};
  }
  if (score > game.max_score.value_or(max_amount)) {
    return Error{Code::implausible_score,
                 fmt::format("{} is above the max_score of {}", score, *game.max_score)};
  }
  if (is_won && game.min_duration > Duration{} && draft.occasion().at - run.started < game.min_duration) {
    return Error{Code::implausible_score,
                 "the run was shorter than the min_duration of " + to_string(game.min_duration)};
  }
  return {};
}

/// Pays for a win in one exchange, unless `objection` says that it must not count.
[[gnu::noinline]] Refusal pay_rewards(Draft& draft, const Game& game, Amount level, Amount score,
                                      Refusal objection) {
  const SmallBundle rewards = rewards_for(draft, game, level, score);
  const Exchange deal{.give = rewards, .fit = Fit::clip};
  if (objection) {
    Refusal too_large = check_size(draft.book(), deal);
    return too_large ? std::move(too_large) : std::move(objection);
  }
  return exchange(draft, deal);
}

/// Currencies do not bear on each other, so they need not be gathered into one exchange.
void pay_for_score(Draft& draft, const Game& game, Amount score) {
  for (const auto& [id, rate] : game.pays) {
    if (const Amount count = times(score, rate); mostly(count > 0)) {
      pay_out(draft, {id, count}, {draft.now()});
    }
  }
}

Refusal win(Draft& draft, const OpenRun& run, const Game& game, Amount score) {
  const Amount level = run.game == &game ? run.level : 0;
  Refusal refusal = check_finish(draft, run, game, score, true);
  if (mostly(game.pays_by_score_alone) && !refusal) {
    pay_for_score(draft, game, score);
  } else {
    refusal = pay_rewards(draft, game, level, score, std::move(refusal));
  }
  keep_best(draft, game, score);
  if (seldom(level != 0)) {
    win_level(draft, game.id, level, score);
  }
  return refusal;
}

[[gnu::noinline]] Refusal lose(Draft& draft, const OpenRun& run) {
  SmallBundle stake;
  SmallBundle loss;
  forfeit(draft, run, stake);
  add_unwaived(draft, stake, loss);
  return pay(draft, loss);
}

}  // namespace

Amount lives_at_start(const Draft& draft, const Game& game) {
  return lives_after(draft, *game.lives, game.price);
}

Refusal start_run(Draft& draft, OpenRun& run, const Game& game, Amount level,
                  std::span<const Stack> boosters) {
  if (Refusal refusal = seldom(game.has_locks) ? check_unlocked(draft, game, level) : Refusal()) {
    return refusal;
  }
  if (run.game == nullptr && game.price.empty() && boosters.empty()) [[likely]] {
    return open_run(draft, run, game, level, {});
  }
  return pay_and_open_run(draft, run, game, level, boosters);
}

void lose_life(Draft& draft, OpenRun& run) {
  if (run.game->lives && run.lives > 0) {
    const Stack heart{run.game->lives->currency, 1};
    if (run.spare_lives > 0 || is_unlimited(draft, heart.id) || !pay(draft, {&heart, 1})) {
      --run.lives;
      run.spare_lives = std::max<Amount>(run.spare_lives - 1, 0);
    }
  }
  ++run.lives_lost;
  if (seldom(run.level != 0)) {
    lose_life_in_level(draft, run.game->id, run.level);
  }
}

Refusal continue_run(Draft& draft, OpenRun& run) {
  const Bundle* price = run.continue_price();
  if (price == nullptr) {
    return Error{Code::sold_out, "the run has no continue left"};
  }
  const Amount restored = run.game->lives ? run.game->lives->per_run - run.lives : 0;
  if (run.game->lives && restored <= 0) {
    return Error{Code::full, "the run has all its lives"};
  }
  if (Refusal refusal = pay(draft, *price)) {
    return refusal;
  }
  run.lives += restored;
  run.spare_lives += restored;
  ++run.continues;
  return {};
}

Refusal finish_run(Draft& draft, OpenRun& run, const Game& game, Amount score, bool is_won) {
  const bool is_open = run.game == &game;
  Refusal refusal =
      mostly(is_won) ? win(draft, run, game, score) : check_finish(draft, run, game, score, false);
  if (!refusal && is_open && !is_won) {
    refusal = lose(draft, run);
  }
  if (is_open) {
    run.close();
  }
  return refusal;
}

Refusal abandon_run(Draft& draft, OpenRun& run) {
  SmallBundle loss;
  forfeit(draft, run, loss);
  run.close();
  return pay(draft, loss);
}

}  // namespace coffer
