// The game's side of the pipeline: queues, the worker's turns, and calls back into the game.
#include "coffer/engine.hpp"

#include "core/guard.hpp"
#include "engine/audience.hpp"
#include "engine/pipeline.hpp"
#include "game/dispatch.hpp"
#include "game/request.hpp"

namespace coffer {

using Callback = std::function<void(Result<Reply>)>;

class Engine::Inner {
 public:
  Inner(Economy economy, Settings settings)
      : economy_(std::move(economy)),
        settings_(std::move(settings)),
        pipeline_(economy_.rulebook(), settings_) {}

  Inner(const Inner&) = delete;
  Inner& operator=(const Inner&) = delete;

  ~Inner() {
    attempt([&] { finish_submitted(); });
  }

  std::vector<Result<Reply>> run_all(std::vector<Request> requests) {
    finish_submitted();
    Errand errand{{std::move(requests)}};
    const Instant at = now();
    for (Request& request : errand.batch.requests) {
      request.options.at = request.options.at.value_or(at);
    }
    run_here(errand);
    deliver();
    return std::move(errand.batch.replies);
  }

  void submit(Request request, Callback done) {
    const Instant at = now();
    request.options.at = request.options.at.value_or(at);
    waiting_.since = std::min(waiting_.since, at);
    waiting_.callbacks.resize(waiting_.batch.requests.size() + 1);
    waiting_.callbacks.back() = std::move(done);
    waiting_.batch.requests.push_back(std::move(request));
  }

  void poll() {
    land_if_done();
    if (!is_flying_ && has_work()) {
      take_off();
      land_if_done();
    }
    // Subscribers' time waits for commands under way, or a heart could arrive both before and after one.
    audience_.poll(std::min({now(), waiting_.since, is_flying_ ? flying_.since : Instant::max()}),
                   has_focus_);
    deliver();
  }

  void flush() {
    do {
      finish_submitted();
      audience_.poll(now(), has_focus_);
      deliver();
    } while (!waiting_.batch.requests.empty());
  }

  Subscription subscribe(Topic topic, Listener listener) {
    return Subscription(audience_.add(std::move(topic), std::move(listener)));
  }

  void set_focus(bool has_focus) { has_focus_ = has_focus; }

 private:
  /// A batch, with a callback for each request if they were submitted.
  struct Errand {
    Batch batch;
    std::vector<Callback> callbacks;
    Instant since = Instant::max();  ///< When the first was submitted.
  };

  [[nodiscard]] Instant now() const {
    return settings_.clock ? settings_.clock()
                           : std::chrono::floor<Duration>(std::chrono::system_clock::now());
  }

  [[nodiscard]] bool has_work() const {
    return !waiting_.batch.requests.empty() || audience_.needs_snapshots();
  }

  void run_here(Errand& errand) {
    audience_.prepare(errand.batch);
    pipeline_.run(errand.batch);
    report(errand);
  }

  /// From here until it lands, the pipeline and `flying_` are the worker's alone.
  void take_off() {
    flying_ = std::exchange(waiting_, {});
    audience_.prepare(flying_.batch);
    const auto task = [this] { attempt([&] { pipeline_.run(flying_.batch); }); };
    if (attempt([&] { pipeline_.worker().start(task); })) {
      task();  // The system has no thread to spare, and a slow frame is better than a lost command.
    }
    is_flying_ = true;
  }

  void land_if_done() {
    if (is_flying_ && pipeline_.worker().is_done()) {
      is_flying_ = false;
      report(flying_);
    }
  }

  void finish_submitted() {
    if (is_flying_) {
      pipeline_.worker().wait();
      land_if_done();
    }
    if (has_work()) {
      Errand errand = std::exchange(waiting_, {});
      run_here(errand);
    }
  }

