#include "native.hpp"

namespace coffer::godot {
namespace {

using OwnedText = std::unique_ptr<char, decltype(&coffer_free)>;
using OwnedEconomy = std::unique_ptr<coffer_economy, decltype(&coffer_economy_free)>;

std::string bytes_of(const Variant& array) {
  std::string bytes;
  array.for_each([&](const Variant& byte) { bytes.push_back(static_cast<char>(byte.as_integer())); });
  return bytes;
}

}  // namespace

Variant refusal(std::string_view error, std::string_view message) {
  return Variant::table(std::array{Variant::text("ok"), Variant::boolean(false), Variant::text("error"),
                                   Variant::text(error), Variant::text("message"), Variant::text(message)});
}

Variant Native::unless(char* error, Variant value) {
  const OwnedText owned(error, coffer_free);
  return owned ? json_.decode(owned.get()) : std::move(value);
}

Variant Native::open(Arguments arguments) {
  const std::string text = bytes_of(arguments[0]);
  const std::string file_name = arguments[1].as_text();
  char* error = nullptr;
  const OwnedEconomy economy(coffer_economy_parse(text.data(), text.size(), file_name.c_str(), &error),
                             coffer_economy_free);
  if (economy) {
    engine_.reset(coffer_open(economy.get(), json_.encode(arguments[2]).c_str(), &error));
  }
  return unless(error);
}

Variant Native::close(Arguments /*arguments*/) {
  engine_.reset();
  return {};
}

Variant Native::flush(Arguments /*arguments*/) {
  char* error = nullptr;
  coffer_flush(engine_.get(), &error);
  return unless(error);
}

Variant Native::submit(Arguments arguments) {
  const std::string json = arguments[0].as_text();
  char* error = nullptr;
  const std::int64_t ticket = coffer_submit(engine_.get(), json.c_str(), &error);
  return unless(error, Variant::integer(ticket));
}

Variant Native::poll(Arguments /*arguments*/) {
  // It fails only for lack of memory, and then keeps what has arrived for the next frame.
  const OwnedText arrivals(coffer_poll(engine_.get(), nullptr), coffer_free);
  return arrivals ? json_.decode(arrivals.get()) : Variant();
}

Variant Native::subscribe(Arguments arguments) {
  char* error = nullptr;
  const std::int64_t number = coffer_subscribe(engine_.get(), json_.encode(arguments[0]).c_str(), &error);
  return unless(error, Variant::integer(number));
}

Variant Native::unsubscribe(Arguments arguments) {
  char* error = nullptr;
  coffer_unsubscribe(engine_.get(), arguments[0].as_integer(), &error);
  return unless(error);
}

Variant Native::set_focus(Arguments arguments) {
  char* error = nullptr;
  coffer_set_focus(engine_.get(), arguments[0].as_boolean(), &error);
  return unless(error);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): Godot calls every method alike.
Variant Native::compact(Arguments arguments) {
  const OwnedText text(coffer_compact(arguments[0].as_integer()), coffer_free);
  return Variant::text(text ? text.get() : "");
}

Variant Native::encode(Arguments arguments) {
  return Variant::text(json_.encode(arguments[0]));
}

Variant Native::decode(Arguments arguments) {
  return json_.decode(arguments[0].as_text());
}

}  // namespace coffer::godot
