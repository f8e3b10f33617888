// Descriptions for editors and code generators.
#pragma once

#include "protocol/json_output.hpp"

namespace coffer {

/// A JSON Schema of the economy file.
void write_economy_schema(JsonWriter& json);

/// Every command, reply, event and refusal, with a JSON Schema of each.
void write_manifest(JsonWriter& json);

}  // namespace coffer
