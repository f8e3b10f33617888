// Runs, regeneration, ads and the clock.
#include "support/playground.hpp"

namespace coffer {
namespace {

constexpr const char* dungeon = R"(
[currency.coins]
max = 1000
[currency.energy]
start = 4
max = 50
regen = { every = "90s", amount = 4, until = 20 }
[game.dungeon]
price = { energy = 2 }
lives = { currency = "energy", per_run = 3 }
min_duration = "30s"
max_score = 5000
pays = { coins = 0.29 }
trophies = { gold = 200, bronze = 100 }
[game.practice]
)";

TEST(Runs, PayByScoreAndKeepTheBest) {
  Playground game(example("arcade.toml"));
  const RunResult first = game.ok(FinishRun{"turtle_runner", 2000.9});
  EXPECT_EQ(first.earned["coins"], 200);
  EXPECT_TRUE(first.new_best);
  EXPECT_EQ(only<TrophyWon>(first.events).at(0).trophy, "silver");
  const RunResult same = game.ok(FinishRun{"turtle_runner", 2000});
  EXPECT_FALSE(same.new_best);
  EXPECT_EQ(same.trophy, "silver");
  EXPECT_TRUE(only<TrophyWon>(same.events).empty());
  for (const double score : {-0.5, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_EQ(game.no(FinishRun{"turtle_runner", score}).code, Code::bad_request);
  }
}

TEST(Runs, MustBePlausibleAndAreClipped) {
  Playground game(dungeon, Storage::file);
  EXPECT_EQ(game.no(FinishRun{"dungeon", 9999}).code, Code::no_run);
  game.ok(StartRun{"dungeon"});
  game.ok(FinishRun{"practice", 7});
  game.restart();
  game.now += 30s - 1ms;
  EXPECT_EQ(game.no(FinishRun{"dungeon", 100}).code, Code::implausible_score);
  game.now += 1ms;
  EXPECT_EQ(game.no(FinishRun{"dungeon", 5001}).code, Code::implausible_score);
  const RunResult result = game.ok(FinishRun{"dungeon", 5000});
  EXPECT_EQ(result.earned["coins"], 1000);
  EXPECT_EQ(result.clipped["coins"], 450);
  EXPECT_EQ(result.trophy, "gold");
  EXPECT_FALSE(game.state().run);
}

TEST(Runs, TakeLivesFromWhatTheEntryPriceLeaves) {
  Playground game(dungeon);
  EXPECT_EQ(game.state().lives["dungeon"], 2);
  EXPECT_EQ(game.ok(StartRun{"dungeon"}).run.lives, 2);
  EXPECT_EQ(game.no(StartRun{"dungeon"}).missing, (Amounts{{"energy", 1}}));
  game.ok(Spend{{{"energy", 2}}});
  const RunProgress progress = game.ok(LoseLife{});
  EXPECT_EQ(progress.run.lives, 2);
  EXPECT_EQ(only<LifeLost>(progress.events).at(0).lives_lost, 1);
}

TEST(Runs, MeasureTheirLengthOnTheClockItself) {
  Playground game(dungeon);
  game.ok(Enroll{}, "ana", {.at = game.now + 1h});
  game.ok(StartRun{"dungeon"});
  game.now += 30s;
  EXPECT_EQ(game.ok(FinishRun{"dungeon", 100}).earned["coins"], 29);
}

TEST(Regeneration, CarriesItsRemainder) {
  Playground game(example("maze.toml"));
  game.ok(Spend{{{"hearts", 5}}});
  game.now += 17min;
  game.ok(Grant{{{"hearts", 1}}});
  const PlayerState state = game.state();
  EXPECT_EQ(state.balances["hearts"], 12);
  EXPECT_EQ(state.regen["hearts"].next_in, 3min);
  EXPECT_EQ(state.regen["hearts"].full_in, 23min);
}

TEST(Regeneration, DiscardsProgressAtFull) {
  Playground game(example("maze.toml"));
  game.ok(Spend{{{"hearts", 1}}});
  game.now += 9min;
  game.ok(Grant{{{"hearts", 1}}});
  game.ok(Spend{{{"hearts", 1}}});
  EXPECT_EQ(game.state().regen["hearts"].next_in, 10min);
}

TEST(Regeneration, BelowFullAtTheStartRunsFromTheFirstChange) {
  Playground game(dungeon);
  game.state();
  game.now += 1h;
  game.ok(Enroll{});
  game.now += 90s;
  EXPECT_EQ(game.state().balances["energy"], 8);
  game.now += 1h;
  EXPECT_EQ(game.state().balances["energy"], 20);
}

TEST(Ads, WaitForTheGuardAndTheirCooldown) {
  Playground game(example("maze.toml"), Storage::file);
  EXPECT_EQ(game.ok(ClaimAd{"heart_ad"}, "ana", {.preview = true}).clipped["hearts"], 3);
  game.ok(ClaimAd{"heart_ad"});
  game.now += 20s - 1ms;
  EXPECT_EQ(game.no(ClaimAd{"coin_ad"}).retry_in, 1ms);
  game.now += 1ms;
  game.ok(ClaimAd{"coin_ad"});
  game.restart();
  game.now += 1h;
  EXPECT_EQ(game.state().ads["coin_ad"].ready_in, 3h);
  EXPECT_EQ(game.state().ads["heart_ad"].ready_in, 0h);
}

TEST(Clock, ForwardBackAndForwardPaysOnce) {
  Playground game(example("maze.toml"));
  game.now += 5h;
  game.ok(ClaimAd{"coin_ad"});
  game.now -= 5h;
  EXPECT_EQ(game.no(ClaimAd{"coin_ad"}).retry_in, 4h);
  EXPECT_EQ(game.state().paused_for, 5h);
  game.now += 5h;
  EXPECT_EQ(game.no(ClaimAd{"coin_ad"}).code, Code::cooldown);
}

TEST(Clock, AWrongYearCostsADayAndKeepsEveryTimersProgress) {
  for (const Instant right : {Playground::start, Instant{}}) {
    Playground game(example("maze.toml"), Storage::file);
    game.now = Playground::start + 24h * 365;
    game.ok(Spend{{{"hearts", 15}}});
    game.now += 24min;
    game.ok(ClaimAd{"coin_ad"});
    game.now = right;
    game.no(Buy{"five_hearts", 3});
    game.restart();
    game.now += 24h + 1min;
    const PlayerState state = game.state();
    EXPECT_EQ(state.balances["hearts"], 2);
    EXPECT_EQ(state.regen["hearts"].next_in, 5min);
    EXPECT_EQ(state.ads["coin_ad"].ready_in, 4h - 1min);
    EXPECT_EQ(game.ok(History{}).entries.at(0).op, "clock");
  }
}

}  // namespace
}  // namespace coffer
