#include "protocol/requests.hpp"

#include "game/dispatch.hpp"
#include "protocol/field_reader.hpp"

namespace coffer {
namespace {

/// Reads what any command may have. `given` are the values for "player", "id", "at" and "preview".
Refusal read_common(std::span<const JsonValue* const, 4> given, Request& request, bool needs_player) {
  if (Refusal refusal = FieldReader::read_field(given[0], "player", needs_player, request.player)) {
    return refusal;
  }
  if (Refusal refusal = FieldReader::read_field(given[1], "id", false, request.options.id)) {
    return refusal;
  }
  if (Refusal refusal = FieldReader::read_field(given[2], "at", false, request.options.at)) {
    return refusal;
  }
  return FieldReader::read_field(given[3], "preview", false, request.options.preview);
}

template <class Any>
Refusal read_as(const JsonValue& json, Request& request, PlayerField player) {
  static constexpr auto names = field_names<Any>("op", "player", "id", "at", "preview");
  std::array<const JsonValue*, names.size()> given{};
  Any& command = request.command.emplace<Any>();
  if (Refusal refusal = match_fields(json, described<Any>.name, names, given)) {
    return refusal;
  }
  if (Refusal refusal = FieldReader::read_fields(given, command)) {
    return refusal;
  }
  return read_common(std::span(given).template last<4>(), request,
                     described<Any>.has_player && player == PlayerField::required);
}

struct Op {
  std::string_view name;
  Refusal (*read)(const JsonValue&, Request&, PlayerField);
};

template <class... Commands>
constexpr auto ops_of(std::type_identity<std::variant<Commands...>> /*commands*/) {
  return std::array{Op{described<Commands>.name, read_as<Commands>}...};
}

constexpr auto ops = ops_of(std::type_identity<Command>());

Error missing_op(const JsonValue& json) {
  for (const JsonValue& given : json) {
    if (lower_case(given.key) == "op" && given.key != "op") {
      return bad_field(quote(given.key), R"(is no field; did you mean "op"?)");
    }
  }
  return bad_field("a command", R"(is one JSON object with an "op", such as {"op":"state","player":"ana"})");
}

const Op* find_op(const JsonValue& json) {
  const JsonValue* name = json.find("op");
  if (name == nullptr || name->type != JsonValue::Type::text) {
    return nullptr;
  }
  const auto op = std::ranges::find(ops, name->text, &Op::name);
  return op != ops.end() ? &*op : nullptr;
}

Error unknown_op(const JsonValue& json) {
  const JsonValue* name = json.find("op");
  if (name == nullptr || name->type != JsonValue::Type::text) {
    return missing_op(json);
  }
  Nearest nearest(name->text);
  for (const Op& op : ops) {
    nearest.consider(op.name);
  }
  return bad_field("unknown op", quote(name->text) + nearest.hint());
}

Refusal read_step(const JsonValue& json, Step& step) {
  Request request;
  Refusal refusal = read_request(json, request, PlayerField::optional);
  const Options& options = request.options;
  if (!refusal && (!request.player.empty() || options.id || options.at || options.preview)) {
    return bad_field("a step", "takes no player, id, at or preview of its own; give those to all");
  }
  step.command = std::move(request.command);
  return refusal;
}

}  // namespace

Refusal FieldReader::read(const JsonValue& json, std::string_view name, std::vector<Step>& steps) {
  if (json.type != Type::list) {
    return bad_field(name, "must be a list");
  }
  for (const JsonValue& element : json) {
    if (Refusal refusal = read_step(element, steps.emplace_back())) {
      return in_step(steps.size() - 1, *std::move(refusal));
    }
  }
  return {};
}

Refusal read_request(const JsonValue& json, Request& request, PlayerField player) {
  const Op* op = find_op(json);
  return op != nullptr ? op->read(json, request, player) : unknown_op(json);
}

bool has_known_op(const JsonValue& json) {
  return find_op(json) != nullptr;
}

Result<const JsonValue*> parse_bounded(JsonParser& parser, std::string_view text) {
  if (text.size() > longest_command_bytes) {
    return bad_request(fmt::format("the JSON is longer than {} bytes", longest_command_bytes));
  }
  return parser.parse(text);
}

Refusal parse_request(JsonParser& parser, std::string_view text, Request& request,
                      std::string_view implied_player) {
  const Result<const JsonValue*> json = parse_bounded(parser, text);
  if (!json) {
    return json.error();
  }
  const JsonValue* named = implied_player.empty() ? nullptr : (*json)->find("player");
  const bool is_implied =
      !implied_player.empty() && (named == nullptr || named->type == JsonValue::Type::null);
  Refusal refusal = read_request(**json, request, is_implied ? PlayerField::optional : PlayerField::required);
  if (is_implied && has_player(request.command)) {
    request.player = implied_player;
  }
  return refusal;
}

Result<std::string> read_only_field(const JsonValue& json, std::string_view name) {
  const JsonValue* given = json.find(name);
  if (!FieldReader::is_table(json) || json.descendants > (given != nullptr ? 1 : 0)) {
    return bad_field("the body", fmt::format("must be an object with no field but {}", quote(name)));
  }
  std::string text;
  const Refusal refusal = FieldReader::read_field(given, name, false, text);
  return refusal ? Result<std::string>(*refusal) : Result<std::string>(text);
}

}  // namespace coffer
