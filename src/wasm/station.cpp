#include "wasm/station.hpp"

#include "protocol/requests.hpp"

namespace coffer::wasm {

Station::Station(const Economy& economy, const Settings& settings, Topic topic, Messages& messages)
    : messages_(messages), host_(economy, settings, hosting_for(settings)), followed_{topic.player} {
  if (!topic.player.empty()) {
    const auto greet = [this](const PlayerState& state) {
      messages_.add_snapshot(state);
      was_greeted_ = true;
    };
    to_player_ = host_.audience().add(
        {std::move(topic), [this](const Event& event) { messages_.add_event(event); }, greet});
  }
}

void Station::submit(std::string_view command) {
  Request& request = batch_.add();
  batch_.faults.back() = parse_request(parser_, command, request, followed_.player);
}

bool Station::execute(Instant now, bool has_ticks) {
  if (!std::exchange(is_prepared_, true)) {
    host_.prepare(batch_);
  }
  bool is_ready = true;
  if (rows_ != nullptr) {
    batch_.failure = attempt([&] { is_ready = rehearse(*rows_, batch_, followed_); });
  }
  if (is_ready && !batch_.failure) {
    batch_.stamp(now, has_ticks);
    if (has_ticks && has_worlds_) {
      batch_.tick = now;
    }
    host_.execute(batch_);
  }
  return is_ready;
}

void Station::conclude(Instant now, Refusal failure) {
  if (!batch_.failure) {
    batch_.failure = std::move(failure);
  }
  host_.conclude(batch_);
  has_worlds_ = batch_.open_worlds > 0;
  if (rows_ != nullptr) {
    const std::string_view player = followed_.player;
    followed_.sequence = rows_->sequences({&player, 1}).front();
  }
  const std::string last_world = world_;
  follow_into_world();
  host_.report(batch_, now, [&](std::size_t index) {
    host_.deliver();
    messages_.add_reply(batch_.replies[index]);
  });
  host_.deliver();
  if (std::exchange(was_greeted_, false) || world_ != last_world) {
    messages_.add_world(world_);
  }
  if (world_.empty()) {
    to_world_.end();
  }
  batch_.clear();
  batch_.failure = {};
  is_prepared_ = false;
}

bool Station::poll(Instant now, bool has_focus) {
  host_.audience().poll(now, has_focus);
  host_.deliver();
  return host_.audience().needs_snapshots();
}

/// Tabs are not nodes: each has worlds of its own, so joining one stores nothing.
Hosting Station::hosting_for(const Settings& settings) {
  const auto open = [this](const std::string& /*data*/, Names& names, std::size_t /*memory_bytes*/) {
    auto store = std::make_unique<RowStore>(names);
    rows_ = store.get();
    return store;
  };
  return settings.data == ":memory:" ? Hosting{} : Hosting{.open = open, .stores_joins = false};
}

/// A world that the player has left is still heard until the batch has been reported.
void Station::follow_into_world() {
  for (const Seating& seating : batch_.seatings) {
    if (seating.player == followed_.player && std::exchange(world_, seating.world) != seating.world &&
        !world_.empty()) {
      to_world_ = host_.audience().add(
          {{.world = world_}, [this](const Event& event) { messages_.add_event(event); }});
    }
  }
}

}  // namespace coffer::wasm
