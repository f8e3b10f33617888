// How the store holds up when it is large, lopsided or short of memory. All of it goes through `coffer run`.
#include "harness.hpp"
#include "purchases.hpp"

namespace coffer::bench {
namespace {

double mebibytes(const std::string& path) {
  return static_cast<double>(std::filesystem::file_size(path)) / (1 << 20);
}

/// Fills a new store, reopens it, retries its first purchases, and returns the rate at which it filled.
double measure(std::size_t players, std::size_t entries, const std::string& memory = "512MiB") {
  constexpr std::size_t retries = 100;
  const Workspace folder("scale");
  const std::string data = folder / "coffer.db";
  const Amount cost = write_commands(folder / "buy.jsonl", Shoppers(players, 1), entries);
  const ProgramRun fill = run_program(folder / "buy.jsonl", data, memory);
  require(fill.paid == cost && fill.replayed == 0, "the total");

  write_commands(folder / "retry.jsonl", Shoppers(players, 1), retries);
  const ProgramRun retry = run_program(folder / "retry.jsonl", data, memory);
  require(retry.replayed == retries, "the oldest ids are recognised");

  const double rate = static_cast<double>(entries) / fill.seconds;
  fmt::print("{:>9} {:>9} {:>7} {:>12.0f} {:>9} {:>9.2f} {:>10.3f}\n", players, entries, memory, rate,
             fill.peak_mebibytes, mebibytes(data), retry.seconds);
  return rate;
}

}  // namespace

void scale() {
  fmt::print("  players   entries  memory  purchases/s  peak MiB  file MiB  reopen s\n");
  measure(1, 1'000);
  measure(1, 1'000'000);
  measure(1'000'000, 1'000'000, "32MiB");
  const double tenth = measure(100'000, 1'000'000);
  const double whole = measure(1'000'000, 10'000'000);
  fmt::print("the rate at a million players over that at a tenth of the size:\nratio {:.2f}\n",
             whole / tenth);
}

}  // namespace coffer::bench
