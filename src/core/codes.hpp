// The one table of refusal codes.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "coffer/result.hpp"
#include "core/hints.hpp"

namespace coffer {

struct CodeInfo {
  Code code;
  std::string_view name;
  std::string_view meaning;
};

std::span<const CodeInfo> all_codes();

/// The refusal of something malformed, whether a command, an argument or a file.
inline Error bad_request(std::string message) {
  return {Code::bad_request, std::move(message)};
}

/// Whether it is the store or Coffer that failed, as opposed to an answer or a refusal.
template <class Value>
bool is_failure(const Result<Value>& result) {
  return !result && result.error().code >= Code::outcome_unknown;
}

/// Nothing when a step may go on, or why it may not.
/// It is one word, where an optional error would be fifteen for every rule to clear and pass on.
class Refusal {
 public:
  Refusal() = default;
  [[gnu::cold]] Refusal(Error error);  // NOLINT(google-explicit-constructor)
  Refusal(const Refusal& other) : Refusal(other ? Refusal(*other) : Refusal()) {}
  Refusal(Refusal&&) = default;
  ~Refusal() = default;

  Refusal& operator=(Refusal other) noexcept {
    error_.swap(other.error_);
    return *this;
  }

  explicit operator bool() const { return seldom(error_ != nullptr); }
  const Error& operator*() const& { return *error_; }
  Error&& operator*() && { return std::move(*error_); }
  Error* operator->() const { return error_.get(); }

 private:
  struct Delete {
    [[gnu::cold]] static void operator()(Error* error);
  };

  std::unique_ptr<Error, Delete> error_;
};

}  // namespace coffer
