// Commands from JSON.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "protocol/json_input.hpp"

namespace coffer {

/// The longest command, which has room for the heights of the largest world.
inline constexpr std::size_t longest_command_bytes = std::size_t{4} << 20U;

/// A token says whose a command is, so there it may be left out.
enum class PlayerField : std::uint8_t { required, optional };

/// Reads a command's fields by their types into a fresh `request`. The engine checks their bounds.
Refusal read_request(const JsonValue& json, Request& request, PlayerField player = PlayerField::required);

/// If not, `read_request` leaves the request's command as it was.
bool has_known_op(const JsonValue& json);

/// Parses a text that is no longer than a command may be.
Result<const JsonValue*> parse_bounded(JsonParser& parser, std::string_view text);

/// `parse_bounded`, then `read_request`. A command that names no player is `implied_player`'s, if there is
/// one.
Refusal parse_request(JsonParser& parser, std::string_view text, Request& request,
                      std::string_view implied_player = {});

/// The text in an object such as {"player":"ana"}, which may have no other field. Empty if it has none.
Result<std::string> read_only_field(const JsonValue& json, std::string_view name);

}  // namespace coffer
