// Who hears what. It keeps a copy of each watched player, so that polling never touches the store.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "coffer/engine.hpp"
#include "engine/batch.hpp"
#include "rules/draft.hpp"

namespace coffer {

struct Subscriber {
  Topic topic;
  Listener listener;
  std::function<void(const PlayerState&)> greeter{};  ///< If set, it starts with this in place of balances.
  bool is_active = true;
  bool has_started = false;  ///< Whether it has had its first balances.
  Instant last_timers{};
};

/// Calls into the game, in order. One that causes more only adds to the queue.
using Deliveries = std::deque<std::function<void()>>;

class Audience {
 public:
  /// `economy` may be replaced, if `start_over` follows.
  Audience(const Economy& economy, Deliveries& deliveries) : economy_(economy), deliveries_(deliveries) {}

  Subscription add(Subscriber newcomer);

  /// Whether a subscriber waits for a batch to bring a copy of its player.
  [[nodiscard]] bool needs_snapshots() const { return !unseen_.empty(); }

  /// Asks a batch that is about to run for what subscribers need.
  void prepare(Batch& batch);

  /// Takes in a finished batch's snapshots, updates and news. Its replies follow through `announce`.
  void absorb(Batch& batch, Instant now);

  void announce(const std::vector<Event>& events);

  /// Starts every player's subscribers afresh, as their copies may be wrong.
  void start_over();

  /// Announces what has regenerated, and the timers that are due.
  void poll(Instant now, bool has_focus);

 private:
  using Subscribers = std::vector<std::shared_ptr<Subscriber>>;

  struct Watched {
    Subscribers subscribers;
    Player copy;
    std::map<std::string, Amount, std::less<>>
        shown;                     ///< What they last heard of each regenerating currency.
    std::set<std::string> boosts;  ///< Those that they know to be running.

    void forget();
  };

  void apply(const std::vector<Update>& updates);
  void start(const std::string& player, Watched& watched, Instant now);
  void show(const std::string& player, Watched& watched, const std::string& currency, Amount balance);
  void show_regeneration(const std::string& player, Watched& watched, const Draft& draft);
  void show_boosts(const std::string& player, Watched& watched, const Draft& draft);
  void announce_to_player(const std::string& player, const Event& event);
  void send(const std::shared_ptr<Subscriber>& subscriber, Event event);
  void send_to_started(const Subscribers& subscribers, const Event& event);
  void drop_ended();

  [[nodiscard]] const Rulebook& book() const { return economy_.rulebook(); }

  const Economy& economy_;
  Deliveries& deliveries_;
  std::map<std::string, Watched> players_;
  std::map<std::string, Subscribers> worlds_;
  std::vector<std::string> unseen_;
  std::set<std::string> postponed_;  ///< Unseen too, but not to be asked for just yet.
  Instant postponed_at_{};
  std::vector<std::string> unwatched_;
  Effects scratch_;
};

}  // namespace coffer
