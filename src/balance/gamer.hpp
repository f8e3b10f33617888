// How a simulated player chooses a game, and how their runs go.
#pragma once

#include <vector>

#include "balance/errands.hpp"
#include "rules/open_run.hpp"

namespace coffer::balance {

class Gamer {
 public:
  Gamer(Actor& actor, const Persona& persona, Errands& errands);

  /// Locks every game that has requirements again, for a new player.
  void begin();

  /// Adds the games that the player has unlocked by now.
  void look_for_new_games();

  /// The weights of the games that they may choose, in millionths.
  [[nodiscard]] Amount weight() const { return choices_.empty() ? 0 : choices_.back().weight_so_far; }

  [[nodiscard]] bool has_games() const { return !habits_.empty(); }

  /// Plays a run, and more up to `until` unless they are tempted to shop. Each is of a game of their choice,
  /// or else of any that they can start. False if they end up locked out.
  bool play(Instant until);

  /// After a lockout: how long until any of what they lack regenerates.
  [[nodiscard]] std::optional<Duration> next_chance() const { return next_chance_; }

  /// Of all the players that it has been.
  [[nodiscard]] Amount runs() const { return runs_; }

 private:
  struct Habit {
    Play play;
    const Game& game;
    ScoreDice scores;
    Sums* flows = nullptr;
    bool needs_start = false;
  };

  struct Choice {
    const Habit* habit = nullptr;
    Amount weight_so_far = 0;
  };

  const Habit& choose();
  bool play_despite(const Habit& chosen, const Error& refusal);
  Refusal play_run(const Habit& habit);
  Refusal start(Draft& draft, const Game& game, std::span<const Stack> boosters);
  void finish(Draft& draft, const Habit& habit, bool is_won);
  [[noreturn]] void give_up(const Game& game, Amount score, const Error& refusal) const;
  Amount choose_level(const Draft& draft, const Game& game);
  std::span<const Stack> choose_boosters(const Play& play);
  bool struggle(Draft& draft, const Habit& habit);
  bool goes_on(Draft& draft, const Habit& habit);
  void note_lack(const Error& refusal);

  Actor& actor_;
  Errands& errands_;
  std::vector<Habit> habits_;
  bool has_even_weights_ = true;
  std::vector<Choice> choices_;
  std::vector<const Habit*> locked_;
  OpenRun run_;
  Bundle boosters_;
  std::optional<Duration> next_chance_;
  Amount runs_ = 0;
};

}  // namespace coffer::balance
