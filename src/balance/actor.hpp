// One simulated player's holdings and clock. All that they do goes through the real rules here.
#pragma once

#include <functional>
#include <vector>

#include "balance/dice.hpp"
#include "balance/recorder.hpp"
#include "coffer/commands.hpp"
#include "game/dispatch.hpp"

namespace coffer::balance {

/// What a player has earned and spent of one currency.
struct Purse {
  std::size_t index = 0;  ///< Among the currencies.
  Sums sums{};            ///< Ever, apart from regeneration.
  Amount spent_on_loot = 0;
  Amount wanted = too_much;  ///< The balance at which they next go shopping.
};

class Actor {
 public:
  /// `requests`, if there is one, receives every command that was accepted.
  Actor(const Rulebook& book, Recorder& recorder, std::vector<Request>* requests);
  Actor(const Actor&) = delete;
  Actor& operator=(const Actor&) = delete;

  /// Becomes a new player. `seed` is the engine's.
  void begin(Amount number, std::uint64_t seed, Instant first_day);

  void begin_day(const Dice& dice);
  void begin_session(Instant start);
  void end_day(Amount index, Instant end);

  /// Runs `rules` on a draft, which stands unless they refuse. They `mention` the commands that they stand
  /// for.
  template <class Rules>
  Refusal act(Sums* flows, const Rules& rules) {
    Refusal refusal = rules(*draft_);
    refusal ? draft_->undo() : observe(flows);
    draft_->forget();
    return refusal;
  }

  /// For `act`.
  Sums* flows_of(Purpose purpose) { return recorder_.flows_of(purpose); }

  /// Buys one of an item or an offer.
  Refusal buy(Purpose ware);

  Refusal send(Purpose purpose, const Command& command);

  /// Receives their part of a breakable's reward.
  void be_paid(Sums* flows, Stack reward, Instant earned_at);

  /// Counts a command that an engine would have been sent. `command` makes it, if there is a trace.
  template <class Describe>
  void mention(const Describe& command) {
    ++commands_;
    if (requests_ != nullptr) [[unlikely]] {
      add_request(command);
    }
  }

  /// The player as of now, to read.
  [[nodiscard]] const Draft& look() const { return *draft_; }

  /// Notes the first time that the player gets to a milestone.
  void reach(Name id, bool is_zone = false);

  [[nodiscard]] bool has_reached(Name goods) const { return reached_[recorder_.milestone_of(goods)]; }

  void play_for(Duration length) {
    draft_->move_on(now() + length);
    played_ += length;
  }

  void be_locked_out_for(Duration length) {
    draft_->move_on(now() + length);
    locked_out_ += length;
  }

  /// Lets time pass, as when the rest of the group is not ready.
  void idle_until(Instant then) { draft_->move_on(std::max(now(), then)); }

  /// Whether a balance has risen to what is `wanted`, or a new item has arrived, since they last shopped.
  [[nodiscard]] bool is_tempted() const { return is_tempted_; }
  void end_shopping() { is_tempted_ = false; }

  [[nodiscard]] const Rulebook& book() const { return book_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Instant now() const { return draft_->now(); }
  [[nodiscard]] Amount commands() const { return commands_; }
  [[nodiscard]] Dice& dice() { return dice_; }

  /// The purse of a currency; null for anything else.
  Purse* purse(Name id) { return purses_by_name_[index_of(id)]; }

  void want_nothing();

 private:
  /// How things stood when the day began.
  struct Dawn {
    Amount balance = 0;
    Amount earned = 0;
    Amount spent = 0;
  };

  void observe(Sums* flows) {
    for (const Change& change : effects_.changes) {
      if (change.key.kind() == Kind::balance) [[likely]] {
        observe_balance(flows, change);
      } else if (change.before == 0 && change.key.kind() >= Kind::bought) {
        observe_first(change.key);
      }
    }
  }

  void observe_balance(Sums* flows, const Change& change) {
    Purse& changed = *purse(change.key.name());
    const Amount gain = change.after - change.before;
    is_tempted_ |= change.after >= changed.wanted;
    flows[changed.index].add(gain);
    changed.sums.add(gain);
  }

  void observe_first(Key key);
  void add_request(const std::function<Command()>& describe);

  const Rulebook& book_;
  Recorder& recorder_;
  std::vector<Request>* requests_;
  Player player_;
  Effects effects_;
  std::vector<AtHand> at_hand_;
  std::optional<Draft> draft_;
  std::string name_;
  Dice dice_{0, 0, 0};
  std::optional<Instant> first_session_;
  Duration played_{};
  Duration played_by_dawn_{};
  Duration locked_out_{};  ///< Today.
  std::vector<Purse> purses_;
  std::vector<Purse*> purses_by_name_;
  std::vector<Dawn> dawns_;
  std::vector<bool> reached_;
  bool is_tempted_ = false;
  Amount commands_ = 0;  ///< Of all the players that it has been.
};

}  // namespace coffer::balance
