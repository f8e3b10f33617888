// What submit-then-poll costs the game's thread, against the blocking call.
#include <thread>

#include "harness.hpp"
#include "purchases.hpp"

namespace coffer::bench {
namespace {

double report(std::string_view call, const std::vector<double>& times) {
  fmt::print("{:<26} p50 {:7.2f} us, p99 {:7.2f} us\n", call, quantile(times, 0.5) * 1e6,
             quantile(times, 0.99) * 1e6);
  return quantile(times, 0.99);
}

}  // namespace

void frame() {
  constexpr std::size_t count = 5'000;
  constexpr std::size_t pauses = 100;
  const Workspace folder("frame");
  Engine engine = must(Engine::open(must(Economy::parse(shop_economy())), {.data = folder / "save.db"}));
  std::size_t events = 0;
  std::size_t replies = 0;
  const Subscription hud = must(engine.subscribe({"player_0"}, [&](const Event&) { ++events; }));
  engine.flush();

  const auto submit = [&](const Purchase& purchase) {
    engine.submit(purchase.player, Buy{purchase.item_id()},
                  [&](const Result<Receipt>& reply) { replies += reply ? 1 : 0; }, {.id = purchase.id});
  };
  std::vector<double> blocking;
  std::vector<double> submits;
  std::vector<double> polls;
  std::vector<double> idle_polls;
  Shoppers shoppers(1, 1);
  for (const Purchase& purchase : shoppers.next(count)) {
    submits.push_back(seconds([&] { submit(purchase); }));
    polls.push_back(seconds([&] { engine.poll(); }));
    std::this_thread::sleep_for(std::chrono::milliseconds(1));  // The rest of a very short frame.
  }
  engine.flush();
  for (const Purchase& purchase : shoppers.next(count)) {
    blocking.push_back(
        seconds([&] { must(engine.run(purchase.player, Buy{purchase.item_id()}, {.id = purchase.id})); }));
    idle_polls.push_back(seconds([&] { engine.poll(); }));
  }
  std::vector<double> waking_polls;
  for (const Purchase& purchase : shoppers.next(pauses)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(150));  // The worker falls asleep.
    submit(purchase);
    waking_polls.push_back(seconds([&] { engine.poll(); }));
    engine.flush();
  }
  require(replies == count + pauses && events == 1 + 4 * count + 2 * pauses, "every reply and event arrives");

  const double slowest = std::max(report("submit", submits), report("poll, a purchase a frame", polls));
  report("poll, idle", idle_polls);
  report("poll, after a pause", waking_polls);
  const double waited = report("run, which waits", blocking);
  fmt::print("ratio {:.2f}\n", waited / slowest);
}

}  // namespace coffer::bench
