#include "crash/workload.hpp"

#include <random>
#include <stdexcept>

namespace coffer::test {
namespace {

using namespace std::chrono_literals;

constexpr Instant start{1'800'000'000'000ms};
constexpr std::size_t step_count = 12;
constexpr Amount starting_coins = 100'000;
constexpr std::size_t payees = 3;

constexpr const char* mine = R"(
[currency.coins]
start = 100000
[currency.gems]

[item.potion]
price = { coins = 7 }
max = 100000
[item.ruby]
max = 100000

[loot.chest]
price = { coins = 30 }
rows = [{ weight = 3, gives = { gems = 2 } }, { weight = 1, gives = { ruby = 1 } }]

[pets]
start = { mole = 1 }
[pet.mole]
power = 100

[breakable.rock]
hp = 300
reward = 900
respawn = "1h"

[zone.pit]
center = [0, 0, 0]
size = [10, 10]
spawns = [{ type = "rock", count = 1 }]
)";

template <class Value>
Value rehearsed(Result<Value> result) {
  if (!result) {
    throw std::logic_error("the rehearsal failed: " + result.error().message);
  }
  return *std::move(result);
}

Command invent_command(std::mt19937_64& random) {
  const auto count = static_cast<Amount>(1 + random() % 3);
  switch (random() % 3) {
    case 0:
      // Long reasons spread a commit over several pages, which can then be torn apart.
      return Grant{{{"coins", 11 * count}, {"gems", count}}, std::string(random() % 250, 'r')};
    case 1:
      return Buy{"potion", count};
    default:
      return Open{"chest", count};
  }
}

void add_payout(Step& step, std::size_t first_payee) {
  step.requests.push_back({{}, OpenWorld{step.world}});
  for (std::size_t index = 0; index < payees; ++index) {
    const std::string& player = players[(first_payee + index) % players.size()];
    step.requests.push_back({player, Join{step.world}});
    step.requests.push_back({player, Click{0}});
  }
  step.requests.push_back({{}, Advance{step.world}, {.at = start + 5s}});
}

Step invent_step(std::size_t number, std::mt19937_64& random) {
  Step step;
  const std::size_t commands = number == 0 ? 4 * players.size() : 1 + random() % 32;
  for (std::size_t index = 0; index < commands; ++index) {
    // The first player is so busy that their ids outgrow their record.
    const std::size_t anyone = number == 0 ? index : random() % 2 * random();
    step.requests.push_back({players[anyone % players.size()],
                             invent_command(random),
                             {.id = std::to_string(number) + '.' + std::to_string(index)}});
  }
  if (number % 2 == 1) {
    step.world = "mine" + std::to_string(number);
    add_payout(step, random() % players.size());
  }
  step.requests.push_back({players.front(), State{}});
  return step;
}

void count_receipt(Tally& tally, const std::string& player, const Receipt& receipt) {
  auto& held = tally[player];
  for (const auto& [id, amount] : receipt.earned) {
    held[id] += amount;
  }
  for (const auto& [id, amount] : receipt.paid) {
    held[id] -= amount;
  }
  ++held["entries"];
}

void count_payouts(Tally& tally, const Advanced& advanced) {
  std::size_t paid = 0;
  for (const Event& event : advanced.events) {
    if (const auto* broken = std::get_if<BreakableBroken>(&event)) {
      for (const auto& [player, amount] : broken->payouts) {
        count_receipt(tally, player, {.earned = {{broken->currency, amount}}});
        ++paid;
      }
    }
  }
  if (paid != payees) {
    throw std::logic_error("the rehearsal's rock did not pay everyone");
  }
}

void count(Tally& tally, const std::string& player, const Reply& reply) {
  if (const auto* receipt = std::get_if<Receipt>(&reply)) {
    count_receipt(tally, player, *receipt);
  } else if (const auto* opened = std::get_if<Opened>(&reply)) {
    count_receipt(tally, player, *opened);
  } else if (const auto* advanced = std::get_if<Advanced>(&reply)) {
    count_payouts(tally, *advanced);
  }
}

}  // namespace

const Economy& mine_economy() {
  static const Economy economy = rehearsed(Economy::parse(mine));
  return economy;
}

Settings settings_for(const std::string& data, std::uint64_t seed) {
  return {.data = data, .seed = seed, .clock = [] { return start; }, .memory_bytes = std::size_t{16} << 10U};
}

std::vector<Step> invent_workload(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  Engine engine = rehearsed(Engine::open(mine_economy(), settings_for(":memory:", seed)));
  Tally tally;
  for (const std::string& player : players) {
    tally[player]["coins"] = starting_coins;
  }
  std::vector<Step> steps;
  while (steps.size() < step_count) {
    Step& step = steps.emplace_back(invent_step(steps.size(), random));
    step.before = tally;
    for (const Request& request : step.requests) {
      count(tally, request.player, rehearsed(engine.run(request)));
    }
    step.after = tally;
  }
  return steps;
}

}  // namespace coffer::test
