// A player while one command works on them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/entry.hpp"
#include "core/facts.hpp"
#include "core/hints.hpp"
#include "core/time.hpp"
#include "economy/rulebook.hpp"

namespace coffer {

/// All that a rule may know from outside.
struct Occasion {
  Instant at{};
  std::uint64_t seed = 0;  ///< For the player's generator, if this is their first roll.
  bool is_preview = false;
  Caller caller = Caller::host;
};

/// The facts of one name that nearly every run touches.
struct alignas(32) AtHand {
  std::int64_t balance = 0;
  std::int64_t regen_due = 0;
  std::int64_t best = 0;
};

/// Rules read and set facts here. Each change is recorded, and all are undone unless `keep` is called, so a
/// refusal or a preview needs no clean-up and no copy of the player.
class Draft {
 public:
  /// Clears `effects`, and records into it.
  Draft(const Rulebook& book, Player& player, Effects& effects, Occasion occasion)
      : book_(book),
        player_(player),
        effects_(effects),
        occasion_(occasion),
        now_(std::max(occasion.at, to_instant(player.facts.get(Kind::last_change)))) {
    effects.changes.clear();
    effects.notes.clear();
    effects.writes.clear();
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {  // NOLINT(bugprone-exception-escape): it puts back only what there was room for.
    if (!is_kept_) {
      undo();
    }
  }

  [[nodiscard]] const Rulebook& book() const { return book_; }
  [[nodiscard]] const Facts& facts() const { return player_.facts; }
  [[nodiscard]] const Effects& effects() const { return effects_; }
  [[nodiscard]] const Occasion& occasion() const { return occasion_; }
  [[nodiscard]] const std::string& text(Name name) const { return book_.names[name]; }

  /// The player's time, which stands still while the clock is behind their last change.
  [[nodiscard]] Instant now() const { return now_; }

  [[nodiscard]] std::int64_t get(Key key) const {
    return is_at_hand(key) ? at_hand(key) : player_.facts.get(key);
  }

  /// How long until the moment that `key` holds.
  [[nodiscard]] Duration wait_for(Key key) const { return std::max(to_instant(get(key)) - now_, Duration{}); }

  void set(Key key, std::int64_t value, Cause cause = Cause::command) {
    const std::int64_t before = exchange(key, value);
    // The simulator has no use for these, and may leave them out of an undo: regeneration was due in any
    // case.
    if (cause == Cause::regen && is_at_hand(key)) {
      return;
    }
    if (mostly(before != value || cause == Cause::set)) {
      effects_.changes.emplace_back(key, before, value, cause);
    }
  }

  [[nodiscard]] const SavedData& data() const { return player_.data; }

  void write(Write write) {
    if (undo_.emplace_back(player_.data.apply(write)).value != write.value) {
      effects_.writes.push_back(std::move(write));
    }
  }

  /// Makes `wait_for(key)` count down from `wait`.
  void start_wait(Key key, Duration wait) { set(key, wait > Duration{} ? to_number(now_ + wait) : 0); }

  /// Whether chance has had a say, or would have outside a preview.
  [[nodiscard]] bool has_rolled() const { return has_rolled_; }
  void mark_rolled() { has_rolled_ = true; }

  /// Records something for the reply.
  void note(Key key, std::int64_t value) { effects_.notes.push_back({key, value}); }

  /// Moves the player's time. Only the clock rule does.
  void set_now(Instant now) { now_ = now; }

  // The simulator plays a player's whole life in one draft, with these four.

  /// Keeps a new player's busiest facts in `table`, by name, where they need no search. `facts` will lack
  /// them.
  void keep_at_hand(std::span<AtHand> table) { at_hand_ = table.data(); }

  /// Goes on to a later time.
  void move_on(Instant at) { now_ = occasion_.at = at; }

  /// Lets the changes so far stand, and forgets them.
  void forget() {
    effects_.changes.clear();
    effects_.notes.clear();
  }

  /// Takes back the changes that are not forgotten.
  void undo();

  [[nodiscard]] bool is_settled() const { return player_.is_settled; }

  /// Says that the facts now fit the economy file. That outlasts an undo only if it took no change.
  void mark_settled() {
    player_.is_settled = true;
    was_settled_ = effects_.changes.empty();
  }

  /// Lets the changes stand, as of now.
  void keep() {
    if (!effects_.changes.empty()) {
      set(Kind::last_change, to_number(now_));
    }
    is_kept_ = true;
  }

 private:
  [[nodiscard]] bool is_at_hand(Key key) const {
    const Kind kind = key.kind();
    return (kind == Kind::balance || kind == Kind::regen_due || kind == Kind::best) &&
           mostly(at_hand_ != nullptr);
  }

  [[nodiscard]] std::int64_t& at_hand(Key key) const {
    AtHand& facts = at_hand_[index_of(key.name())];
    if (key.kind() == Kind::best) {
      return facts.best;
    }
    return key.kind() == Kind::balance ? facts.balance : facts.regen_due;
  }

  std::int64_t exchange(Key key, std::int64_t value) {
    return is_at_hand(key) ? std::exchange(at_hand(key), value) : player_.facts.exchange(key, value);
  }

  const Rulebook& book_;
  Player& player_;
  Effects& effects_;
  Occasion occasion_;
  Instant now_;
  AtHand* at_hand_ = nullptr;
  std::vector<Write> undo_;
  bool was_settled_ = player_.is_settled;
  bool has_rolled_ = false;
  bool is_kept_ = false;
};

}  // namespace coffer
