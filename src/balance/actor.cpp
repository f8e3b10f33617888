#include "balance/actor.hpp"

#include "rules/exchange.hpp"
#include "rules/holdings.hpp"
#include "rules/rolls.hpp"
#include "rules/shop.hpp"
#include "rules/squad.hpp"
#include "rules/upkeep.hpp"

namespace coffer::balance {

Actor::Actor(const Rulebook& book, Recorder& recorder, std::vector<Request>* requests)
    : book_(book),
      recorder_(recorder),
      requests_(requests),
      purses_(book.currencies.size()),
      purses_by_name_(book.names.size()) {
  Purse* next = purses_.data();
  for (const Currency& currency : book.currencies) {
    purses_by_name_[index_of(currency.id)] = next++;
  }
}

void Actor::begin(Amount number, std::uint64_t seed, Instant first_day) {
  draft_.reset();
  player_ = {};
  name_ = "player-" + std::to_string(number);
  draft_.emplace(book_, player_, effects_, Occasion{first_day, seed_for(name_, seed)});
  at_hand_.assign(book_.names.size(), {});
  draft_->keep_at_hand(at_hand_);
  first_session_.reset();
  played_ = {};
  for (std::size_t index = 0; index < purses_.size(); ++index) {
    purses_[index] = {index};
  }
  dawns_.assign(book_.currencies.size(), {});
  reached_.assign(recorder_.milestone_count(), false);
  act(flows_of({}), [](Draft& draft) {
    settle(draft);
    return Refusal();
  });
  mention([] { return Enroll{}; });
}

void Actor::begin_day(const Dice& dice) {
  dice_ = dice;
  played_by_dawn_ = played_;
  locked_out_ = {};
}

void Actor::begin_session(Instant start) {
  idle_until(start);
  first_session_ = first_session_.value_or(now());
}

[[gnu::flatten]] void Actor::end_day(Amount index, Instant end) {
  idle_until(end);
  const Draft& draft = look();
  Day& day = recorder_.day(index);
  std::size_t place = 0;
  for (const Currency& currency : book_.currencies) {
    const Dawn dusk{held(draft, currency.id), purses_[place].sums.gained(), purses_[place].sums.lost()};
    const Dawn dawn = std::exchange(dawns_[place], dusk);
    const Amount spent = dusk.spent - dawn.spent;
    const Amount earned = std::max<Amount>(dusk.balance - dawn.balance + spent, 0);
    if (const Amount regenerated = earned - (dusk.earned - dawn.earned); currency.regen && regenerated > 0) {
      flows_of({Sort::currency, currency.id})[place].add(regenerated);
    }
    CurrencyDay& into = day.currencies[place++];
    recorder_.sample(into.balance, dusk.balance);
    recorder_.sample(into.earned, earned);
    recorder_.sample(into.spent, spent);
  }
  recorder_.sample(day.played, (played_ - played_by_dawn_).count());
  recorder_.sample(day.locked_out, locked_out_.count());
  recorder_.sample(day.power, book_.pet_kinds.empty() ? 0 : power_of(squad_of(draft)));
}

[[gnu::flatten, gnu::noinline]] Refusal Actor::buy(Purpose ware) {
  Refusal refusal = act(flows_of(ware), [&](Draft& draft) { return buy_ware(draft, ware.id, 1); });
  if (!refusal) {
    mention([&] { return Buy{book_.names[ware.id]}; });
  }
  return refusal;
}

Refusal Actor::send(Purpose purpose, const Command& command) {
  Refusal refusal = act(flows_of(purpose), [&](Draft& draft) { return apply_any(draft, command); });
  if (!refusal) {
    mention([&] { return command; });
  }
  return refusal;
}

[[gnu::flatten]] void Actor::be_paid(Sums* flows, Stack reward, Instant earned_at) {
  act(flows, [&](Draft& draft) {
    pay_out(draft, reward, {earned_at});
    return Refusal();
  });
}

void Actor::reach(Name id, bool is_zone) {
  const std::size_t index = recorder_.milestone_of(id, is_zone);
  if (!reached_[index]) {
    reached_[index] = true;
    Milestone& milestone = recorder_.milestone(index);
    recorder_.sample(milestone.play_time, played_.count());
    recorder_.sample(milestone.elapsed, (now() - first_session_.value_or(now())).count());
    recorder_.sample(milestone.spent, purses_.empty() ? 0 : purses_.front().sums.lost());
  }
}

void Actor::want_nothing() {
  for (Purse& each : purses_) {
    each.wanted = too_much;
  }
}

[[gnu::noinline]] void Actor::observe_first(Key key) {
  if (key.kind() == Kind::item || key.kind() == Kind::bought) {
    reach(key.name());
    is_tempted_ = true;
  } else if (key.kind() == Kind::indexed) {
    reach(book_.pet_kinds.find(key.name())->id);
  }
}

[[gnu::noinline]] void Actor::add_request(const std::function<Command()>& describe) {
  Command command = describe();
  requests_->push_back({has_player(command) ? name_ : "", std::move(command), {.at = now()}});
}

}  // namespace coffer::balance
