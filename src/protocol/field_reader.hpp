// Reads any described struct from JSON, by the types of its fields.
#pragma once

#include <array>
#include <concepts>
#include <limits>
#include <span>

#include <fmt/core.h>

#include "core/decimal.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "game/command_list.hpp"
#include "game/request.hpp"
#include "protocol/json_input.hpp"

namespace coffer {

/// The names of a struct's described fields, and then `others`.
template <class Struct>
constexpr auto field_names(auto... others) {
  return std::apply(
      [&](const auto&... field) {
        return std::array<std::string_view, sizeof...(field) + sizeof...(others)>{field.name..., others...};
      },
      described<Struct>.fields);
}

/// Sets each of `given`, which start null, to the table's value for the name in the same place of `names`.
/// Refuses any other key, as one that `owner` lacks, and any that comes twice.
Refusal match_fields(const JsonValue& table, std::string_view owner, std::span<const std::string_view> names,
                     std::span<const JsonValue*> given);

/// Reads a value by the type that it goes into. It is a class so that the overloads can call each other.
struct FieldReader {
  using Type = JsonValue::Type;

  static Refusal read(const JsonValue& json, std::string_view name, bool& value) {
    value = json.text == "true";
    return json.type == Type::boolean ? Refusal() : bad_field(name, "must be true or false");
  }

  static Refusal read(const JsonValue& json, std::string_view name, Amount& value) {
    const std::optional<Amount> number = json.whole_number();
    if (!number) {
      return bad_field(
          name, json.type == Type::text ? "takes whole numbers, without quotes" : "takes whole numbers");
    }
    value = *number;
    return {};
  }

  template <std::unsigned_integral Unsigned>
  static Refusal read(const JsonValue& json, std::string_view name, Unsigned& value) {
    constexpr auto most = std::min<std::uint64_t>(max_amount, std::numeric_limits<Unsigned>::max());
    Amount number = 0;
    Refusal refusal = read(json, name, number);
    value = static_cast<Unsigned>(number);
    return number < 0 || number > Amount{most} ? bad_field(name, fmt::format("takes 0 to {}", most))
                                               : refusal;
  }

  /// Cuts the number off at six places or, if it is large, at none: the float then has the same whole part.
  static Refusal read(const JsonValue& json, std::string_view name, double& value) {
    if (json.type != Type::number) {
      return bad_field(name, json.type == Type::text ? "takes numbers, without quotes" : "takes numbers");
    }
    const Amount millionths = parse_scaled(json.text, 6).value_or(Scaled{}).value;
    value = std::abs(millionths) < max_amount / 2
                ? Rate{millionths}.to_double()
                : static_cast<double>(parse_scaled(json.text, 0).value_or(Scaled{}).value);
    return {};
  }

  static Refusal read(const JsonValue& json, std::string_view name, Instant& value) {
    Amount milliseconds = 0;
    Refusal refusal = read(json, name, milliseconds);
    value = to_instant(milliseconds);
    return refusal;
  }

  /// A whole number stands for its digits, as players' and worlds' names often are one.
  static Refusal read(const JsonValue& json, std::string_view name, std::string& value) {
    if (json.type == Type::text) {
      value = json.text;
      return {};
    }
    std::optional<std::string> text = json.as_text();
    if (!text) {
      return bad_field(name, "must be text");
    }
    value = *std::move(text);
    return {};
  }

  template <std::size_t size>
  static Refusal read(const JsonValue& json, std::string_view name, std::array<double, size>& values) {
    std::vector<double> list;
    if (read(json, name, list) || list.size() != size) {
      return bad_field(name, fmt::format("must be a list of {} numbers", size));
    }
    std::ranges::copy(list, values.begin());
    return {};
  }

  static Refusal read(const JsonValue& json, std::string_view name, Position& value) {
    std::array<double, 3> parts{};
    Refusal refusal = read(json, name, parts);
    value = {parts[0], parts[1], parts[2]};
    return refusal;
  }

  template <class Value>
  static Refusal read(const JsonValue& json, std::string_view name, std::optional<Value>& value) {
    return json.type == Type::null ? Refusal() : read(json, name, value.emplace());
  }

  template <class Value>
  static Refusal read(const JsonValue& json, std::string_view name, std::vector<Value>& list) {
    if (json.type != Type::list) {
      return bad_field(name, "must be a list");
    }
    for (const JsonValue& element : json) {
      if (Refusal refusal = read(element, name, list.emplace_back())) {
        return refusal;
      }
    }
    return {};
  }

  /// In requests.cpp.
  static Refusal read(const JsonValue& json, std::string_view name, std::vector<Step>& steps);

  /// Luau writes an empty table as a list.
  static bool is_table(const JsonValue& json) {
    return json.type == Type::table || (json.type == Type::list && json.descendants == 0);
  }

  template <class Value>
  static Refusal read(const JsonValue& json, std::string_view name, Table<Value>& table) {
    if (!is_table(json)) {
      return bad_field(name, "must be an object, with ids as its keys");
    }
    for (const JsonValue& row : json) {
      Value value{};
      if (Refusal refusal = read(row, name, value)) {
        return bad_request(refusal->message + ", for " + quote(row.key));
      }
      table.add(row.key, std::move(value));
    }
    return {};
  }

  template <HasDescription Struct>
  static Refusal read(const JsonValue& json, std::string_view name, Struct& value) {
    return is_table(json) ? read_struct(json, value) : bad_field(name, "takes objects");
  }

  template <class Struct>
  static Refusal read_struct(const JsonValue& table, Struct& value) {
    static constexpr auto names = field_names<Struct>();
    std::array<const JsonValue*, names.size()> given{};
    Refusal refusal = match_fields(table, described<Struct>.name, names, given);
    return refusal ? std::move(refusal) : read_fields(given, value);
  }

  /// Reads each described field from what `match_fields` found for it.
  template <class Struct>
  static Refusal read_fields(std::span<const JsonValue* const> given, Struct& value) {
    Refusal refusal;
    auto next = given.begin();
    for_each_field<Struct>([&](const auto& field) {
      if (!refusal) {
        refusal = read_field(*next++, field.name, field.is_required, value.*field.member);
      }
    });
    return refusal;
  }

  template <class Value>
  static Refusal read_field(const JsonValue* given, std::string_view name, bool is_required, Value& value) {
    if (given == nullptr || given->type == Type::null) {
      return is_required ? bad_field(name, "is missing") : Refusal();
    }
    return read(*given, name, value);
  }
};

}  // namespace coffer
