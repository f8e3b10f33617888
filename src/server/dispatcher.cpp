#include "server/dispatcher.hpp"

namespace coffer::server {
namespace {

constexpr std::size_t batch_weight = 2048;
constexpr std::size_t most_waiting = 100'000;

/// How often the network may bring more before a batch starts. A fuller batch shares its commit more widely.
constexpr int gathering_turns = 8;

/// After a batch that took this long, the next runs on another thread, and the network is served
/// meanwhile. Below it, the hand-over costs more than it saves.
constexpr std::chrono::milliseconds slow_batch{20};

constexpr std::chrono::seconds failure_memory{2};

}  // namespace

std::pair<Request&, Refusal&> Dispatcher::add() {
  Batch& batch = round_with_room().batch;
  Request& request = batch.add();
  ++added_;
  return {request, batch.faults.back()};
}

void Dispatcher::note_unknown_op() {
  Round& round = waiting_.back();
  round.unknown_ops.push_back(round.batch.requests.size() - 1);
}

void Dispatcher::submit(std::size_t weight, Done done) {
  Round& round = round_with_room();
  round.weight += weight;
  round.calls.push_back({added_, std::move(done)});
  waiting_commands_ += std::exchange(added_, 0);
  wake();
}

void Dispatcher::withdraw() {
  Round& round = round_with_room();
  const std::size_t kept = round.batch.requests.size() - std::exchange(added_, 0);
  round.batch.requests.resize(kept);
  round.batch.faults.resize(kept);
  round.unknown_ops.erase(std::ranges::lower_bound(round.unknown_ops, kept), round.unknown_ops.end());
}

void Dispatcher::submit(Request request, std::function<void(const Result<Reply>&)> done) {
  add().first = std::move(request);
  submit(1, [done = std::move(done)](std::span<const Result<Reply>> replies) { done(replies.front()); });
}

void Dispatcher::between_batches(std::function<void()> chore) {
  chores_.push_back(std::move(chore));
  wake();
}

void Dispatcher::wake() {
  is_woken_ = true;
  if (!std::exchange(is_busy_, true)) {
    post_([this] { gather(0, gathering_turns); });
  }
}

bool Dispatcher::is_full() const {
  return waiting_commands_ >= most_waiting;
}

bool Dispatcher::is_store_failing() const {
  return last_failure_ != Clock::time_point() && Clock::now() < last_failure_ + failure_memory;
}

Dispatcher::Round& Dispatcher::round_with_room() {
  if (waiting_.empty() || waiting_.back().weight >= batch_weight) {
    waiting_.push_back(std::exchange(spare_, {}));
  }
  return waiting_.back();
}

void Dispatcher::gather(std::size_t seen, int turns) {
  if (turns > 0 && waiting_commands_ > seen && waiting_.size() == 1) {
    post_([this, turns, count = static_cast<std::uint32_t>(waiting_commands_)] { gather(count, turns - 1); });
  } else {
    start();
  }
}

void Dispatcher::start() {
  for (const auto& chore : std::exchange(chores_, {})) {
    chore();
  }
  prepare();
  if (is_slow_ || !host_.begin_at_once()) {
    return worker_.start([this] {
      run();
      post_([this] {
        worker_.wait();
        finish();
      });
    });
  }
  run();
  finish();
}

void Dispatcher::prepare() {
  running_ = std::move(waiting_.empty() ? round_with_room() : waiting_.front());
  waiting_.pop_front();
  is_woken_ = !waiting_.empty();

  Batch& batch = running_.batch;
  waiting_commands_ -= batch.requests.size();
  batch.stamp(system_time(), true);
  if (std::exchange(last_tick_, tick_start(batch.now)) != tick_start(batch.now)) {
    batch.tick = batch.now;
  }
  batch.flows.emplace();
  host_.prepare(batch);
}

void Dispatcher::run() {
  const Clock::time_point started = Clock::now();
  host_.run(running_.batch);
  running_.took = Clock::now() - started;
}

void Dispatcher::finish() {
  const Batch& batch = running_.batch;
  metrics_.count_batch(batch, running_.unknown_ops, running_.took.count());
  if (batch.failure) {
    note_failure(*batch.failure);
  }
  answer_calls();
  if (batch.tick) {
    host_.audience().poll(batch.now, false);
  }
  host_.deliver();
  after_batch(batch);
  if (batch.tick && !batch.failure) {
    metrics_.count_tick(system_time() - tick_start(*batch.tick));
  }
  // While the store fails, subscribers wait for the next tick rather than ask without pause.
  const bool has_more = is_woken_ || (!batch.failure && host_.audience().needs_snapshots());
  is_slow_ = running_.took > slow_batch;
  running_.batch.clear();
  running_.calls.clear();
  spare_ = {std::move(running_.batch), std::move(running_.calls)};
  is_busy_ = false;
  if (has_more) {
    wake();
  }
}

/// Each call is answered after its own events, and before those of the next.
void Dispatcher::answer_calls() {
  const std::span<const Result<Reply>> replies = running_.batch.replies;
  auto call = running_.calls.begin();
  std::size_t first = 0;
  const auto answer_up_to = [&](std::size_t end) {
    for (; call != running_.calls.end() && first + call->count <= end; first += call++->count) {
      host_.deliver();
      call->done(replies.subspan(first, call->count));
    }
  };
  host_.report(running_.batch, running_.batch.now, [&](std::size_t index) { answer_up_to(index + 1); });
  answer_up_to(replies.size());
}

void Dispatcher::note_failure(const Error& failure) {
  last_failure_ = Clock::now();
  if (last_logged_ == Clock::time_point() || last_failure_ > last_logged_ + failure_memory) {
    last_logged_ = last_failure_;
    log_.write(Level::error, "store_failed", failure.message);
  }
}

}  // namespace coffer::server
