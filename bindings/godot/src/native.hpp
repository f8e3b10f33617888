// The class that GDScript knows as CofferNative: the functions of coffer.h, with Variants in place of JSON.
#pragma once

#include <memory>
#include <span>

#include "coffer/coffer.h"
#include "godot.hpp"
#include "json.hpp"

namespace coffer::godot {

using Arguments = std::span<const Variant>;

/// A method that fails returns the refusal, as a Dictionary. One thread at a time may use an instance.
class Native {
 public:
  /// (economy: PackedByteArray, file_name: String, settings: Dictionary) -> null. It waits for the disk.
  Variant open(Arguments arguments);

  /// () -> null. It waits until what was submitted is durable.
  Variant close(Arguments arguments);

  /// () -> null. It waits likewise.
  Variant flush(Arguments arguments);

  /// (json: String) -> the ticket
  Variant submit(Arguments arguments);

  /// () -> an Array of what has arrived, or null
  Variant poll(Arguments arguments);

  /// (topic: Dictionary) -> the subscription
  Variant subscribe(Arguments arguments);

  /// (subscription: int) -> null
  Variant unsubscribe(Arguments arguments);

  /// (has_focus: bool) -> null
  Variant set_focus(Arguments arguments);

  /// (amount: int) -> String. This and the next two need no open engine.
  Variant compact(Arguments arguments);

  /// (value) -> its JSON
  Variant encode(Arguments arguments);

  /// (json: String) -> the value, or null
  Variant decode(Arguments arguments);

 private:
  /// `value`, unless the call that gave it left an error, which this frees.
  Variant unless(char* error, Variant value = {});

  Json json_;
  std::unique_ptr<coffer_engine, decltype(&coffer_close)> engine_{nullptr, coffer_close};
};

/// A refusal of the extension's own.
Variant refusal(std::string_view error, std::string_view message);

}  // namespace coffer::godot
