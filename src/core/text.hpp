// Users' text in checks and messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace coffer {

bool is_utf8(std::string_view text);

/// Whether `text` is UTF-8 without control characters.
bool is_printable(std::string_view text);

/// Windows editors put such a mark before UTF-8.
std::string_view without_byte_order_mark(std::string_view text);

std::string lower_case(std::string_view text);

/// `text` as valid UTF-8 with a space for each control character, cut to `most` characters.
std::string printable(std::string_view text, std::size_t most);

/// `text` in double quotes, safe to show and short.
std::string quote(std::string_view text);

/// Finds the name that a misspelt one was most likely meant to be.
class Nearest {
 public:
  explicit Nearest(std::string_view misspelt);

  void consider(std::string_view name);

  /// Whether the best name is near enough to be a slip of the hand.
  [[nodiscard]] bool is_close() const;

  /// `; did you mean "hearts"?`, or nothing when there were no names.
  [[nodiscard]] std::string hint() const;

 private:
  std::string misspelt_;
  std::string best_;
  std::size_t distance_ = SIZE_MAX;
};

}  // namespace coffer
