#include "protocol/field_reader.hpp"

namespace coffer {
namespace {

Error unknown_field(std::string_view owner, std::string_view key, std::span<const std::string_view> names) {
  Nearest nearest(key);
  for (const std::string_view name : names) {
    nearest.consider(name);
  }
  return bad_field(owner, "has no field " + quote(key) + nearest.hint());
}

}  // namespace

Refusal match_fields(const JsonValue& table, std::string_view owner, std::span<const std::string_view> names,
                     std::span<const JsonValue*> given) {
  for (const JsonValue& value : table) {
    const auto name = std::ranges::find(names, value.key);
    if (name == names.end()) {
      return unknown_field(owner, value.key, names);
    }
    if (std::exchange(given[static_cast<std::size_t>(name - names.begin())], &value) != nullptr) {
      return bad_field(value.key, "is given twice");
    }
  }
  return {};
}

}  // namespace coffer
