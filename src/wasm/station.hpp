// The pipeline, a step at a time, so that JavaScript can wait for its storage in between.
#pragma once

#include <string>
#include <string_view>

#include "engine/host.hpp"
#include "protocol/json_input.hpp"
#include "wasm/messages.hpp"
#include "wasm/rehearsal.hpp"

namespace coffer::wasm {

/// A batch is any number of `submit`, then `execute` until it succeeds, then `conclude`.
class Station {
 public:
  /// Any `settings.data` but ":memory:" stands for JavaScript's rows. `topic` may have no player.
  Station(const Economy& economy, const Settings& settings, Topic topic, Messages& messages);
  Station(const Station&) = delete;
  Station& operator=(const Station&) = delete;

  void submit(std::string_view command);

  /// Runs the batch, after the worlds' ticks if `has_ticks`. False if rows must be fetched first.
  bool execute(Instant now, bool has_ticks);

  /// Whether what `execute` wrote may be committed.
  [[nodiscard]] bool is_sound() const { return !batch_.failure; }

  /// Adds the replies and events to the messages. `failure` says why the transaction failed, if it did.
  void conclude(Instant now, Refusal failure);

  /// Between batches: announces regeneration and timers. Whether a batch is wanted even without commands.
  bool poll(Instant now, bool has_focus);

  /// Between batches.
  void reload(const Economy& economy) { host_.reload(economy); }

  [[nodiscard]] bool has_worlds() const { return has_worlds_; }

 private:
  Hosting hosting_for(const Settings& settings);
  void follow_into_world();

  Messages& messages_;
  RowStore* rows_ = nullptr;  ///< The host's store, unless that is in memory.
  Host host_;
  JsonParser parser_;
  Batch batch_;
  Followed followed_;
  std::string world_;  ///< The followed player's.
  Subscription to_player_;
  Subscription to_world_;
  bool is_prepared_ = false;
  bool has_worlds_ = false;
  bool was_greeted_ = false;  ///< Since the player's world was last announced.
};

}  // namespace coffer::wasm
