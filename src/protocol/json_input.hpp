// Parsed JSON that keeps each number's digits, so that no amount passes through a binary float.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "coffer/result.hpp"

namespace coffer {

inline constexpr std::size_t deepest_json = 16;

/// One value. Those inside it follow it directly in memory.
struct JsonValue {
  enum class Type : std::uint8_t { null, boolean, number, text, list, table };

  class Iterator {
   public:
    explicit Iterator(const JsonValue* value) : value_(value) {}
    const JsonValue& operator*() const { return *value_; }
    void operator++() { value_ += 1 + value_->descendants; }
    bool operator==(const Iterator&) const = default;

   private:
    const JsonValue* value_;
  };

  Type type = Type::null;
  std::uint32_t descendants = 0;
  std::string_view key;   ///< Its name in the table that holds it.
  std::string_view text;  ///< The text itself, a number as written, or "true" or "false".

  [[nodiscard]] Iterator begin() const { return Iterator(this + 1); }
  [[nodiscard]] Iterator end() const { return Iterator(this + 1 + descendants); }

  /// The first child called `name`, or null.
  [[nodiscard]] const JsonValue* find(std::string_view name) const;

  /// The number, if it is one and has no fraction.
  [[nodiscard]] std::optional<Amount> whole_number() const;

  /// The text. A whole number stands for its digits, since players' names often are one.
  [[nodiscard]] std::optional<std::string> as_text() const;
};

/// Reuses its memory from one text to the next.
class JsonParser {
 public:
  JsonParser();
  ~JsonParser();

  /// The value, which views `json` and lasts until the next call, or a `bad_request`.
  Result<const JsonValue*> parse(std::string_view json);

  /// The same for a line of a file, which must be an object.
  Result<const JsonValue*> parse_line(std::string_view line);

 private:
  struct Inner;
  std::unique_ptr<Inner> inner_;
};

}  // namespace coffer
