#include "balance/gamer.hpp"

#include <fmt/core.h>

#include "rules/exchange.hpp"
#include "rules/holdings.hpp"
#include "rules/runs.hpp"
#include "rules/unlocks.hpp"

namespace coffer::balance {
namespace {

/// How many other games a player looks at before they count themselves locked out.
constexpr std::size_t most_games_tried = 20;

}  // namespace

Gamer::Gamer(Actor& actor, const Persona& persona, Errands& errands) : actor_(actor), errands_(errands) {
  for (const Play& play : *persona.games) {
    const Game& game = *actor.book().games.find(play.game);
    if (play.weight > Rate{}) {
      habits_.push_back({play, game, ScoreDice(*play.score), actor.flows_of({Sort::game, game.id}),
                         game.needs_start() || !play.uses.empty() || !game.continues.empty()});
    }
  }
  has_even_weights_ = std::ranges::all_of(
      habits_, [&](const Habit& habit) { return habit.play.weight == habits_.front().play.weight; });
}

void Gamer::begin() {
  next_chance_.reset();
  choices_.clear();
  locked_.clear();
  for (const Habit& habit : habits_) {
    locked_.push_back(&habit);
  }
}

void Gamer::look_for_new_games() {
  std::erase_if(locked_, [&](const Habit* habit) {
    const bool is_open = unmet(actor_.look(), habit->game.needs).empty();
    if (is_open) {
      choices_.push_back({habit, weight() + habit->play.weight.millionths});
    }
    return is_open;
  });
}

[[gnu::flatten]] bool Gamer::play(Instant until) {
  do {
    const Habit& habit = choose();
    if (const Refusal refusal = play_run(habit)) [[unlikely]] {
      return play_despite(habit, *refusal);
    }
  } while (actor_.now() < until && !actor_.is_tempted());
  return true;
}

inline const Gamer::Habit& Gamer::choose() {
  if (has_even_weights_) [[likely]] {
    return *choices_[actor_.dice().below(std::ssize(choices_))].habit;
  }
  return *std::ranges::upper_bound(choices_, actor_.dice().below(weight()), {}, &Choice::weight_so_far)
              ->habit;
}

[[gnu::noinline]] bool Gamer::play_despite(const Habit& chosen, const Error& refusal) {
  next_chance_.reset();
  note_lack(refusal);
  if (errands_.end_lockout(refusal.missing) && !play_run(chosen)) {
    return true;
  }
  const std::span others(choices_.data(), std::min(choices_.size(), most_games_tried));
  return std::ranges::any_of(others, [&](const Choice& other) {
    if (other.habit == &chosen) {
      return false;
    }
    const Refusal again = play_run(*other.habit);
    if (again) {
      note_lack(*again);
    }
    return !again;
  });
}

void Gamer::note_lack(const Error& refusal) {
  const Draft& draft = actor_.look();
  for (const auto& [id, lack] : refusal.missing) {
    const Currency* currency = find(draft.book(), draft.book().currencies, id);
    const Duration wait =
        currency != nullptr && currency->regen ? timer_of(draft, *currency).next_in : Duration{};
    if (wait > Duration{}) {
      next_chance_ = std::min(next_chance_.value_or(wait), wait);
    }
  }
}

/// A refusal means that the run could not start.
Refusal Gamer::play_run(const Habit& habit) {
  const std::span<const Stack> boosters =
      mostly(habit.play.uses.empty()) ? std::span<const Stack>() : choose_boosters(habit.play);
  return actor_.act(habit.flows, [&](Draft& draft) {
    Refusal refusal = habit.needs_start ? start(draft, habit.game, boosters) : Refusal();
    if (!refusal) {
      ++runs_;
      actor_.play_for(habit.play.length);
      finish(draft, habit, struggle(draft, habit));
    }
    return refusal;
  });
}

inline Refusal Gamer::start(Draft& draft, const Game& game, std::span<const Stack> boosters) {
  const Amount level = seldom(game.has_levels) ? choose_level(draft, game) : 0;
  Refusal refusal = start_run(draft, run_, game, level, boosters);
  if (!refusal) {
    actor_.mention([&] {
      return StartRun{draft.text(game.id), level != 0 ? std::optional(level) : std::nullopt,
                      to_amounts(draft.book(), boosters)};
    });
  }
  return refusal;
}

inline void Gamer::finish(Draft& draft, const Habit& habit, bool is_won) {
  const Amount score = is_won ? habit.scores.roll(actor_.dice()) : 0;
  if (const Refusal refusal = finish_run(draft, run_, habit.game, score, is_won)) [[unlikely]] {
    give_up(habit.game, score, *refusal);
  }
  actor_.mention([&] { return FinishRun{draft.text(habit.game.id), static_cast<double>(score), is_won}; });
}

[[gnu::noinline]] void Gamer::give_up(const Game& game, Amount score, const Error& refusal) const {
  throw std::runtime_error(fmt::format("a score of {} in {} is refused: {}", score,
                                       quote(actor_.book().names[game.id]), refusal.message));
}

/// The next level, or any once all are won.
[[gnu::noinline]] Amount Gamer::choose_level(const Draft& draft, const Game& game) {
  const Amount next = draft.get({Kind::top_level, game.id}) + 1;
  return next <= game.max_level ? next : 1 + actor_.dice().below(game.max_level);
}

[[gnu::noinline]] std::span<const Stack> Gamer::choose_boosters(const Play& play) {
  boosters_.clear();
  for (const auto& [id, chance] : play.uses) {
    if (actor_.dice().chance(chance)) {
      add_to(boosters_, {id, errands_.gather({id, 1}) ? 1 : 0});
    }
  }
  return boosters_;
}

/// Loses lives and pays for continues until the run is decided. Says whether it is won.
inline bool Gamer::struggle(Draft& draft, const Habit& habit) {
  Dice& dice = actor_.dice();
  while (habit.game.lives && dice.chance(habit.play.lose_life)) {
    const Amount before = run_.lives;
    lose_life(draft, run_);
    actor_.mention([] { return LoseLife{}; });
    if ((run_.lives == 0 || run_.lives == before) && !goes_on(draft, habit)) {
      return false;
    }
  }
  while (*habit.play.win < whole && !dice.chance(*habit.play.win)) {
    if (!goes_on(draft, habit)) {
      return false;
    }
  }
  return true;
}

/// The funds are checked first, since a payment that fails halfway would spoil the run's draft.
[[gnu::noinline]] bool Gamer::goes_on(Draft& draft, const Habit& habit) {
  const Bundle* price = run_.game != nullptr ? run_.continue_price() : nullptr;
  if (price == nullptr || !actor_.dice().chance(habit.play.continues) ||
      !missing_for(draft, *price).empty() || continue_run(draft, run_)) {
    return false;
  }
  actor_.mention([] { return ContinueRun{}; });
  return true;
}

}  // namespace coffer::balance
