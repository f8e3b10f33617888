#include "protocol/settings.hpp"

#include "protocol/field_reader.hpp"

namespace coffer {

template <>
inline constexpr auto described<Settings> =
    command("the settings object", {}, may_have("data", &Settings::data, {}),
            may_have("seed", &Settings::seed, {}), may_have("memory_bytes", &Settings::memory_bytes, {}));

template <>
inline constexpr auto described<Topic> =
    command("a topic", {}, may_have("player", &Topic::player, {}), may_have("world", &Topic::world, {}),
            may_have("timers", &Topic::timers, {}));

Refusal read_settings(const JsonValue& json, Settings& settings) {
  if (!FieldReader::is_table(json)) {
    return bad_field("settings", R"(must be an object, such as {"data":"save.db"})");
  }
  Refusal refusal = FieldReader::read_struct(json, settings);
  return refusal || is_printable(settings.data)
             ? refusal
             : bad_field("data", "takes a path without control characters");
}

Refusal read_topic(const JsonValue& json, Topic& topic) {
  return FieldReader::is_table(json) ? FieldReader::read_struct(json, topic)
                                     : bad_field("a topic", R"(must be an object, such as {"player":"ana"})");
}

}  // namespace coffer
