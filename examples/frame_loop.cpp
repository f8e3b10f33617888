// A game loop that never waits for the disk. Run it from this folder.
#include <chrono>
#include <iostream>
#include <thread>

#include <coffer/coffer.hpp>

int main() {
  const auto economy = coffer::Economy::load("maze.toml");
  auto engine = economy ? coffer::Engine::open(*economy, {.data = ":memory:"}) : economy.error();
  if (!engine) {
    std::cerr << engine.error().message << '\n';
    return 1;
  }

  bool is_waiting = true;
  engine->submit("ana", coffer::ClaimAd{.ad = "coin_ad"},
                 [&](const coffer::Result<coffer::Receipt>& reply) {
                   std::cout << '+' << (reply ? reply->earned["coins"] : 0) << " coins\n";
                   is_waiting = false;
                 },
                 {.id = "ad-view-17"});
  while (is_waiting) {
    engine->poll();  // Once a frame.
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
}
