#include "rules/runs.hpp"

#include <boost/container/small_vector.hpp>
#include <fmt/core.h>

#include "rules/exchange.hpp"
#include "rules/holdings.hpp"
#include "rules/lookup.hpp"

namespace coffer {
namespace {

void close_run(Draft& draft) {
  while (!draft.facts().of(Kind::run).empty()) {
    draft.set(draft.facts().of(Kind::run).front().key, 0);
  }
  for (const Kind kind : {Kind::run_started, Kind::lives, Kind::lives_lost}) {
    draft.set(kind, 0);
  }
}

void note_run(Draft& draft, const Game& game) {
  draft.note({Kind::run, game.id}, 1);
  draft.note(Kind::lives, draft.get(Kind::lives));
  draft.note(Kind::lives_lost, draft.get(Kind::lives_lost));
}

Refusal check_run(const Draft& draft, const Game& game, Amount score) {
  if (game.needs_start() && running_game(draft) != &game) {
    return Error{Code::no_run, quote(draft.text(game.id)) + " needs start_run first"};
  }
  if (score > game.max_score.value_or(max_amount)) {
    return Error{Code::implausible_score,
                 fmt::format("{} is above the max_score of {}", score, *game.max_score)};
  }
  if (game.min_duration > Duration{} &&
      draft.occasion().at - to_instant(draft.get(Kind::run_started)) < game.min_duration) {
    return Error{Code::implausible_score,
                 "the run was shorter than the min_duration of " + to_string(game.min_duration)};
  }
  return {};
}

void keep_best(Draft& draft, const Game& game, Amount score) {
  const Amount previous = draft.get({Kind::best, game.id});
  const Amount best = std::max(previous, score);
  draft.set({Kind::best, game.id}, best);
  draft.note(Kind::score, score);
  draft.note(Kind::best, best);
  if (const Trophy* trophy = trophy_for(game, best)) {
    draft.note({Kind::trophy, trophy->won}, trophy == trophy_for(game, previous) ? 1 : 2);
  }
}

}  // namespace

const Game* running_game(const Draft& draft) {
  const std::span<const Fact> run = draft.facts().of(Kind::run);
  return run.empty() ? nullptr : draft.book().games.find(run.front().key.name());
}

Amount lives_at_start(const Draft& draft, const Game& game) {
  const Amount left = held(draft, game.lives->currency) - count_in(game.price, game.lives->currency);
  return std::clamp<Amount>(left, 0, game.lives->per_run);
}

const Trophy* trophy_for(const Game& game, Amount score) {
  const auto above = std::ranges::upper_bound(game.trophies, score, {}, &Trophy::score);
  return score == 0 || above == game.trophies.begin() ? nullptr : &*std::prev(above);
}

Refusal apply(Draft& draft, const StartRun& start) {
  const Rulebook& book = draft.book();
  const Game* game = find(book, book.games, start.game);
  if (game == nullptr) {
    return unknown(book, "game", start.game, book.games);
  }
  const Amount lives = game->lives ? lives_at_start(draft, *game) : 0;
  if (game->lives && lives == 0) {
    Bundle needed = game->price;
    add_to(needed, {game->lives->currency, 1});
    return insufficient_funds(book, missing_for(draft, needed));
  }
  close_run(draft);
  draft.set({Kind::run, game->id}, 1);
  draft.set(Kind::run_started, to_number(draft.occasion().at));
  draft.set(Kind::lives, lives);
  note_run(draft, *game);
  return exchange(draft, {.take = game->price});
}

Refusal apply(Draft& draft, const LoseLife& /*lose*/) {
  const Game* game = running_game(draft);
  if (game == nullptr) {
    return Error{Code::no_run, "no run is open; send start_run first"};
  }
  if (game->lives && draft.get(Kind::lives) > 0 && held(draft, game->lives->currency) > 0) {
    const Stack heart{game->lives->currency, 1};
    if (Refusal refusal = exchange(draft, {.take = {&heart, 1}})) {
      return refusal;
    }
    draft.set(Kind::lives, draft.get(Kind::lives) - 1);
  }
  draft.set(Kind::lives_lost, draft.get(Kind::lives_lost) + 1);
  note_run(draft, *game);
  return {};
}

Refusal apply(Draft& draft, const FinishRun& finish) {
  const Rulebook& book = draft.book();
  const Game* game = find(book, book.games, finish.game);
  if (game == nullptr) {
    return unknown(book, "game", finish.game, book.games);
  }
  const auto score = static_cast<Amount>(finish.score);
  boost::container::small_vector<Stack, 4> rewards;
  for (const Payment& payment : game->pays) {
    if (const Amount amount = times(score, payment.per_point); amount > 0) {
      rewards.push_back({payment.id, amount});
    }
  }
  const Exchange deal{.give = {rewards.data(), rewards.size()}, .fit = Fit::clip};
  if (Refusal refusal = check_size(book, deal)) {
    return refusal;
  }
  if (Refusal refusal = check_run(draft, *game, score)) {
    return refusal;
  }
  if (Refusal refusal = exchange(draft, deal)) {
    return refusal;
  }
  keep_best(draft, *game, score);
  if (running_game(draft) == game) {
    close_run(draft);
  }
  return {};
}

}  // namespace coffer
