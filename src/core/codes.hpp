// The one table of refusal codes.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "coffer/result.hpp"

namespace coffer {

struct CodeInfo {
  Code code;
  std::string_view name;
  std::string_view meaning;
};

std::span<const CodeInfo> all_codes();

/// Nothing when a step may go on, or why it may not.
using Refusal = std::optional<Error>;

}  // namespace coffer
