// The functions that bindings/js/src/engine/core.ts calls. An instance of the module is one engine.
// Texts arrive in `room`, one after another, and a call takes their sizes. Times are milliseconds since 1970.
#include <optional>
#include <string>
#include <utility>

#include "core/time.hpp"
#include "game/request.hpp"
#include "protocol/settings.hpp"
#include "wasm/imports.hpp"
#include "wasm/station.hpp"

#ifdef __wasm__
#define COFFER_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#else
#define COFFER_EXPORT(name) extern "C"
#endif

namespace {

using namespace coffer;

struct Instance {
  std::string input;
  std::size_t taken = 0;
  wasm::Messages messages;
  std::optional<wasm::Station> station;

  std::string_view take(std::size_t size) {
    return std::string_view(input).substr(std::exchange(taken, taken + size), size);
  }

  Result<Economy> take_economy(std::size_t text_size, std::size_t name_size) {
    const std::string_view text = take(text_size);
    return Economy::parse(text, take(name_size));
  }

  template <class Value>
  Refusal take_json(std::size_t size, Value& value, Refusal (*read)(const JsonValue&, Value&)) {
    JsonParser parser;
    const Result<const JsonValue*> json = parser.parse(take(size));
    return json ? read(**json, value) : json.error();
  }

  /// Answers with a list of the one refusal, if there is any.
  template <class Action>
  void answer(Action&& action) {
    if (const Refusal refusal = guarded(action)) {
      messages.add_reply(*refusal);
      messages.hand_over();
    }
  }
};

Instance& instance() {
  static Instance only;
  return only;
}

Instant instant_at(double milliseconds) {
  return to_instant(static_cast<std::int64_t>(milliseconds));
}

}  // namespace

COFFER_EXPORT(room) char* coffer_wasm_room(std::size_t size) {
  Instance& self = instance();
  self.input.resize(std::max(size, self.input.size()));
  self.taken = 0;
  return self.input.data();
}

COFFER_EXPORT(open)
void coffer_wasm_open(std::size_t economy_size, std::size_t name_size, std::size_t settings_size,
                      std::size_t topic_size) {
  Instance& self = instance();
  self.answer([&]() -> Refusal {
    const Result<Economy> economy = self.take_economy(economy_size, name_size);
    Settings settings;
    Topic topic;
    Refusal refusal = economy ? self.take_json(settings_size, settings, read_settings) : economy.error();
    refusal = refusal ? refusal : self.take_json(topic_size, topic, read_topic);
    refusal = refusal || topic.player.empty() ? refusal : check_player(topic.player);
    if (!refusal) {
      self.station.emplace(*economy, settings, std::move(topic), self.messages);
    }
    return refusal;
  });
}

COFFER_EXPORT(reload) void coffer_wasm_reload(std::size_t economy_size, std::size_t name_size) {
  Instance& self = instance();
  self.answer([&]() -> Refusal {
    const Result<Economy> economy = self.take_economy(economy_size, name_size);
    if (!economy) {
      return economy.error();
    }
    self.station->reload(*economy);
    return {};
  });
}

COFFER_EXPORT(submit) void coffer_wasm_submit(std::size_t command_size) {
  instance().station->submit(instance().take(command_size));
}

COFFER_EXPORT(execute) bool coffer_wasm_execute(double now, bool has_ticks) {
  return instance().station->execute(instant_at(now), has_ticks);
}

COFFER_EXPORT(isSound) bool coffer_wasm_is_sound() {
  return instance().station->is_sound();
}

COFFER_EXPORT(conclude)
void coffer_wasm_conclude(double now, bool is_outcome_unknown, std::size_t failure_size) {
  Instance& self = instance();
  const Code code = is_outcome_unknown ? Code::outcome_unknown : Code::storage_failed;
  self.station->conclude(instant_at(now),
                         failure_size > 0 ? Error{code, std::string(self.take(failure_size))} : Refusal());
  self.messages.hand_over();
}

COFFER_EXPORT(poll) bool coffer_wasm_poll(double now, bool has_focus) {
  Instance& self = instance();
  const bool wants_batch = self.station->poll(instant_at(now), has_focus);
  self.messages.hand_over();
  return wants_batch;
}

COFFER_EXPORT(hasWorlds) bool coffer_wasm_has_worlds() {
  return instance().station->has_worlds();
}

COFFER_EXPORT(compact) void coffer_wasm_compact(std::int64_t amount) {
  const std::string text = compact(amount);
  wasm::put_answer(text.data(), text.size());
}
