// What can be said of a request without an economy or a player.
#pragma once

#include <cstdint>
#include <string_view>

#include "coffer/commands.hpp"
#include "core/bytes.hpp"
#include "core/codes.hpp"

namespace coffer {

/// The `bad_request` that says "`name` `complaint`".
Error bad_field(std::string_view name, std::string_view complaint);

/// Says which of the commands of `all` was refused.
Error in_step(std::size_t index, Error error);

Refusal check_player(std::string_view player);

/// `bad_request` if any part of the request is outside its bounds.
Refusal check_request(const Request& request);

/// A hash of what a command means. It leaves out fields at their defaults and the order of tables, so it
/// stays the same when a later version adds a field. `scratch` only saves an allocation.
std::uint64_t fingerprint(const Command& command, ByteWriter& scratch);

}  // namespace coffer
