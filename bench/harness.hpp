// What the benchmarks share: clocks, turns and checks.
#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "coffer/coffer.hpp"

namespace coffer::bench {

void ledger();
void ledger_one();
void scale();
void frame();
void tick();
void worlds();

template <class Action>
double seconds(Action&& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The value that `fraction` of them are at or below.
inline double quantile(std::vector<double> values, double fraction) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1))];
}

inline void require(bool holds, const std::string& what) {
  if (!holds) {
    throw std::runtime_error("the check failed: " + what);
  }
}

template <class Value>
Value must(Result<Value> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return *std::move(result);
}

/// One round of one side. It returns how many seconds its timed part took.
using Round = std::function<double()>;

/// Gives the two sides turns, prints each one's median rate, and returns how many times faster Coffer was.
inline double compare(double work, std::string_view unit, int rounds, const Round& baseline,
                      const Round& coffer) {
  std::vector<double> theirs;
  std::vector<double> ours;
  for (int round = 1; round <= rounds; ++round) {
    theirs.push_back(work / baseline());
    ours.push_back(work / coffer());
    fmt::print("round {}: baseline {:.0f}, coffer {:.0f} {}\n", round, theirs.back(), ours.back(), unit);
  }
  fmt::print("median:  baseline {:.0f}, coffer {:.0f} {}\n", quantile(theirs, 0.5), quantile(ours, 0.5),
             unit);
  return quantile(ours, 0.5) / quantile(theirs, 0.5);
}

/// An empty folder under the working one, since the system's temporary folder may be in memory.
class Workspace {
 public:
  explicit Workspace(const std::string& name) : path_(std::filesystem::absolute("bench-data-" + name)) {
    std::filesystem::remove_all(path_);
    std::filesystem::create_directory(path_);
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace coffer::bench
