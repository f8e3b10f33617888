// An engine's settings and a subscription's topic from JSON.
#pragma once

#include "coffer/engine.hpp"
#include "core/codes.hpp"
#include "protocol/json_input.hpp"

namespace coffer {

/// Reads "data", "seed" and "memory_bytes". What is left out keeps its value.
Refusal read_settings(const JsonValue& json, Settings& settings);

/// Reads "player", "world" and "timers".
Refusal read_topic(const JsonValue& json, Topic& topic);

}  // namespace coffer
