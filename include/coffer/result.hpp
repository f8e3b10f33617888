// How Coffer says no. Nothing in the library throws or aborts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "coffer/values.hpp"

namespace coffer {

/// Why a command or a call was refused. docs/reference/commands.md explains each code.
enum class Code : std::uint8_t {
  bad_request,
  id_conflict,
  unknown_id,
  not_for_sale,
  already_owned,
  sold_out,
  not_owned,
  no_run,
  implausible_score,
  bad_merge,
  locked,
  already_open,
  not_in_world,
  not_alive,
  out_of_range,
  full,
  cooldown,
  insufficient_funds,
  forbidden,

  // Failures, as opposed to refusals.
  outcome_unknown,
  storage_failed,
  bad_economy,
  internal,
};

/// The code as JSON spells it.
[[nodiscard]] std::string_view to_string(Code code);

struct Error {
  Code code = Code::internal;
  std::string message;
  Amounts missing{};          ///< With `insufficient_funds`: what the player lacks.
  Duration retry_in{};        ///< With `cooldown`: how long is left.
  std::vector<Need> needs{};  ///< With `locked`, for an unlock: what is missing.
};

/// A value, or the error that stands in its place.
template <class Value>
class Result {
 public:
  Result(Value value) : value_(std::move(value)) {}  // NOLINT(google-explicit-constructor)
  Result(Error error) : error_(std::move(error)) {}  // NOLINT(google-explicit-constructor)

  /// Makes the value from `arguments`, where it is to stay.
  template <class... Arguments>
  explicit Result(std::in_place_t tag, Arguments&&... arguments)
      : value_(tag, std::forward<Arguments>(arguments)...) {}

  [[nodiscard]] bool ok() const { return value_.has_value(); }
  explicit operator bool() const { return ok(); }

  /// The value. Check `ok()` first, as with `std::optional`.
  Value& operator*() & { return *value_; }
  const Value& operator*() const& { return *value_; }
  Value&& operator*() && { return *std::move(value_); }
  Value* operator->() { return &*value_; }
  const Value* operator->() const { return &*value_; }

  /// The error. Its message is empty when there is a value.
  [[nodiscard]] const Error& error() const { return error_; }

 private:
  std::optional<Value> value_;
  Error error_;
};

}  // namespace coffer
