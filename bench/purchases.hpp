// The ledger benchmarks' work, and Coffer's way of doing it through `coffer run`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "coffer/values.hpp"
#include "core/random.hpp"

namespace coffer::bench {

inline constexpr Amount starting_coins = 1'000'000'000;
inline constexpr int item_count = 10;

inline Amount price_of(int item) {
  return 10 + item;
}

struct Purchase {
  std::int64_t player_number = 0;
  std::string player;
  std::string id;
  int item = 0;

  [[nodiscard]] std::string item_id() const { return "item_" + std::to_string(item); }
};

/// Random players buying random items, with random 32-character ids.
class Shoppers {
 public:
  Shoppers(std::uint64_t players, std::uint64_t seed) : players_(players), random_(seed) {}

  Purchase next();
  std::vector<Purchase> next(std::size_t count);

 private:
  std::uint64_t players_;
  Random random_;
};

std::string shop_economy();

/// Writes `count` purchases as a command file, and returns what they cost.
Amount write_commands(const std::string& path, Shoppers shoppers, std::size_t count);

struct ProgramRun {
  double seconds = 0;
  long peak_mebibytes = 0;
  Amount paid = 0;  ///< The coins that the replies say were paid.
  std::size_t replayed = 0;
};

/// Runs `coffer run` from its start to its exit, then reads its replies.
ProgramRun run_program(const std::string& commands, const std::string& data,
                       const std::string& memory = "512MiB");

}  // namespace coffer::bench
