// An engine that speaks JSON, and keeps its replies and events until they are polled.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "coffer/engine.hpp"
#include "core/codes.hpp"
#include "protocol/json_input.hpp"
#include "protocol/json_output.hpp"

namespace coffer::capi {

/// It stays where it is made, since the engine's callbacks point to it. Text that it returns lasts until the
/// next call.
class Session {
 public:
  Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Must succeed before any other call.
  Refusal open(const Economy& economy, std::string_view settings_json);

  Engine& engine() { return *engine_; }

  /// Holds the clock, or with -1 lets it go.
  Refusal set_time(std::int64_t milliseconds);

  /// The reply, which may be a refusal.
  std::string_view run(std::string_view command);

  /// The ticket that the reply will carry.
  Result<std::int64_t> submit(std::string_view command);

  /// The number that the events will carry.
  Result<std::int64_t> subscribe(std::string_view topic_json);

  Refusal unsubscribe(std::int64_t subscription);

  /// Polls the engine, and returns a list of all that is waiting, or empty text. It waits on until `forget`.
  std::string_view poll();

  /// Drops what `poll` returned, once the caller has its copy.
  void forget() { arrivals_.clear(); }

 private:
  /// A ticket's reply, or a subscription's event.
  struct Arrival {
    std::int64_t number = 0;
    std::variant<Result<Reply>, Event> content;
  };

  void write(const Arrival& arrival);

  JsonParser parser_;
  JsonWriter output_;
  std::vector<Arrival> arrivals_;
  std::int64_t last_number_ = 0;  ///< Tickets and subscriptions share it, so neither passes for the other.
  std::optional<Instant> held_time_;
  std::map<std::int64_t, Subscription> subscriptions_;
  std::optional<Engine> engine_;  ///< Last, so that it closes while all that it points to is alive.
};

}  // namespace coffer::capi
