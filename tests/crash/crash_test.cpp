// The promise, through the public engine: what was acknowledged is never lost, nothing happens by half, and a
// retry never pays twice. COFFER_FAULT_POINTS says how many calls each test fails; COFFER_SEED picks
// workloads.
#include <cstdlib>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "crash/trial.hpp"
#include "store/ledger.hpp"
#include "store/sqlite/connection.hpp"

namespace coffer::test {
namespace {

/// What befalls a trial between its fault and the moment that the disk works again.
using Aftermath = void (*)(Trial& trial, std::uint64_t luck);

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : usual;
}

/// How many writes, syncs, truncations and deletions a workload makes when none fails.
std::uint64_t count_calls(std::span<const Step> steps, std::uint64_t seed) {
  Trial trial(steps, seed);
  EXPECT_TRUE(trial.play());
  const std::uint64_t calls = trial.disk.calls();
  const storage::sqlite::Connection file(Trial::path, SQLITE_OPEN_READWRITE);
  EXPECT_GT(file.number("SELECT mark FROM progress"), 1U) << "the workload must finish a sweep";
  EXPECT_GT(file.number("SELECT count(*) FROM ids"), 0U) << "the workload must move ids to their table";
  return calls;
}

/// Retries what failed and plays to the end, all of which must outlast one more power cut.
void finish(Trial& trial, std::span<const Step> steps, std::uint64_t luck) {
  ASSERT_TRUE(trial.play());
  trial.disk.cut_power(luck);
  trial.stop();
  ASSERT_TRUE(trial.look());
  EXPECT_TRUE(trial.recognises(steps[luck % steps.size()]));
  Names names;
  EXPECT_THAT(open_ledger(Trial::path, names)->audit().problems, testing::IsEmpty());
}

class Crash : public testing::Test {
 protected:
  /// Fails each call of one workload after another, or an even sample when fewer points are wanted.
  void fail_each_call(Fault fault, Aftermath aftermath) {
    const std::uint64_t wanted = setting("COFFER_FAULT_POINTS", 100);
    for (std::uint64_t seed = setting("COFFER_SEED", 1); points_ < wanted && !HasFailure(); ++seed) {
      const std::vector<Step> steps = invent_workload(seed);
      const std::uint64_t calls = count_calls(steps, seed);
      const std::uint64_t count = std::min(calls, wanted);
      for (std::uint64_t index = 1; index <= count && !HasFailure(); ++index) {
        const std::uint64_t call = index * calls / count;
        SCOPED_TRACE(fmt::format("seed {}, call {} of {}", seed, call, calls));
        Trial trial(steps, seed);
        trial.disk.fail(call, fault);
        trial.play();
        recover(trial, aftermath, seed * calls + call);
        finish(trial, steps, seed * calls + call);
      }
    }
    fmt::print("{} fault points; the failed commit was whole at {} and absent at {}\n", points_, whole_,
               absent_);
  }

 private:
  void recover(Trial& trial, Aftermath aftermath, std::uint64_t luck) {
    aftermath(trial, luck);
    trial.disk.heal();
    EXPECT_TRUE(trial.look());
    ++points_;
    whole_ += trial.is_whole() == true ? 1 : 0;
    absent_ += trial.is_whole() == false ? 1 : 0;
  }

  std::uint64_t points_ = 0;
  std::uint64_t whole_ = 0;
  std::uint64_t absent_ = 0;
};

void live_on(Trial& trial, std::uint64_t /*luck*/) {
  trial.look();
}

TEST_F(Crash, TheEngineOutlivesACallThatFailsOnce) {
  fail_each_call(Fault::once, live_on);
}

TEST_F(Crash, TheEngineOutlivesADiskThatFailsForAWhile) {
  fail_each_call(Fault::for_good, live_on);
}

TEST_F(Crash, TheEngineOutlivesAFullDisk) {
  fail_each_call(Fault::full_disk, live_on);
}

TEST_F(Crash, WhatWasShownAfterAFailureOutlastsAKill) {
  fail_each_call(Fault::once, [](Trial& trial, std::uint64_t /*luck*/) {
    trial.look();
    trial.disk.kill();
    trial.stop();
  });
}

TEST_F(Crash, WhatWasShownAfterAKillOutlastsThePower) {
  fail_each_call(Fault::for_good, [](Trial& trial, std::uint64_t luck) {
    trial.disk.kill();
    trial.stop();
    trial.disk.heal();
    EXPECT_TRUE(trial.look());
    trial.disk.cut_power(luck);
    trial.stop();
  });
}

TEST_F(Crash, ThePowerFailsAndFailsAgainDuringRecovery) {
  fail_each_call(Fault::for_good, [](Trial& trial, std::uint64_t luck) {
    trial.disk.cut_power(luck);
    trial.stop();
    trial.disk.fail(1 + luck % 11, Fault::for_good);
    trial.look();
    trial.disk.cut_power(luck + 1);
    trial.stop();
  });
}

}  // namespace
}  // namespace coffer::test
