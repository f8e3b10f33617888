#include "support/playground.hpp"

namespace coffer {
namespace {

class WorldTest : public testing::Test {
 protected:
  WorldTest() {
    game.ok(OpenWorld{"w"});
    game.ok(Grant{{{"cat", 7}}});
    game.ok(Join{"w"});
  }

  Advanced after(Duration time, const std::string& world = "w") {
    game.now += time;
    return game.ok(Advance{world});
  }

  BreakableView breakable(Amount id, const std::string& world = "w") {
    return game.ok(ViewWorld{world}).breakables.at(id);
  }

  Playground game{example("pets.toml")};
};

TEST_F(WorldTest, TheSceneMayGiveTheGeometry) {
  OpenWorld scene{.world = "hills",
                  .zones = {{"zone2", {Position{0, 5, 100}, std::array{4.0, 2.001}}}},
                  .machines = {{"index", {1.0005, 0, 0}}},
                  .stages = {{"gem_chest", 2}}};
  const std::vector<Position> points = game.ok(scene, "", {.preview = true}).points;
  EXPECT_EQ(points.at(11), (Position{1, 5, 100.5}));
  EXPECT_EQ(game.no(ViewWorld{"hills"}).code, Code::unknown_id);

  scene.heights.resize(points.size());
  scene.heights[10] = -2.5;
  game.ok(scene);
  EXPECT_EQ(breakable(10, "hills").position.y, -2.5);
  EXPECT_EQ(breakable(11, "hills").position.y, 5);
  EXPECT_EQ(breakable(11, "hills").stage, 2);
  EXPECT_EQ(game.ok(ViewWorld{"hills"}).machines["index"].x, 1.001);
}

TEST_F(WorldTest, BadPlacesTargetsAndWorldsAreRefused) {
  EXPECT_EQ(game.no(OpenWorld{"w"}).code, Code::already_open);
  EXPECT_EQ(game.no(OpenWorld{.world = "x", .heights = {1.0}}).code, Code::bad_request);
  EXPECT_EQ(game.no(OpenWorld{.world = "x", .stages = {{"coin_pile", 101}}}).code, Code::bad_request);
  EXPECT_EQ(game.no(OpenWorld{.world = "x", .zones = {{"zone1", {Position{1e6, 0, 0}}}}}).code,
            Code::bad_request);
  EXPECT_EQ(game.no(OpenWorld{.world = "x", .zones = {{"zone3", {}}}}).code, Code::unknown_id);
  EXPECT_EQ(game.no(Join{"x"}).code, Code::unknown_id);
  EXPECT_EQ(game.no(Move{{1e6 + 1, 0, 0}}).code, Code::bad_request);
  EXPECT_EQ(game.no(Move{{0, std::numeric_limits<double>::quiet_NaN(), 0}}).code, Code::bad_request);
  EXPECT_EQ(game.no(Click{12}).code, Code::unknown_id);
  EXPECT_EQ(game.no(Leave{}, "bo").code, Code::not_in_world);
  game.ok(Move{{-1e6, 1e6, -1e6}});
  EXPECT_EQ(game.no(Click{0}).code, Code::out_of_range);
}

TEST_F(WorldTest, NewPowerCountsFromTheNextTick) {
  game.ok(Click{0});
  after(500ms);
  game.ok(UnequipPet{1});
  EXPECT_EQ(breakable(0).hp, 2000 - 340);
  after(500ms);
  EXPECT_EQ(breakable(0).hp, 1363);  // Less 297.5, shown rounded up.
}

TEST_F(WorldTest, AnAbsurdGapIsQuickAndTimeNeverRunsBack) {
  game.ok(Click{0});
  const Advanced far = after(24h * 365 * 5000);
  EXPECT_EQ(only<BreakableBroken>(far.events).at(0).tick, 6);
  EXPECT_EQ(only<BreakableRespawned>(far.events).at(0).tick, 14);
  EXPECT_EQ(after(-24h * 365 * 5001).tick, far.tick);
}

TEST_F(WorldTest, WorldsAreSeparateAndCanBeClosed) {
  game.ok(OpenWorld{"other"});
  game.ok(Click{0});
  after(1s);
  game.ok(Join{"other", {0, 0, -40}});
  after(1h);
  EXPECT_EQ(breakable(0).hp, 1320);
  EXPECT_EQ(breakable(0, "other").hp, 2000);
  EXPECT_EQ(only<PanelClosed>(game.ok(CloseWorld{"other"}).events).size(), 1U);
  EXPECT_EQ(game.no(Click{0}).code, Code::not_in_world);
  EXPECT_EQ(game.no(Advance{"other"}).code, Code::unknown_id);
  game.ok(OpenWorld{"other"});
}

TEST_F(WorldTest, AWorldClosesOnceWithinABatchToo) {
  game.ok(Click{0});
  game.now += 1min;
  const auto replies = game->run_all({{"", Advance{"w"}}, {"", CloseWorld{"w"}}, {"", CloseWorld{"w"}}});
  EXPECT_TRUE(replies.at(1));
  EXPECT_EQ(refusal(replies.at(2)), Code::unknown_id);
}

TEST_F(WorldTest, WhoComesBackIsPaidForAllTheirDamage) {
  game.ok(Click{0});
  after(1s);
  game.ok(Leave{});
  game.ok(Join{"w"}, "bo");
  game.ok(Join{"w"});
  game.ok(Click{0});
  EXPECT_EQ(only<BreakableBroken>(after(1h).events).at(0).payouts, (Amounts{{"ana", 1200}}));
}

TEST_F(WorldTest, PreviewsChangeNothing) {
  const Options preview{.preview = true};
  EXPECT_EQ(game.ok(Click{1}, "ana", preview).shares["1"], Rate{500'000});
  game.ok(Click{0});
  EXPECT_EQ(game.ok(Click{2}).shares.size(), 2U);
  game.ok(Leave{}, "ana", preview);
  game.ok(CloseWorld{"w"}, "", preview);
  game.now += 1min;
  EXPECT_EQ(only<BalanceChanged>(game.ok(Advance{"w"}, "", preview).events).at(1).balance, 2400);
  EXPECT_EQ(game.state().balances["coins"], 0);
  EXPECT_EQ(only<BalanceChanged>(after(0s).events).at(1).balance, 2400);
}

TEST_F(WorldTest, ARetriedClickCountsOnce) {
  game.ok(Click{0}, "ana", {.id = "c"});
  const Presence again = game.ok(Click{0}, "ana", {.id = "c"});
  EXPECT_TRUE(again.replayed);
  EXPECT_EQ(game.ok(Click{0}).shares["0"], Rate{750'000});
  EXPECT_EQ(game.no(Click{1}, "ana", {.id = "c"}).code, Code::id_conflict);
  EXPECT_EQ(game.no(EquipBest{}, "ana", {.id = "c"}).code, Code::id_conflict);
  game.ok(EquipBest{}, "ana", {.id = "e"});
  EXPECT_EQ(game.no(Click{1}, "ana", {.id = "e"}).code, Code::id_conflict);
}

TEST_F(WorldTest, TheViewHasBarsAndARingOfPets) {
  EXPECT_EQ(breakable(4).color, "#00ff00");
  game.ok(Click{4});
  after(1500ms);
  const BreakableView view = breakable(4);
  EXPECT_EQ(view.fraction, Rate{490'000});
  EXPECT_EQ(view.color, "#fff900");
  ASSERT_EQ(view.pets.size(), 4U);
  EXPECT_EQ(view.pets[0].position, (Position{6, 0, 0}));
  EXPECT_EQ(view.pets[3].position, (Position{0, 0, -6}));
  EXPECT_EQ(view.pets[0].leap_in, 1s);
  EXPECT_EQ(view.pets[3].leap_in, 375ms);
  game.ok(Click{4});
  EXPECT_EQ(breakable(4).pets.at(1).position, (Position{3, 0, 5.196}));
  after(1s);
  EXPECT_EQ(breakable(4).respawn_in, 4s);
}

TEST_F(WorldTest, ARendererReadsOnlyWhatChanged) {
  Amount revision = game.ok(ViewWorld{"w"}).revision;
  const auto changes = [&] {
    const WorldView view = game.ok(ViewWorld{"w", revision});
    revision = view.revision;
    std::vector<Amount> ids;
    std::ranges::transform(view.breakables, std::back_inserter(ids), &BreakableView::id);
    return ids;
  };
  after(1s);
  EXPECT_THAT(changes(), testing::IsEmpty());
  game.ok(Click{5});
  EXPECT_THAT(changes(), testing::ElementsAre(5));
  after(500ms);
  EXPECT_THAT(changes(), testing::ElementsAre(5));
  EXPECT_THAT(changes(), testing::IsEmpty());
  EXPECT_EQ(game.ok(ViewWorld{.world = "w", .zone = "zone2"}).breakables.size(), 4U);
  game.ok(CloseWorld{"w"});
  game.ok(OpenWorld{"w"});
  EXPECT_EQ(changes().size(), 12U);
}

TEST_F(WorldTest, SubscribersHearTheWorldAndTheirOwnPay) {
  std::vector<Event> heard;
  const Subscription all =
      must(game->subscribe({"ana", "w"}, [&](const Event& event) { heard.push_back(event); }));
  game.ok(Join{"w"}, "bo");
  game.ok(Click{0}, "bo");
  game.ok(Click{0});
  after(1min);
  EXPECT_EQ(only<BreakableBroken>(heard).at(0).payouts, (Amounts{{"bo", 133}, {"ana", 1066}}));
  ASSERT_EQ(only<BalanceChanged>(heard).size(), 1U);
  EXPECT_EQ(only<BalanceChanged>(heard).at(0).reason, "payout");
}

}  // namespace
}  // namespace coffer
