#include "protocol/replies.hpp"

#include "core/decimal.hpp"
#include "core/text.hpp"
#include "protocol/shapes.hpp"
#include "protocol/value_writer.hpp"

namespace coffer {
namespace {

class Encoder : public ValueWriter {
 public:
  using ValueWriter::ValueWriter;
  using ValueWriter::write;

  void write(Duration value) { json_.number(value.count()); }
  void write(Rate value) { json_.literal(place_point(std::to_string(value.millionths), 6)); }
  void write(const Percent& value) { json_.literal(value.text); }
  void write(Code value) { json_.text(to_string(value)); }
  void write(Action value) { json_.text(boost::describe::enum_to_string(value, "")); }
  void write(Need::Kind value) { json_.text(boost::describe::enum_to_string(value, "")); }
  void write(const StepReply& step) {
    std::visit([this](const auto& any) { this->write(any); }, step.reply);
  }

  void write(const Meta& meta) {
    if (meta.type == Meta::Type::table) {
      json_.begin_table();
      for (const Meta& child : meta.children) {
        json_.key(child.key);
        write(child);
      }
      json_.end_table();
    } else if (meta.type == Meta::Type::list) {
      write(meta.children);
    } else if (meta.type == Meta::Type::text) {
      json_.text(meta.text);
    } else {
      json_.literal(meta.text);
    }
  }

  void write(const Event& event) {
    std::visit(
        [&]<class Any>(const Any& any) {
          static const std::string type = '"' + snake_case(shape_name(std::type_identity<Any>())) + '"';
          json_.begin_table();
          json_.field("type").literal(type);
          write_members(any);
          json_.end_table();
        },
        event);
  }

  template <HasShape Struct>
  void write(const Struct& value) {
    json_.begin_table();
    write_members(value);
    json_.end_table();
  }

  template <class Struct>
  void write_members(const Struct& value) {
    if constexpr (boost::mp11::mp_contains<Reply, Struct>::value) {
      json_.field("ok").boolean(true);
    }
    // Inlining lets each name be written as a constant.
    for_each_member<Struct>(
        [&] COFFER_INLINE(std::string_view name, auto member) { write_member(name, value.*member); });
    if constexpr (std::is_base_of_v<Outcome, Struct>) {
      if (value.replayed) {
        write_member("replayed", true);
      }
    }
  }

  void write_members(const Error& error) {
    json_.field("ok").boolean(false);
    write_member("error", error.code);
    write_member("message", error.message);
    if (error.code == Code::insufficient_funds) {
      write_member("missing", error.missing);
    } else if (error.code == Code::cooldown) {
      write_member("retry_in_ms", error.retry_in);
    } else if (!error.needs.empty()) {
      write_member("needs", error.needs);
    }
  }

 private:
  template <class Value>
  COFFER_INLINE void write_member(std::string_view name, const Value& value) {
    json_.field(name);
    write(value);
  }

  template <class Value>
  COFFER_INLINE void write_member(std::string_view name, const std::optional<Value>& value) {
    if (value) {
      write_member(name, *value);
    }
  }
};

}  // namespace

std::string snake_case(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z' && !snake.empty()) {
      snake += '_';
    }
    snake += letter;
  }
  return lower_case(snake);
}

void write_reply(JsonWriter& json, const Result<Reply>& reply) {
  Encoder encoder(json);
  json.begin_table();
  if (reply) {
    std::visit([&](const auto& any) { encoder.write_members(any); }, *reply);
  } else {
    encoder.write_members(reply.error());
  }
  json.end_table();
}

void write_event(JsonWriter& json, const Event& event) {
  Encoder(json).write(event);
}

}  // namespace coffer
