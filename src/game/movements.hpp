// What an entry moved and why, for histories and totals.
#pragma once

#include "coffer/replies.hpp"
#include "core/entry.hpp"

namespace coffer {

/// "start", "regen" or "upkeep"; or `commanded`, for what the command itself did.
std::string_view reason_for(const Change& change, std::string_view commanded);

/// How the entry changed currencies, items and pets, whatever the cause.
std::vector<Movement> movements_of(const Entry& entry, const Names& names);

}  // namespace coffer
