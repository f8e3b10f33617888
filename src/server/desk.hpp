// Takes a caller's commands as JSON, whichever way they came, and gives the replies as JSON.
#pragma once

#include <functional>
#include <optional>

#include "protocol/json_input.hpp"
#include "protocol/json_output.hpp"
#include "server/credentials.hpp"
#include "server/dispatcher.hpp"
#include "server/throttle.hpp"

namespace coffer::server {

class Desk {
 public:
  /// Gets the text of the replies, which lasts for the call.
  using Answer = std::function<void(std::string_view)>;

  Desk(const Host& host, Dispatcher& dispatcher, std::size_t rate)
      : host_(host), dispatcher_(dispatcher), throttle_(rate) {}

  /// Parses a body, which may start with a byte order mark. The value views `body`, until the next call.
  Result<const JsonValue*> parse(std::string_view body);

  /// Queues what `parse` gave, a command or an array of them, unless there is a problem.
  std::optional<Problem> take(const Result<const JsonValue*>& body, const Identity& caller, Answer answer);

  /// Counts a request that held no commands against a token's rate.
  std::optional<Problem> admit(const Identity& caller, std::size_t weight = 1);

  /// Refuses all commands from here on.
  void close() { is_closed_ = true; }
  [[nodiscard]] bool is_closed() const { return is_closed_; }

  void sweep() { throttle_.sweep(); }

 private:
  struct Burden {
    std::size_t commands = 0;
    std::size_t weight = 0;  ///< What the rate is charged before the replies are known.
    std::size_t bulk = 0;    ///< The weight if backpacks are large, which bounds an array and a batch.
  };

  std::optional<Problem> read_all(const JsonValue& body, const Identity& caller, Burden& burden);
  void read(const JsonValue& json, const Identity& caller, Burden& burden);
  std::string_view write(std::span<const Result<Reply>> replies, bool is_list, const std::string& player);

  const Host& host_;
  Dispatcher& dispatcher_;
  Throttle throttle_;
  bool is_closed_ = false;

  // Kept for their capacity.
  JsonParser parser_;
  JsonWriter json_;
};

}  // namespace coffer::server
