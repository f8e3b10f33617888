#include "engine/audience.hpp"

#include "rules/boosts.hpp"
#include "rules/holdings.hpp"
#include "rules/state.hpp"
#include "rules/upkeep.hpp"

namespace coffer {
namespace {

/// Asking for a snapshot starts a batch, so a damaged player's subscribers must not ask without pause.
constexpr std::chrono::seconds snapshot_retry_interval{1};

/// Once in each second of the clock, so that countdowns neither drift nor skip.
bool are_timers_due(const Subscriber& subscriber, Instant now) {
  using std::chrono::floor;
  using std::chrono::seconds;
  return subscriber.topic.timers && subscriber.has_started &&
         floor<seconds>(now) != floor<seconds>(subscriber.last_timers);
}

}  // namespace

Subscription Audience::add(Subscriber newcomer) {
  auto subscriber = std::make_shared<Subscriber>(std::move(newcomer));
  if (const std::string& player = subscriber->topic.player; !player.empty()) {
    players_[player].subscribers.push_back(subscriber);
    unseen_.push_back(player);
  }
  if (const std::string& world = subscriber->topic.world; !world.empty()) {
    worlds_[world].push_back(subscriber);
  }
  return Subscription(std::move(subscriber));
}

void Audience::prepare(Batch& batch) {
  if (unseen_.empty() && unwatched_.empty()) {
    return;
  }
  for (std::string& player : std::exchange(unseen_, {})) {
    if (players_.contains(player)) {
      batch.snapshots.push_back({std::move(player)});
    }
  }
  batch.unwatched = std::exchange(unwatched_, {});
}

void Audience::absorb(Batch& batch, Instant now) {
  if (batch.failure) {
    return;
  }
  if (!batch.postponed.empty()) {
    postponed_.insert(batch.postponed.begin(), batch.postponed.end());
    postponed_at_ = batch.now;
  }
  apply(batch.missed);
  for (Snapshot& snapshot : batch.snapshots) {
    if (const auto watched = players_.find(snapshot.player); watched != players_.end()) {
      if (snapshot.follows_gap) {
        watched->second.forget();
      }
      watched->second.copy = std::move(snapshot.copy);
      start(snapshot.player, watched->second, now);
    }
  }
  apply(batch.updates);
  announce(batch.news);
}

void Audience::apply(const std::vector<Update>& updates) {
  for (const Update& update : updates) {
    if (const auto watched = players_.find(update.player); watched != players_.end()) {
      for (const Change& change : update.changes) {
        watched->second.copy.facts.exchange(change.key, change.after);
      }
      announce(update.events);
    }
  }
}

void Audience::announce(const std::vector<Event>& events) {
  if (players_.empty() && worlds_.empty()) {
    return;
  }
  for (const Event& event : events) {
    std::visit(
        [&](const auto& any) {
          if constexpr (requires { any.player; }) {
            announce_to_player(any.player, event);
          } else if (const auto world = worlds_.find(any.world); world != worlds_.end()) {
            for (const auto& subscriber : world->second) {
              send(subscriber, event);
            }
          }
        },
        event);
  }
}

void Audience::start_over() {
  unseen_.clear();
  postponed_.clear();
  for (auto& [player, watched] : players_) {
    unseen_.push_back(player);
    watched.forget();
  }
}

void Audience::Watched::forget() {
  shown.clear();
  boosts.clear();
  for (const auto& subscriber : subscribers) {
    subscriber->has_started = false;
  }
}

void Audience::poll(Instant now, bool has_focus) {
  drop_ended();
  if (!postponed_.empty() && std::chrono::abs(now - postponed_at_) >= snapshot_retry_interval) {
    std::ranges::copy(std::exchange(postponed_, {}), std::back_inserter(unseen_));
  }
  for (auto& [player, watched] : players_) {
    if (!watched.subscribers.front()->has_started) {
      continue;
    }
    Draft draft(book(), watched.copy, scratch_, {now});
    settle(draft);
    show_regeneration(player, watched, draft);
    show_boosts(player, watched, draft);
    for (const auto& subscriber : watched.subscribers) {
      if (has_focus && are_timers_due(*subscriber, now)) {
        subscriber->last_timers = now;
        Timers timers{{}, player};
        add_countdowns(draft, timers);
        send(subscriber, std::move(timers));
      }
    }
  }
}

void Audience::start(const std::string& player, Watched& watched, Instant now) {
  Draft draft(book(), watched.copy, scratch_, {now});
  settle(draft);
  show_regeneration(player, watched, draft);
  show_boosts(player, watched, draft);
  for (const auto& subscriber : watched.subscribers) {
    if (std::exchange(subscriber->has_started, true)) {
      continue;
    }
    if (subscriber->greeter) {
      deliveries_.emplace_back([subscriber, state = *view(draft, State{})] {
        if (subscriber->is_active) {
          subscriber->greeter(state);
        }
      });
      continue;
    }
    for (const Currency& currency : book().currencies) {
      send(subscriber, BalanceSet{player, book().names[currency.id], held(draft, currency.id)});
    }
  }
}

/// Brings subscribers to `balance`. It can be lower only when the clock was set back.
void Audience::show(const std::string& player, Watched& watched, const std::string& currency,
                    Amount balance) {
  const Amount previous = std::exchange(watched.shown.try_emplace(currency, balance).first->second, balance);
  if (balance > previous) {
    send_to_started(watched.subscribers, BalanceChanged{player, currency, balance, previous, "regen"});
  } else if (balance < previous) {
    send_to_started(watched.subscribers, BalanceSet{player, currency, balance});
  }
}

void Audience::show_regeneration(const std::string& player, Watched& watched, const Draft& draft) {
  for (const Currency& currency : book().currencies) {
    if (currency.regen) {
      show(player, watched, book().names[currency.id], held(draft, currency.id));
    }
  }
}

void Audience::show_boosts(const std::string& player, Watched& watched, const Draft& draft) {
  for (const Boost& boost : book().boosts) {
    const std::string& id = book().names[boost.id];
    if (draft.wait_for({Kind::boost_ends, boost.id}) > Duration{}) {
      watched.boosts.insert(id);
    } else if (watched.boosts.erase(id) > 0) {
      send_to_started(watched.subscribers, BoostEnded{player, id});
      if (boost.power > whole) {
        send_to_started(watched.subscribers, PowerChanged{player, power_of(draft)});
      }
    }
  }
}

void Audience::announce_to_player(const std::string& player, const Event& event) {
  const auto found = players_.find(player);
  if (found == players_.end()) {
    return;
  }
  Watched& watched = found->second;
  const auto* changed = std::get_if<BalanceChanged>(&event);
  if (changed != nullptr && watched.shown.contains(changed->currency)) {
    show(player, watched, changed->currency, changed->previous);
    watched.shown[changed->currency] = changed->balance;
  }
  const auto* set = std::get_if<BalanceSet>(&event);
  if (set != nullptr && watched.shown.contains(set->currency)) {
    watched.shown[set->currency] = set->balance;
  }
  if (const auto* started = std::get_if<BoostStarted>(&event)) {
    watched.boosts.insert(started->boost);
  }
  send_to_started(watched.subscribers, event);
}

void Audience::send(const std::shared_ptr<Subscriber>& subscriber, Event event) {
  deliveries_.emplace_back([subscriber, event = std::move(event)] {
    if (subscriber->is_active) {
      subscriber->listener(event);
    }
  });
}

void Audience::send_to_started(const Subscribers& subscribers, const Event& event) {
  for (const auto& subscriber : subscribers) {
    if (subscriber->has_started) {
      send(subscriber, event);
    }
  }
}

void Audience::drop_ended() {
  const auto is_deserted = [](Subscribers& subscribers) {
    std::erase_if(subscribers, [](const auto& subscriber) { return !subscriber->is_active; });
    return subscribers.empty();
  };
  for (auto each = players_.begin(); each != players_.end();) {
    if (is_deserted(each->second.subscribers)) {
      unwatched_.push_back(each->first);
      each = players_.erase(each);
    } else {
      ++each;
    }
  }
  for (auto each = worlds_.begin(); each != worlds_.end();) {
    each = is_deserted(each->second) ? worlds_.erase(each) : std::next(each);
  }
}

}  // namespace coffer
