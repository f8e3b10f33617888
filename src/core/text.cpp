#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <utf8.h>

namespace coffer {
namespace {

/// Longer names are compared by their start, which bounds the cost of a suggestion.
constexpr std::size_t longest_compared = 64;

bool is_control(char32_t letter) {
  return letter < 0x20 || (letter >= 0x7F && letter < 0xA0);
}

/// Nearly all text is this, and needs no decoding. The loop has no exit, so it takes many bytes at a time.
bool is_plain_ascii(std::string_view text) {
  std::uint8_t highest = 0;
  for (const char letter : text) {
    highest = std::max(highest, static_cast<std::uint8_t>(letter - ' '));
  }
  return highest <= '~' - ' ';
}

/// How many letters must be added, dropped, replaced or swapped; `enough` once it is sure to be that many.
std::size_t edit_distance(std::string_view left, std::string_view right, std::size_t enough) {
  using Row = std::array<std::uint8_t, longest_compared + 1>;
  Row older{};
  Row above{};
  std::ranges::copy(std::views::iota(0UZ, above.size()), above.begin());
  for (std::size_t line = 1; line <= left.size(); ++line) {
    Row row{static_cast<std::uint8_t>(line)};
    for (std::size_t column = 1; column <= right.size(); ++column) {
      const bool is_swap = line > 1 && column > 1 && left[line - 1] == right[column - 2] &&
                           left[line - 2] == right[column - 1];
      const int replaced = above[column - 1] + (left[line - 1] == right[column - 1] ? 0 : 1);
      const int swapped = is_swap ? older[column - 2] + 1 : replaced;
      row[column] =
          static_cast<std::uint8_t>(std::min({replaced, swapped, above[column] + 1, row[column - 1] + 1}));
    }
    if (*std::min_element(row.begin(), row.begin() + std::ssize(right) + 1) >= enough) {
      return enough;
    }
    older = std::exchange(above, row);
  }
  return above[right.size()];
}

}  // namespace

bool is_utf8(std::string_view text) {
  return is_plain_ascii(text) || utf8::is_valid(text.begin(), text.end());
}

bool is_printable(std::string_view text) {
  if (is_plain_ascii(text)) {
    return true;
  }
  if (!is_utf8(text)) {
    return false;
  }
  for (auto next = text.begin(); next != text.end();) {
    if (is_control(utf8::unchecked::next(next))) {
      return false;
    }
  }
  return true;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return lower;
}

std::string printable(std::string_view text, std::size_t most) {
  if (text.size() <= most && is_printable(text)) {
    return std::string(text);
  }
  // The space lets a letter that was cut in half be replaced like any other broken one.
  const std::string start = std::string(text.substr(0, 4 * (most + 1))) + ' ';
  std::u32string letters = utf8::utf8to32(utf8::replace_invalid(start));
  letters.pop_back();
  std::ranges::replace_if(letters, is_control, U' ');
  return utf8::utf32to8(letters.substr(0, most)) + (letters.size() > most ? "..." : "");
}

std::string quote(std::string_view text) {
  return '"' + printable(text, longest_compared) + '"';
}

Nearest::Nearest(std::string_view misspelt) : misspelt_(lower_case(misspelt.substr(0, longest_compared))) {}

void Nearest::consider(std::string_view name) {
  const std::string lower = lower_case(name.substr(0, longest_compared));
  const std::size_t distance = edit_distance(lower, misspelt_, distance_);
  if (distance < distance_) {
    distance_ = distance;
    best_ = name;
  }
}

bool Nearest::is_close() const {
  return distance_ <= std::max<std::size_t>(2, misspelt_.size() / 3);
}

std::string Nearest::hint() const {
  if (best_.empty()) {
    return {};
  }
  return is_close() ? "; did you mean " + quote(best_) + '?' : "; the nearest is " + quote(best_);
}

}  // namespace coffer
