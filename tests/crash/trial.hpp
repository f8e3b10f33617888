// A game that plays a workload on a failing disk, and checks all that it is told against the tallies.
#pragma once

#include <optional>
#include <span>

#include <gtest/gtest.h>

#include "crash/workload.hpp"
#include "support/faulty_vfs.hpp"

namespace coffer::test {

class Trial {
 public:
  static constexpr const char* path = "game.db";

  Trial(std::span<const Step> steps, std::uint64_t seed) : steps_(steps), seed_(seed) {}

  /// Plays on, retrying what failed last time, until something fails. Whether it reached the end.
  /// On the way it closes the file once and is killed once, so those too can meet a fault.
  bool play() {
    for (; done_ < steps_.size(); ++done_) {
      if (!is_in_doubt_ && (done_ == steps_.size() / 3 || done_ == 2 * steps_.size() / 3)) {
        if (done_ > steps_.size() / 2) {
          disk.kill();
        }
        stop();
      }
      if ((!engine_ && !start()) || !attempt(steps_[done_])) {
        return false;
      }
    }
    return true;
  }

  /// Opens the engine, with a subscriber for each player and world. Whether it could.
  bool start() {
    Result<Engine> engine = Engine::open(mine_economy(), settings_for(path, seed_));
    if (!engine) {
      EXPECT_EQ(engine.error().code, Code::storage_failed) << engine.error().message;
      return false;
    }
    engine_.emplace(*std::move(engine));
    for (const std::string& player : players) {
      listen({.player = player});
    }
    for (const Step& step : steps_) {
      if (!step.world.empty()) {
        listen({.world = step.world});
      }
    }
    return true;
  }

  /// Ends the engine, and its worlds with it. Kill the disk first for a crash.
  void stop() {
    subscriptions_.clear();
    engine_.reset();
    unanswered_.clear();
  }

  /// Reads every player, and checks that the step in doubt is whole or absent, and stays as it was first
  /// seen. Whether they could be read.
  bool look() {
    const std::optional<Tally> seen = engine_ || start() ? read_tally() : std::nullopt;
    if (seen) {
      if (is_in_doubt_ && !is_whole_) {
        is_whole_ = *seen == steps_[done_].after;
      }
      EXPECT_EQ(*seen, settled());
    }
    check_subscribers();
    return seen.has_value();
  }

  /// Sends a finished step's ids again. Whether each was recognised.
  bool recognises(const Step& step) {
    const auto replies = engine_->run_all(with_ids(step));
    return std::ranges::all_of(replies,
                               [](const Result<Reply>& reply) { return reply && is_replay(*reply); });
  }

  /// What became of the step that failed, once `look` has seen it.
  [[nodiscard]] std::optional<bool> is_whole() const { return is_whole_; }

  FaultyVfs disk;

 private:
  static bool is_replay(const Reply& reply) {
    const auto* opened = std::get_if<Opened>(&reply);
    return opened != nullptr ? opened->replayed : std::get<Receipt>(reply).replayed;
  }

  static std::vector<Request> with_ids(const Step& step) {
    std::vector<Request> requests = step.requests;
    std::erase_if(requests, [](const Request& request) { return !request.options.id; });
    return requests;
  }

  /// A live engine is sent whatever it did not answer. A new one has lost its worlds, so the rock is broken
  /// again, unless its payout turned out to be kept.
  [[nodiscard]] std::vector<Request> requests_for(const Step& step) const {
    if (!unanswered_.empty()) {
      return unanswered_;
    }
    return is_whole_ == true ? with_ids(step) : step.requests;
  }

