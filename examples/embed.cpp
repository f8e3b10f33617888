// Coffer inside a game: finish a run, buy a hat, and keep a HUD up to date. Run it from this folder.
#include <iostream>

#include <coffer/coffer.hpp>

int main() {
  const auto economy = coffer::Economy::load("arcade.toml");
  // Give a path such as "save.db" to keep the players.
  auto engine = economy ? coffer::Engine::open(*economy, {.data = ":memory:"}) : economy.error();
  if (!engine) {
    std::cerr << engine.error().message << '\n';
    return 1;
  }
  const auto hud = engine->subscribe({.player = "ana"}, [](const coffer::Event& event) {
    if (const auto* change = std::get_if<coffer::BalanceChanged>(&event)) {
      std::cout << change->currency << ": " << change->previous << " -> " << change->balance << '\n';
    }
  });
  engine->run("ana", coffer::FinishRun{.game = "turtle_runner", .score = 345});
  const auto hat = engine->run("ana", coffer::Buy{.item = "gorro"});
  std::cout << (hat ? "Ana has a new hat" : hat.error().message) << '\n';
}
