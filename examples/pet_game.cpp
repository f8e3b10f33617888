// The frame of a pet game: advance the world, react to its events, and redraw only what changed.
#include <chrono>
#include <iostream>
#include <optional>

#include <coffer/coffer.hpp>

namespace {

void play(coffer::Engine& engine, coffer::Instant& clock) {
  engine.run(coffer::OpenWorld{.world = "meadow"});
  engine.run("ana", coffer::Grant{.amounts = {{"dragon", 1}}});
  engine.run("ana", coffer::Join{.world = "meadow", .position = {0, 0, 0}});
  engine.run("ana", coffer::Click{.target = 4});

  const auto toasts = engine.subscribe({.world = "meadow"}, [](const coffer::Event& event) {
    if (const auto* broken = std::get_if<coffer::BreakableBroken>(&event)) {
      std::cout << '+' << broken->payouts["ana"] << ' ' << broken->currency << '\n';
    }
  });
  std::optional<coffer::Amount> revision;
  for (int frame = 0; frame < 150; ++frame, clock += std::chrono::milliseconds(16)) {
    engine.run(coffer::Advance{.world = "meadow"});
    if (const auto view = engine.run(coffer::ViewWorld{.world = "meadow", .since = revision})) {
      revision = view->revision;
      for (const coffer::BreakableView& pile : view->breakables) {
        if (!pile.pets.empty()) {
          std::cout << pile.hp << " hp, " << pile.color << '\n';
        }
      }
    }
  }
}

}  // namespace

int main() {
  coffer::Instant clock{};  // A real game leaves `.clock` out, and gets the system's.
  const auto economy = coffer::Economy::load("pets.toml");
  auto engine = economy ? coffer::Engine::open(*economy, {.data = ":memory:", .clock = [&] { return clock; }})
                        : economy.error();
  if (!engine) {
    std::cerr << engine.error().message << '\n';
    return 1;
  }
  play(*engine, clock);
}