  bool attempt(const Step& step) {
    const std::vector<Request> requests = requests_for(step);
    const std::vector<Result<Reply>> replies = engine_->run_all(requests);
    is_in_doubt_ = !std::ranges::all_of(replies, &Result<Reply>::ok);
    unanswered_.clear();
    for (std::size_t index = 0; index < replies.size(); ++index) {
      check_reply(requests[index], replies[index]);
      if (!replies[index]) {
        unanswered_.push_back(requests[index]);
      }
    }
    const bool was_whole = std::exchange(is_whole_, std::nullopt).value_or(false);
    if (!step.world.empty() && !was_whole) {
      EXPECT_EQ(breaks_heard_[step.world], is_in_doubt_ ? 0 : 1);
    }
    check_subscribers(is_in_doubt_ ? step.before : step.after);
    return !is_in_doubt_;
  }

  void check_reply(const Request& request, const Result<Reply>& reply) const {
    if (!reply) {
      const Code code = reply.error().code;
      EXPECT_TRUE(code == Code::outcome_unknown || code == Code::storage_failed) << reply.error().message;
    } else if (is_in_doubt_) {
      EXPECT_TRUE(std::holds_alternative<Presence>(*reply) || std::holds_alternative<WorldOpened>(*reply))
          << "a reply showed part of a commit that failed";
    } else if (request.options.id) {
      EXPECT_EQ(is_replay(*reply), is_whole_.value_or(false)) << "id " << *request.options.id;
    }
  }

  std::optional<Tally> read_tally() {
    std::vector<Request> reads;
    for (const std::string& player : players) {
      reads.push_back({player, State{}});
      reads.push_back({player, History{.limit = 1}});
    }
    const std::vector<Result<Reply>> replies = engine_->run_all(reads);
    if (!std::ranges::all_of(replies, &Result<Reply>::ok)) {
      return std::nullopt;
    }
    Tally tally;
    for (std::size_t index = 0; index < reads.size(); index += 2) {
      auto& held = tally[reads[index].player];
      const auto& state = std::get<PlayerState>(*replies[index]);
      held.insert(state.balances.begin(), state.balances.end());
      held.insert(state.items.begin(), state.items.end());
      for (const StatementEntry& newest : std::get<Statement>(*replies[index + 1]).entries) {
        held["entries"] = newest.sequence;
      }
      std::erase_if(held, [](const auto& each) { return each.second == 0; });
    }
    return tally;
  }

  void listen(Topic topic) {
    subscriptions_.push_back(*engine_->subscribe(std::move(topic), [this](const Event& event) {
      if (const auto* changed = std::get_if<BalanceChanged>(&event)) {
        balances_heard_[changed->player][changed->currency] = changed->balance;
      } else if (const auto* set = std::get_if<BalanceSet>(&event)) {
        balances_heard_[set->player][set->currency] = set->balance;
      } else if (const auto* broken = std::get_if<BreakableBroken>(&event)) {
        ++breaks_heard_[broken->world];
      }
    }));
  }

  /// The latest balances that subscribers heard since the last check must be those of `tally`.
  void check_subscribers(const Tally& tally) {
    for (const auto& [player, balances] : std::exchange(balances_heard_, {})) {
      for (const auto& [currency, balance] : balances) {
        const auto& held = tally.at(player);
        EXPECT_EQ(balance, held.contains(currency) ? held.at(currency) : 0)
            << player << " heard of " << currency;
      }
    }
  }

  void check_subscribers() { check_subscribers(settled()); }

  [[nodiscard]] const Tally& settled() const {
    if (done_ == steps_.size()) {
      return steps_.back().after;
    }
    return is_whole_ == true ? steps_[done_].after : steps_[done_].before;
  }

  std::span<const Step> steps_;
  std::uint64_t seed_;
  std::size_t done_ = 0;      ///< How many steps were acknowledged.
  bool is_in_doubt_ = false;  ///< Whether the next step was sent, and failed.
  std::optional<bool> is_whole_;
  std::vector<Request> unanswered_;
  Tally balances_heard_;
  std::map<std::string, int> breaks_heard_;  ///< By world.
  std::optional<Engine> engine_;
  std::vector<Subscription> subscriptions_;
};

}  // namespace coffer::test
