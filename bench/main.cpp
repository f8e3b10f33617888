// Runs one benchmark, or all. docs/performance.md says what each measures.
#include <array>
#include <cstdio>

#include "harness.hpp"

namespace coffer::bench {
namespace {

struct Benchmark {
  std::string_view name;
  void (*run)();
};

// `scale` is first, as Linux counts what this process holds towards the peak memory of those that it starts.
constexpr std::array benchmarks{Benchmark{"scale", scale},
                                Benchmark{"ledger", ledger},
                                Benchmark{"ledger-one", ledger_one},
                                Benchmark{"frame", frame},
                                Benchmark{"tick", tick},
                                Benchmark{"worlds", worlds},
                                Benchmark{"server", server},
                                Benchmark{"server-batch", server_batch},
                                Benchmark{"postgres", postgres},
                                Benchmark{"sockets", sockets},
                                Benchmark{"levels", levels},
                                Benchmark{"simulate", simulate},
                                Benchmark{"c", c_interface}};

int run(std::string_view wanted) {
  std::string names;
  bool has_run = false;
  for (const auto& [name, run_one] : benchmarks) {
    names += fmt::format(" {}", name);
    if (wanted.empty() || wanted == name) {
      fmt::print("== {}\n", name);
      run_one();
      has_run = true;
    }
  }
  if (!has_run) {
    fmt::print(stderr, "unknown benchmark; there are:{}\n", names);
  }
  return has_run ? 0 : 2;
}

}  // namespace
}  // namespace coffer::bench

int main(int count, char** arguments) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  try {
    return coffer::bench::run(count > 1 ? arguments[1] : "");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