  /// Queues each request's events, then its callback.
  void report(Errand& errand) {
    Batch& batch = errand.batch;
    audience_.absorb(batch, now());
    for (std::size_t index = 0; index < batch.replies.size(); ++index) {
      Result<Reply>& reply = batch.replies[index];
      const Outcome* outcome = reply ? outcome_of(*reply) : nullptr;
      if (outcome != nullptr && !outcome->replayed && !batch.requests[index].options.preview) {
        audience_.announce(outcome->events);
      }
      if (index < errand.callbacks.size() && errand.callbacks[index]) {
        deliveries_.emplace_back([done = std::move(errand.callbacks[index]),
                                  reply = std::move(reply)]() mutable { done(std::move(reply)); });
      }
    }
    if (std::exchange(generation_, batch.generation) != batch.generation) {
      audience_.start_over();
    }
  }

  void deliver() {
    if (std::exchange(is_delivering_, true)) {
      return;  // A call further up the stack is at it, and keeps the order.
    }
    for (; !deliveries_.empty(); deliveries_.pop_front()) {
      attempt([&] { deliveries_.front()(); });
    }
    is_delivering_ = false;
  }

  Economy economy_;
  Settings settings_;
  Pipeline pipeline_;
  Deliveries deliveries_;
  Audience audience_{economy_.rulebook(), deliveries_};
  Errand waiting_;
  Errand flying_;
  std::uint64_t generation_ = pipeline_.generation();
  bool is_flying_ = false;
  bool is_delivering_ = false;
  bool has_focus_ = true;
};

namespace {

/// Calls `action` with an engine that stays alive even if a callback destroys its handle.
template <class Inner, class Action>
Refusal with(std::shared_ptr<Inner> inner,
             Action&& action) noexcept {  // NOLINT(performance-unnecessary-value-param)
  return guarded([&]() -> Refusal {
    if (!inner) {
      return Error{Code::bad_request, "this engine was moved from"};
    }
    action(*inner);
    return {};
  });
}

}  // namespace

Subscription& Subscription::operator=(Subscription&& other) noexcept {
  if (this != &other) {
    end();
    subscriber_ = std::move(other.subscriber_);
  }
  return *this;
}

void Subscription::end() noexcept {
  if (const std::shared_ptr<Subscriber> subscriber = std::move(subscriber_)) {
    subscriber->is_active = false;
  }
}

Engine::Engine(std::shared_ptr<Inner> inner) : inner_(std::move(inner)) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Result<Engine> Engine::open(const Economy& economy, Settings settings) noexcept {
  return guarded(
      [&]() -> Result<Engine> { return Engine(std::make_shared<Inner>(economy, std::move(settings))); });
}

Result<Reply> Engine::run(Request request) noexcept {
  return guarded([&]() -> Result<Reply> {
    std::vector<Request> one;
    one.push_back(std::move(request));
    return std::move(run_all(std::move(one)).at(0));
  });
}

std::vector<Result<Reply>> Engine::run_all(std::vector<Request> requests) noexcept {
  const std::size_t count = requests.size();
  std::vector<Result<Reply>> replies;
  if (Refusal failure = with(inner_, [&](Inner& inner) { replies = inner.run_all(std::move(requests)); })) {
    attempt([&] { replies.assign(count, *failure); });
  }
  return replies;
}

void Engine::submit(Request request, Callback done) noexcept {
  with(inner_, [&](Inner& inner) { inner.submit(std::move(request), std::move(done)); });
}

void Engine::poll() noexcept {
  with(inner_, [](Inner& inner) { inner.poll(); });
}

void Engine::flush() noexcept {
  with(inner_, [](Inner& inner) { inner.flush(); });
}

Result<Subscription> Engine::subscribe(Topic topic, Listener listener) noexcept {
  return guarded([&]() -> Result<Subscription> {
    Refusal refusal = topic.player.empty() && !topic.world.empty() ? Refusal() : check_player(topic.player);
    Subscription subscription;
    if (!refusal) {
      refusal = with(inner_, [&](Inner& inner) {
        subscription = inner.subscribe(std::move(topic), std::move(listener));
      });
    }
    return refusal ? Result<Subscription>(*refusal) : Result<Subscription>(std::move(subscription));
  });
}

void Engine::set_focus(bool has_focus) noexcept {
  with(inner_, [&](Inner& inner) { inner.set_focus(has_focus); });
}

}  // namespace coffer
