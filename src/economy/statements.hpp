// Cuts TOML into statements, valid or not, so that a bad one can be set aside and the rest read.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "economy/faults.hpp"

namespace coffer {

/// A `[header]`, a comment, or a `key = value`, which may run over several lines.
struct TomlStatement {
  std::string_view text;
  Place place;
  std::size_t depth = 0;                ///< How deep its brackets and dotted keys nest.
  std::optional<std::size_t> unclosed;  ///< Where in `text` a bracket opens and never closes.

  /// Whether it is a header, or was meant as one.
  [[nodiscard]] bool is_header() const;

  /// The header, or the key, as written.
  [[nodiscard]] std::string_view title() const;

  /// The position in the file of a byte of `text`, and the reverse.
  [[nodiscard]] Place place_of(std::size_t offset) const;
  [[nodiscard]] std::size_t offset_of(Place wanted) const;
};

std::vector<TomlStatement> split_statements(std::string_view text);

}  // namespace coffer
