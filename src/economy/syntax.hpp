// The door to toml++.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "economy/node.hpp"

namespace coffer {

struct SyntaxError {
  Place place;
  std::string description;  ///< In the words of toml++.
};

/// Fills `root`, or returns the first error. Limit the nesting of `text` first: this recurses.
std::optional<SyntaxError> parse_toml(std::string_view text, Node& root);

}  // namespace coffer
