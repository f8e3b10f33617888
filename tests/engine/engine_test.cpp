// Ids, subscriptions, and submit-then-poll.
#include <thread>

#include "support/playground.hpp"

namespace coffer {
namespace {

using testing::ElementsAre;

/// Hears a player's events as short lines.
class Hud {
 public:
  Hud(Playground& game, Topic topic)
      : subscription_(must(game->subscribe(std::move(topic), [this](const Event& event) { hear(event); }))) {
    game->flush();
  }

  std::vector<std::string> take() { return std::exchange(lines_, {}); }

 private:
  void hear(const Event& event) {
    if (const auto* change = std::get_if<BalanceChanged>(&event)) {
      lines_.push_back(change->reason + ' ' + std::to_string(change->previous) + '>' +
                       std::to_string(change->balance));
    } else if (const auto* set = std::get_if<BalanceSet>(&event)) {
      lines_.push_back(set->currency + '=' + std::to_string(set->balance));
    } else if (const auto* timers = std::get_if<Timers>(&event)) {
      lines_.push_back("next " + std::to_string(timers->regen["hearts"].next_in.count()));
    } else {
      lines_.emplace_back("other");
    }
  }

  std::vector<std::string> lines_;
  Subscription subscription_;
};

class EngineTest : public testing::TestWithParam<Storage> {
 protected:
  Playground game{example("maze.toml"), GetParam()};
};

INSTANTIATE_TEST_SUITE_P(Stores, EngineTest, testing::Values(Storage::memory, Storage::file),
                         [](const auto& each) { return each.param == Storage::file ? "file" : "memory"; });

TEST_P(EngineTest, AnIdPaysOnceWhateverItsSpelling) {
  const Options options{.id = "receipt"};
  EXPECT_FALSE(game.ok(Grant{{{"coins", 5}, {"stars", 1}}}, "ana", options).replayed);
  game.now += 24h * 365;
  EXPECT_TRUE(game.ok(Grant{{{"stars", 1}, {"coins", 5}}, "", false}, "ana", options).replayed);
  EXPECT_EQ(game.no(Grant{{{"coins", 5}, {"stars", 1}}, "why"}, "ana", options).code, Code::id_conflict);
  EXPECT_EQ(game.no(Spend{{{"coins", 5}, {"stars", 1}}}, "ana", options).code, Code::id_conflict);
  EXPECT_FALSE(game.ok(Grant{{{"coins", 9}}}, "bo", options).replayed);
  EXPECT_EQ(game.state().balances["coins"], 5);
}

TEST_P(EngineTest, RefusalsPreviewsAndReadsStoreNoId) {
  game.no(Buy{"rocket"}, "ana", {.id = "x"});
  game.ok(Grant{{{"coins", 1}}}, "ana", {.id = "x", .preview = true});
  game.ok(State{}, "ana", {.id = "x"});
  EXPECT_TRUE(game.ok(History{}).entries.empty());
  EXPECT_FALSE(game.ok(Grant{{{"coins", 2}}}, "ana", {.id = "x"}).replayed);
}

TEST_P(EngineTest, ABatchRunsInOrderAndSeesItsOwnIds) {
  const Request grant{"ana", Grant{{{"coins", 60}}}, {.id = "g"}};
  const auto replies =
      game->run_all({grant, grant, {"", State{}}, {"ana", Buy{"rocket"}}, {"ana", Buy{"rocket"}}});
  ASSERT_EQ(replies.size(), 5U);
  EXPECT_TRUE(std::get<Receipt>(*replies[1]).replayed);
  EXPECT_EQ(refusal(replies[2]), Code::bad_request);
  EXPECT_TRUE(replies[3]);
  EXPECT_EQ(refusal(replies[4]), Code::insufficient_funds);
}

TEST_P(EngineTest, HistoryIsPagedNewestFirst) {
  game.ok(Spend{{{"hearts", 3}}, "test"});
  game.now += 10min;
  game.ok(Spend{{{"hearts", 1}}}, "ana", {.id = "second"});
  const Statement page = game.ok(History{.limit = 1});
  EXPECT_EQ(page.entries.at(0).id, "second");
  EXPECT_EQ(page.entries.at(0).movements.at(0).reason, "regen");
  EXPECT_EQ(page.entries.at(0).movements.at(1).balance, 12);
  const Statement older = game.ok(History{.cursor = page.next});
  EXPECT_EQ(older.entries.at(0).reason, "test");
  EXPECT_EQ(older.entries.at(0).movements.at(0).reason, "start");
  EXPECT_FALSE(older.next);
  EXPECT_EQ(game.no(History{.cursor = page.next}, "bo").code, Code::bad_request);
}

TEST_P(EngineTest, ASubscriberSnapsThenHearsItsOwnPlayersRealChanges) {
  Hud hud(game, {"ana"});
  EXPECT_THAT(hud.take(), ElementsAre("coins=0", "stars=0", "rockets=0", "ufos=0", "hearts=15"));
  game.ok(Grant{{{"coins", 5}}, "gift"}, "ana", {.id = "g"});
  game.ok(Grant{{{"coins", 5}}, "gift"}, "ana", {.id = "g"});
  game.ok(Grant{{{"coins", 5}}}, "ana", {.preview = true});
  game.ok(Grant{{{"coins", 5}}}, "bo");
  EXPECT_THAT(hud.take(), ElementsAre("gift 0>5"));
}

TEST_P(EngineTest, ARegeneratedHeartArrivesOnceWithoutAWrite) {
  game.ok(Spend{{{"hearts", 5}}});
  Hud hud(game, {"ana"});
  hud.take();
  game.now += 10min;
  game->poll();
  game->poll();
  EXPECT_THAT(hud.take(), ElementsAre("regen 10>11"));
  EXPECT_EQ(game.ok(History{}).entries.size(), 1U);

  game.now += 20min;
  game.ok(Spend{{{"hearts", 1}}});
  game->poll();
  EXPECT_THAT(hud.take(), ElementsAre("regen 11>13", "spend 13>12"));

  game.now += 10min;
  const Hud second(game, {"ana"});
  game->poll();
  EXPECT_THAT(hud.take(), ElementsAre("regen 12>13"));
}

TEST_P(EngineTest, AHeartThatComesDuringACommandArrivesOnceAfterIt) {
  game.ok(Spend{{{"hearts", 5}}});
  Hud hud(game, {"ana"});
  hud.take();
  game.now += 10min - 1ms;
  game->submit("ana", Spend{{{"hearts", 1}}});
  game.now += 2ms;
  game->poll();
  game->flush();
  EXPECT_THAT(hud.take(), ElementsAre("spend 10>9", "regen 9>10"));
}

TEST_P(EngineTest, TimersComeOnceASecondWithFocus) {
  game.ok(Spend{{{"hearts", 1}}});
  Hud hud(game, {.player = "ana", .timers = true});
  EXPECT_EQ(hud.take().back(), "next 600000");
  for (int frame = 0; frame < 8; ++frame) {
    game.now += 250ms;
    game->poll();
  }
  EXPECT_THAT(hud.take(), ElementsAre("next 599000", "next 598000"));
  game->set_focus(false);
  game.now += 5s;
  game->poll();
  EXPECT_THAT(hud.take(), ElementsAre());
  game->set_focus(true);
  game->poll();
  EXPECT_THAT(hud.take(), ElementsAre("next 593000"));
}

TEST_P(EngineTest, ASubscriptionMayEndInsideItsListenerOrAfterTheEngine) {
  int calls = 0;
  Subscription brief;
  brief = must(game->subscribe({"ana"}, [&](const Event&) {
    brief = {};
    ++calls;
  }));
  const Subscription lasting =
      must(game->subscribe({"ana"}, [](const Event&) { throw std::runtime_error("oops"); }));
  game.ok(Grant{{{"coins", 1}}});
  EXPECT_EQ(calls, 1);
  EXPECT_EQ(refusal(game->subscribe({}, {})), Code::bad_request);
  game.restart();
}

TEST_P(EngineTest, AListenerMayRunCommandsAndOrderHolds) {
  const Subscription bonus = must(game->subscribe({"ana"}, [&](const Event& event) {
    if (const auto* change = std::get_if<BalanceChanged>(&event);
        change != nullptr && change->reason == "grant") {
      game.ok(Grant{{{"coins", 100}}, "bonus"});
    }
  }));
  Hud hud(game, {"ana"});
  hud.take();
  game.ok(Grant{{{"coins", 1}}});
  EXPECT_THAT(hud.take(), ElementsAre("grant 0>1", "bonus 1>101"));
}

TEST_P(EngineTest, SubmittedCommandsAreAnsweredInOrderByPollingAlone) {
  std::vector<Amount> balances;
  const auto note = [&](const Result<Receipt>& reply) {
    balances.push_back(only<BalanceChanged>(reply->events).at(0).balance);
  };
  for (int count = 0; count < 200; ++count) {
    game->submit("ana", Grant{{{"coins", 1}}}, note);
    game->poll();
  }
  while (balances.size() < 200) {
    std::this_thread::yield();
    game->poll();
  }
  EXPECT_TRUE(std::ranges::is_sorted(balances));
  game->submit("ana", Grant{{{"coins", 1}}}, note);
  EXPECT_EQ(game.state().balances["coins"], 201);
  EXPECT_EQ(balances.back(), 201);
}

TEST(Engine, FinishesWhatWasSubmittedWhenItCloses) {
  Playground game(example("maze.toml"), Storage::file);
  game->submit("ana", Grant{{{"coins", 1}}});
  game->poll();
  game->submit("ana", Grant{{{"coins", 2}}});
  game.restart();
  EXPECT_EQ(game.state().balances["coins"], 3);
}

TEST(Engine, ReportsWhatItCannotOpen) {
  const Economy economy = must(Economy::parse(example("maze.toml")));
  const Playground first(example("maze.toml"), Storage::file);
  EXPECT_THAT(Engine::open(economy, {.data = first.data()}).error().message, testing::HasSubstr("in use"));
  EXPECT_EQ(refusal(Engine::open(economy, {.data = first.data() + "/nowhere"})), Code::storage_failed);
}

}  // namespace
}  // namespace coffer
