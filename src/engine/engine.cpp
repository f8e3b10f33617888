// The game's side of the pipeline: queues, the worker's turns, and calls back into the game.
#include "coffer/engine.hpp"

#include "core/guard.hpp"
#include "engine/host.hpp"
#include "game/request.hpp"

namespace coffer {

using Callback = std::function<void(Result<Reply>)>;

class Engine::Inner {
 public:
  Inner(const Economy& economy, Settings settings)
      : settings_(std::move(settings)), host_(economy, settings_) {}

  Inner(const Inner&) = delete;
  Inner& operator=(const Inner&) = delete;

  ~Inner() {
    attempt([&] { finish_submitted(); });
  }

  Result<Reply> run(Request&& request) {
    finish_submitted();
    blocking_.batch.clear();
    blocking_.batch.requests.push_back(std::move(request));
    run_here(blocking_);
    Result<Reply> reply = std::move(blocking_.batch.replies.front());
    host_.deliver();
    return reply;
  }

  std::vector<Result<Reply>> run_all(std::vector<Request> requests) {
    finish_submitted();
    blocking_ = {{.requests = std::move(requests)}};
    run_here(blocking_);
    std::vector<Result<Reply>> replies = std::move(std::exchange(blocking_, {}).batch.replies);
    host_.deliver();
    return replies;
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
    host_.audience().poll(std::min({now(), waiting_.since, is_flying_ ? flying_.since : Instant::max()}),
                          has_focus_);
    host_.deliver();
  }

  void flush() {
    do {
      finish_submitted();
      host_.audience().poll(now(), has_focus_);
      host_.deliver();
    } while (!waiting_.batch.requests.empty());
  }

  Subscription subscribe(Topic topic, Listener listener) {
    return host_.audience().add({std::move(topic), std::move(listener)});
  }

  void reload(const Economy& economy) {
    finish_submitted();
    host_.reload(economy);
  }

  void set_focus(bool has_focus) { has_focus_ = has_focus; }

 private:
  /// A batch, with a callback for each request if they were submitted.
  struct Errand {
    Batch batch;
    std::vector<Callback> callbacks;
    Instant since = Instant::max();  ///< When the first was submitted.
  };

  [[nodiscard]] Instant now() const { return settings_.clock ? settings_.clock() : system_time(); }

  [[nodiscard]] bool has_work() const {
    return !waiting_.batch.requests.empty() || host_.audience().needs_snapshots();
  }

  void run_here(Errand& errand) {
    errand.batch.stamp(now());
    host_.prepare(errand.batch);
    host_.run(errand.batch);
    report(errand);
  }

  /// From here until it lands, the pipeline and `flying_` are the worker's alone.
  void take_off() {
    flying_ = std::exchange(waiting_, {});
    flying_.batch.stamp(now());
    host_.prepare(flying_.batch);
    const auto task = [this] { attempt([&] { host_.run(flying_.batch); }); };
    if (attempt([&] { host_.worker().start(task); })) {
      task();  // The system has no thread to spare, and a slow frame is better than a lost command.
    }
    is_flying_ = true;
  }

  void land_if_done() {
    if (is_flying_ && host_.worker().is_done()) {
      is_flying_ = false;
      report(flying_);
    }
  }

  void finish_submitted() {
    if (is_flying_) {
      host_.worker().wait();
      land_if_done();
    }
    if (has_work()) {
      Errand errand = std::exchange(waiting_, {});
      run_here(errand);
    }
  }

  /// Queues each request's events, then its callback.
  void report(Errand& errand) {
    host_.report(errand.batch, now(), [&](std::size_t index) {
      if (index < errand.callbacks.size() && errand.callbacks[index]) {
        host_.queue([done = std::move(errand.callbacks[index]),
                     reply = std::move(errand.batch.replies[index])]() mutable { done(std::move(reply)); });
      }
    });
  }

  Settings settings_;
  Host host_;
  Errand blocking_;  ///< Kept for its capacity. Its replies leave it before any listener can run another.
  Errand waiting_;
  Errand flying_;
  bool is_flying_ = false;
  bool has_focus_ = true;
};

namespace {

Error moved_from() {
  return {Code::bad_request, "this engine was moved from"};
}

/// Calls `action` with an engine that stays alive even if a callback destroys its handle.
template <class Inner, class Action>
Refusal with(std::shared_ptr<Inner> inner,
             Action&& action) noexcept {  // NOLINT(performance-unnecessary-value-param)
  return guarded([&]() -> Refusal {
    if (!inner) {
      return moved_from();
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
    const std::shared_ptr<Inner> alive = inner_;
    return alive ? alive->run(std::move(request)) : moved_from();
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

void Engine::reload(const Economy& economy) noexcept {
  with(inner_, [&](Inner& inner) { inner.reload(economy); });
}

void Engine::set_focus(bool has_focus) noexcept {
  with(inner_, [&](Inner& inner) { inner.set_focus(has_focus); });
}

}  // namespace coffer
