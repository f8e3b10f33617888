// Commands from JSON.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "protocol/json_input.hpp"

namespace coffer {

/// The longest command, which has room for the heights of the largest world.
inline constexpr std::size_t longest_command_bytes = std::size_t{4} << 20U;

/// Reads a command's fields by their types into a fresh `request`. The engine checks their bounds.
Refusal read_request(const JsonValue& json, Request& request);

}  // namespace coffer
