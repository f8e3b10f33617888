#include <cmath>
#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/time.hpp"
#include "game/command_list.hpp"
#include "game/dispatch.hpp"
#include "game/request.hpp"

namespace coffer {
namespace {

/// Checks a field's value by its type. It is a class so that the overloads can call each other in any order.
struct Checker {
  static Refusal check(const FieldInfo& /*field*/, bool /*value*/) { return {}; }

  static Refusal check(const FieldInfo& field, Amount value) {
    if (value < field.least || value > field.most) {
      return bad_field(field.name, fmt::format("takes whole numbers from {} to {}", field.least, field.most));
    }
    return {};
  }

  static Refusal check(const FieldInfo& field, double value) {
    if (std::isnan(value) || value < static_cast<double>(field.least) ||
        value > static_cast<double>(field.most)) {
      return bad_field(field.name, fmt::format("takes numbers from {} to {}", field.least, field.most));
    }
    return {};
  }

  static Refusal check(const FieldInfo& field, const std::string& value) {
    if (std::ssize(value) < field.least || std::ssize(value) > field.most) {
      return bad_field(field.name, fmt::format("takes {} to {} bytes", field.least, field.most));
    }
    return is_utf8(value) ? Refusal() : bad_field(field.name, "must be UTF-8");
  }

  static Refusal check(const FieldInfo& field, Position value) {
    return check({.name = field.name, .least = -farthest_units, .most = farthest_units},
                 std::array{value.x, value.y, value.z});
  }

  static Refusal check(const FieldInfo& field, const std::vector<Step>& steps) {
    if (std::ssize(steps) < field.least || std::ssize(steps) > field.most) {
      return bad_field(field.name, fmt::format("takes {} to {}", field.least, field.most));
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
      if (Refusal refusal = check_step(steps[index].command)) {
        return in_step(index, *std::move(refusal));
      }
    }
    return {};
  }

  static Refusal check_step(const Command& command) {
    if (role_of(command) != Role::changes_player) {
      return bad_field(name_of(command),
                       "cannot be a step of all, whose commands must each change the player");
    }
    return std::visit([](const auto& any) { return check({}, any); }, command);
  }

  template <class Value>
  static Refusal check(const FieldInfo& field, const std::optional<Value>& value) {
    return value ? check(field, *value) : Refusal();
  }

  template <std::ranges::range List>
  static Refusal check(const FieldInfo& field, const List& list) {
    for (const auto& value : list) {
      if (Refusal refusal = check(field, value)) {
        return refusal;
      }
    }
    return {};
  }

  template <class Value>
  static Refusal check(const FieldInfo& field, const Table<Value>& table) {
    if (field.is_required && table.empty()) {
      return bad_field(field.name, "is empty");
    }
    std::set<std::string_view> ids;
    for (const auto& [id, value] : table) {
      if (table.size() > 1 && !ids.insert(id).second) {
        return bad_field(field.name, "names " + quote(id) + " twice");
      }
      if (Refusal refusal = check(field, value)) {
        return refusal;
      }
    }
    return {};
  }

  template <HasDescription Struct>
  static Refusal check(const FieldInfo& /*field*/, const Struct& value) {
    Refusal refusal;
    for_each_field<Struct>([&](const auto& field) {
      if (!refusal) {
        refusal = check(field, value.*field.member);
      }
    });
    return refusal;
  }
};

Refusal check_options(const Options& options) {
  if (options.at && (*options.at < Instant{} || *options.at > latest_instant)) {
    return bad_field("at", "takes milliseconds since 1970, up to the year 9999");
  }
  return Checker::check({.name = "id", .least = 1, .most = longest_id}, options.id);
}

}  // namespace

Error bad_field(std::string_view name, std::string_view complaint) {
  return bad_request(fmt::format("{} {}", name, complaint));
}

Error in_step(std::size_t index, Error error) {
  error.message.insert(0, fmt::format("commands[{}]: ", index));
  return error;
}

Refusal check_player(std::string_view player) {
  if (player.empty() || player.size() > longest_id || !is_printable(player)) {
    return bad_field("player",
                     fmt::format("takes 1 to {} bytes of UTF-8 without control characters", longest_id));
  }
  return {};
}

Refusal check_request(const Request& request) {
  return std::visit(
      [&]<class Any>(const Any& command) -> Refusal {
        if (described<Any>.has_player || !request.player.empty()) {
          if (Refusal refusal = check_player(request.player)) {
            return refusal;
          }
        }
        if (Refusal refusal = check_options(request.options)) {
          return refusal;
        }
        return Checker::check({}, command);
      },
      request.command);
}

}  // namespace coffer
