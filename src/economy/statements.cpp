#include "economy/statements.hpp"

#include <algorithm>

namespace coffer {
namespace {

/// The length of the start of `text` that holds none of `stops`.
std::size_t length_until(std::string_view text, std::string_view stops) {
  return std::min(text.find_first_of(stops), text.size());
}

std::string_view without_leading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

Place after(Place place, std::string_view character) {
  return character.starts_with('\n') ? Place{place.line + 1, 1} : Place{place.line, place.column + 1};
}

Place after_all(Place place, std::string_view text) {
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    place = after(place, character);
    text.remove_prefix(character.size());
  }
  return place;
}

/// The length of the string that `text` starts with. An unclosed one ends with its line.
std::size_t string_length(std::string_view text) {
  const char mark = text.front();
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view marks = text.substr(0, is_long ? 3 : 1);
  for (std::size_t next = marks.size(); next < text.size(); ++next) {
    if (text[next] == '\n' && !is_long) {
      return next;
    }
    if (text.substr(next).starts_with(marks)) {
      // A long string may end in quotes of its own.
      return is_long ? std::min(text.find_first_not_of(mark, next), text.size()) : next + 1;
    }
    if (mark == '"' && text[next] == '\\' && !text.substr(next + 1).starts_with('\n')) {
      ++next;
    }
  }
  return text.size();
}

/// Whether a line begins like `[item.hat]`, as no list of values can.
bool starts_header(std::string_view line) {
  line = without_leading(line, " \t");
  if (!line.starts_with('[')) {
    return false;
  }
  const std::string_view name = without_leading(line, "[");
  const auto is_value = [&](std::string_view word) { return name.starts_with(word); };
  return !name.empty() && name.front() >= 'a' && name.front() <= 'z' &&
         std::ranges::none_of(std::initializer_list<std::string_view>{"true", "false", "inf", "nan"},
                              is_value);
}

/// Follows the brackets and dotted keys of one statement.
class Nesting {
 public:
  void see(char character, std::size_t offset) {
    if (character == '[' || character == '{') {
      open_.push_back({offset, ++depth_});
    } else if (character == '.') {
      ++depth_;
    } else if (character == ',' && is_open()) {
      depth_ = open_.back().depth;
    } else if ((character == ']' || character == '}') && is_open()) {
      open_.pop_back();
    }
    deepest_ = std::max(deepest_, depth_);
  }

  [[nodiscard]] bool is_open() const { return !open_.empty(); }
  [[nodiscard]] std::size_t deepest() const { return deepest_; }

  [[nodiscard]] std::optional<std::size_t> unclosed() const {
    return is_open() ? std::optional(open_.front().offset) : std::nullopt;
  }

 private:
  struct Bracket {
    std::size_t offset;
    std::size_t depth;
  };

  std::vector<Bracket> open_;
  std::size_t depth_ = 0;
  std::size_t deepest_ = 0;
};

TomlStatement first_statement(std::string_view text, Place place) {
  Nesting nesting;
  std::size_t next = 0;
  while (next < text.size()) {
    const std::string_view rest = text.substr(next);
    const char character = rest.front();
    if (character == '\n' && (!nesting.is_open() || text.front() == '[' || starts_header(rest.substr(1)))) {
      break;
    }
    if (character == '"' || character == '\'') {
      next += string_length(rest);
    } else if (character == '#') {
      next += length_until(rest, "\n");
    } else {
      nesting.see(character, next++);
    }
  }
  return {text.substr(0, next), place, nesting.deepest(), nesting.unclosed()};
}

}  // namespace

bool TomlStatement::is_header() const {
  return title().starts_with('[') || title().ends_with(']');
}

std::string_view TomlStatement::title() const {
  const std::string_view start = text.substr(0, length_until(text, "=#\n"));
  return start.substr(0, start.find_last_not_of(" \t") + 1);
}

Place TomlStatement::place_of(std::size_t offset) const {
  return after_all(place, text.substr(0, offset));
}

std::size_t TomlStatement::offset_of(Place wanted) const {
  std::size_t offset = 0;
  for (Place here = place; here < wanted && offset < text.size();) {
    const std::string_view character = first_character(text.substr(offset));
    here = after(here, character);
    offset += character.size();
  }
  return offset;
}

std::vector<TomlStatement> split_statements(std::string_view text) {
  std::vector<TomlStatement> statements;
  Place place;
  while (!text.empty()) {
    std::size_t length = text.size() - without_leading(text, " \t\n").size();
    if (length == 0) {
      length = statements.emplace_back(first_statement(text, place)).text.size();
    }
    place = after_all(place, text.substr(0, length));
    text.remove_prefix(length);
  }
  return statements;
}

}  // namespace coffer
