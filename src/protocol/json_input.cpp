#include "protocol/json_input.hpp"

#include <boost/json/basic_parser_impl.hpp>
#include <fmt/core.h>

#include "core/bytes.hpp"
#include "core/codes.hpp"
#include "core/decimal.hpp"

namespace coffer {
namespace {

using Type = JsonValue::Type;
using Status = boost::json::error_code;
using Piece = boost::json::string_view;

/// Receives the parser's calls, in the form that Boost.JSON lays down.
class Collector {
 public:
  static constexpr std::size_t max_object_size = SIZE_MAX;
  static constexpr std::size_t max_array_size = SIZE_MAX;
  static constexpr std::size_t max_key_size = SIZE_MAX;
  static constexpr std::size_t max_string_size = SIZE_MAX;

  /// No value's text is longer than its JSON, so with this much room none moves.
  void reset(std::string_view json) {
    json_ = json;
    values_.clear();
    open_.clear();
    texts_.clear();
    texts_.room_for(json.size());
    taken_ = 0;
    key_ = {};
  }

  [[nodiscard]] const JsonValue* root() const { return values_.data(); }

  bool on_object_begin(Status& /*status*/) { return open(Type::table); }
  bool on_array_begin(Status& /*status*/) { return open(Type::list); }
  bool on_object_end(std::size_t /*size*/, Status& /*status*/) { return close(); }
  bool on_array_end(std::size_t /*size*/, Status& /*status*/) { return close(); }

  bool on_key_part(Piece piece, std::size_t /*size*/, Status& /*status*/) { return keep(piece); }
  bool on_string_part(Piece piece, std::size_t /*size*/, Status& /*status*/) { return keep(piece); }
  bool on_number_part(Piece piece, Status& /*status*/) { return keep(piece); }

  bool on_key(Piece piece, std::size_t /*size*/, Status& /*status*/) {
    key_ = take(piece);
    return true;
  }

  bool on_string(Piece piece, std::size_t /*size*/, Status& /*status*/) {
    return add(Type::text, take(piece));
  }
  bool on_int64(std::int64_t /*value*/, Piece piece, Status& /*status*/) {
    return add(Type::number, take(piece));
  }
  bool on_uint64(std::uint64_t /*value*/, Piece piece, Status& /*status*/) {
    return add(Type::number, take(piece));
  }
  bool on_double(double /*value*/, Piece piece, Status& /*status*/) { return add(Type::number, take(piece)); }
  bool on_bool(bool value, Status& /*status*/) { return add(Type::boolean, value ? "true" : "false"); }
  bool on_null(Status& /*status*/) { return add(Type::null, {}); }

  static bool on_document_begin(Status& /*status*/) { return true; }
  static bool on_document_end(Status& /*status*/) { return true; }
  static bool on_comment_part(Piece /*piece*/, Status& /*status*/) { return true; }
  static bool on_comment(Piece /*piece*/, Status& /*status*/) { return true; }

 private:
  bool keep(Piece piece) {
    texts_.raw(piece);
    return true;
  }

  /// The pieces kept since the last call, and `last`. A text without escapes comes whole, and needs no copy.
  std::string_view take(Piece last) {
    if (taken_ == texts_.size() && is_in_json(last.data())) {
      return {last.data(), last.size()};
    }
    keep(last);
    return texts_.bytes().substr(std::exchange(taken_, texts_.size()));
  }

  [[nodiscard]] bool is_in_json(const char* place) const {
    return !std::less()(place, json_.data()) && std::less()(place, json_.data() + json_.size());
  }

  bool add(Type type, std::string_view text) {
    values_.push_back({type, 0, std::exchange(key_, {}), text});
    return true;
  }

  bool open(Type type) {
    open_.push_back(values_.size());
    return add(type, {});
  }

  bool close() {
    values_[open_.back()].descendants = static_cast<std::uint32_t>(values_.size() - open_.back() - 1);
    open_.pop_back();
    return true;
  }

  std::string_view json_;
  std::vector<JsonValue> values_;
  std::vector<std::size_t> open_;
  ByteWriter texts_;
  std::size_t taken_ = 0;
  std::string_view key_;
};

boost::json::parse_options options() {
  boost::json::parse_options options;
  options.max_depth = deepest_json;
  return options;
}

const char* remedy_for(std::string_view line) {
  if (line.starts_with('[')) {
    return ", as jq -c '.[]' makes of an array";
  }
  if (line.contains('\r')) {
    return ", and end in LF or CRLF rather than a lone CR";
  }
  return line.ends_with(',') ? ", with no comma after it" : "";
}

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  for (const JsonValue& child : *this) {
    if (child.key == name) {
      return &child;
    }
  }
  return nullptr;
}

std::optional<Amount> JsonValue::whole_number() const {
  const std::optional<Scaled> number = type == Type::number ? parse_scaled(text, 0) : std::nullopt;
  return number && number->exact ? std::optional(number->value) : std::nullopt;
}

std::optional<std::string> JsonValue::as_text() const {
  if (type == Type::text || (type == Type::number && text.find_first_of(".eE") == std::string_view::npos)) {
    return std::string(text);
  }
  const std::optional<Amount> number = whole_number();
  return number && std::abs(*number) <= max_amount ? std::optional(std::to_string(*number)) : std::nullopt;
}

struct JsonParser::Inner {
  boost::json::basic_parser<Collector> parser{options()};
};

JsonParser::JsonParser() : inner_(std::make_unique<Inner>()) {}

JsonParser::~JsonParser() = default;

Result<const JsonValue*> JsonParser::parse(std::string_view json) {
  auto& parser = inner_->parser;
  parser.reset();
  parser.handler().reset(json);
  Status status;
  const std::size_t used = parser.write_some(false, json.data(), json.size(), status);
  if (status == boost::json::error::too_deep) {
    return bad_request(fmt::format("the JSON is nested more than {} deep", deepest_json));
  }
  if (status || used < json.size()) {
    return bad_request(fmt::format("not valid UTF-8 JSON: {} at byte {}",
                                   status ? status.message() : "more text follows", used + 1));
  }
  return parser.handler().root();
}

Result<const JsonValue*> JsonParser::parse_line(std::string_view line) {
  Result<const JsonValue*> json = parse(line);
  if (json && (*json)->type == Type::table) {
    return json;
  }
  const std::string fault = json ? "not a JSON object" : json.error().message;
  return bad_request(fault + "; each line must be one whole object" + remedy_for(line));
}

}  // namespace coffer
