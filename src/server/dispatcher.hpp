// Gathers everyone's commands into batches, runs them one at a time, and ticks the worlds.
#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "core/time.hpp"
#include "engine/host.hpp"
#include "server/log.hpp"
#include "server/metrics.hpp"
#include "server/options.hpp"
#include "store/thread_worker.hpp"

namespace coffer::server {

class Dispatcher {
 public:
  using Done = std::function<void(std::span<const Result<Reply>>)>;

  Dispatcher(Host& host, Post post, Metrics& metrics, Log& log)
      : host_(host), post_(std::move(post)), metrics_(metrics), log_(log) {}

  /// Adds a request to the call that is being made, as `Batch::add` does. `submit` or `withdraw` must follow.
  std::pair<Request&, Refusal&> add();

  /// Notes that the request added last has no op to be counted under.
  void note_unknown_op();

  /// Ends the call, which may have no requests. `done` gets their replies later, in the order of the calls.
  void submit(std::size_t weight, Done done);

  /// Ends the call, and drops its requests.
  void withdraw();

  /// Makes a call of one request of the server's own.
  void submit(Request request, std::function<void(const Result<Reply>&)> done);

  /// Runs `chore` when no batch is under way.
  void between_batches(std::function<void()> chore);

  /// Asks for a batch even without requests: a tick is due, or a subscriber is new.
  void wake();

  /// Called when a batch has been answered.
  std::function<void(const Batch&)> after_batch;

  [[nodiscard]] bool is_full() const;
  [[nodiscard]] bool is_idle() const { return !is_busy_; }
  [[nodiscard]] bool is_store_failing() const;

 private:
  struct Call {
    std::size_t count = 0;
    Done done;
  };

  struct Round {
    Batch batch;
    std::vector<Call> calls;
    std::vector<std::size_t> unknown_ops;  ///< The places of such requests, in order.
    std::size_t weight = 0;
    std::chrono::duration<double> took{};
  };

  Round& round_with_room();
  void gather(std::size_t seen, int turns);
  void start();
  void prepare();
  void run();
  void finish();
  void answer_calls();
  void note_failure(const Error& failure);

  Host& host_;
  Post post_;
  Metrics& metrics_;
  Log& log_;

  std::deque<Round> waiting_;
  std::size_t waiting_commands_ = 0;
  std::size_t added_ = 0;  ///< The requests of the call that is being made, which end the last round.
  std::vector<std::function<void()>> chores_;
  Round running_;
  Round spare_;            ///< The last one, emptied and kept for its capacity.
  bool is_busy_ = false;   ///< From `wake` until the batch has been answered.
  bool is_woken_ = false;  ///< Whether another must follow.
  bool is_slow_ = false;
  Instant last_tick_ = tick_start(system_time());
  Clock::time_point last_failure_{};
  Clock::time_point last_logged_{};
  storage::ThreadWorker worker_;
};

}  // namespace coffer::server
