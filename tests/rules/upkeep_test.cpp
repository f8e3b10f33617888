// The economy file changes under stored players.
#include "support/playground.hpp"

namespace coffer {
namespace {

constexpr const char* first = R"(
[currency.gold]
start = 10
[currency.dust]
[item.hat]
slot = "head"
price = { gold = 5 }
[item.key]
[offer.gift]
price = {}
gives = { dust = 7 }
limit = 1
[game.race]
[pets]
variants = { normal = 1, golden = 5 }
[pet.cat]
power = 10
[pet.dog]
power = 20
)";

class Upkeep : public testing::Test {
 protected:
  Upkeep() {
    game.ok(Buy{"hat"}, "ana", {.id = "hat-1"});
    game.ok(Equip{"hat"});
    game.ok(Buy{"gift"});
    game.ok(Grant{{{"key", 3}, {"cat", 1}, {"dog:golden", 1}}});
    game.ok(FinishRun{"race", 42});
  }

  Playground game{first, Storage::file};
};

TEST_F(Upkeep, OnlyNewCurrenciesGetTheirStart) {
  game.restart("[currency.gold]\nstart = 99\n[currency.dust]\nstart = 99\n[currency.gems]\nstart = 3");
  EXPECT_EQ(game.state().balances, (Amounts{{"gold", 5}, {"dust", 7}, {"gems", 3}}));
  game.ok(Spend{{{"gems", 3}}});
  game.restart();
  EXPECT_EQ(game.state().balances["gems"], 0);
}

TEST_F(Upkeep, RemovedIdsAreKeptAndComeBack) {
  game.restart("[currency.gold]\n[pets]\nbackpack = 1\n[pet.fox]\npower = 1");
  game.ok(Grant{{{"gold", 1}, {"fox", 1}}});
  EXPECT_TRUE(game.state().items.empty());
  EXPECT_EQ(game.state().power, 1);
  game.restart(first);
  const PlayerState state = game.state();
  EXPECT_EQ(state.balances, (Amounts{{"gold", 6}, {"dust", 7}}));
  EXPECT_EQ(state.equipped["head"], "hat");
  EXPECT_EQ(state.best["race"], 42);
  EXPECT_EQ(state.power, 110);
}

TEST_F(Upkeep, ARetryKeepsItsReplyWhenThePriceChangesOrTheItemLeaves) {
  for (const char* later : {"[currency.gold]\n[item.hat]\nprice = { gold = 900 }", "[currency.other]"}) {
    game.restart(later);
    const Receipt again = game.ok(Buy{"hat"}, "ana", {.id = "hat-1"});
    EXPECT_TRUE(again.replayed);
    EXPECT_EQ(again.paid, (Amounts{{"gold", 5}}));
    EXPECT_EQ(only<BalanceChanged>(again.events).at(0).previous, 10);
    EXPECT_EQ(only<ItemChanged>(again.events).at(0).item, "hat");
  }
}

TEST_F(Upkeep, ALoweredMaxTakesNothingAway) {
  game.restart("[currency.dust]\nmax = 2\nregen = { every = \"1s\" }\n[item.key]\nmax = 1");
  game.now += 1h;
  game.ok(Spend{{{"dust", 1}, {"key", 1}}});
  EXPECT_EQ(game.state().balances["dust"], 6);
  EXPECT_EQ(game.state().items["key"], 2);
}

TEST_F(Upkeep, NewRegenerationRunsWithoutAWrite) {
  game.restart("[currency.gold]\nmax = 20\nregen = { every = \"10m\" }");
  game.now += 25min;
  EXPECT_EQ(game.state().balances["gold"], 7);
  EXPECT_EQ(game.state().regen["gold"].next_in, 5min);
}

TEST_F(Upkeep, ReorderingChangesNoHolding) {
  game.restart(R"(
    [pets]
    variants = { golden = 5, normal = 1 }
    [pet.dog]
    power = 20
    [pet.cat]
    power = 10
    [item.key]
    [item.hat]
    [currency.dust]
    [currency.gold]
  )");
  const PlayerState state = game.state();
  EXPECT_EQ(state.balances, (Amounts{{"dust", 7}, {"gold", 5}}));
  EXPECT_EQ(state.items, (Amounts{{"key", 3}, {"hat", 1}}));
  EXPECT_EQ(state.pets.at(0).variant, "normal");
  EXPECT_EQ(state.pets.at(1).power, 100);
}

TEST_F(Upkeep, RenamedFromCarriesEverythingOver) {
  game.restart(R"(
    [currency.coins]
    start = 1000
    renamed_from = ["gold", "dust"]
    [item.cap]
    slot = "head"
    renamed_from = "hat"
    [offer.present]
    price = {}
    gives = { coins = 7 }
    limit = 1
    renamed_from = "gift"
    [game.sprint]
    renamed_from = "race"
    [pet.kitten]
    power = 10
    renamed_from = "cat"
  )");
  EXPECT_EQ(game.no(Buy{"present"}).code, Code::sold_out);
  game.ok(Spend{{{"coins", 2}}});
  game.restart();
  const PlayerState state = game.state();
  EXPECT_EQ(state.balances["coins"], 10);
  EXPECT_EQ(state.equipped["head"], "cap");
  EXPECT_EQ(state.best["sprint"], 42);
  EXPECT_TRUE(state.pets.at(0).pet == "kitten" && state.pets.at(0).equipped);
}

TEST_F(Upkeep, AnItemMayBecomeACurrency) {
  game.restart("[currency.key]\nstart = 1");
  EXPECT_EQ(game.state().balances["key"], 3);
}

TEST_F(Upkeep, AReturningItemDoesNotShareASlot) {
  const std::string crown = "[item.crown]\nslot = \"head\"\n";
  game.restart(crown);
  game.ok(Grant{{{"crown", 1}}});
  game.ok(Equip{"crown"});
  game.restart(crown + first);
  EXPECT_EQ(game.state().equipped.size(), 1U);
}

TEST_F(Upkeep, FewerSlotsKeepTheStrongestPets) {
  game.restart(
      "[pets]\nequipped = 1\nvariants = { normal = 1, golden = 5 }\n[pet.cat]\npower = 10\n[pet.dog]\npower "
      "= 20");
  EXPECT_EQ(game.state().power, 100);
}

}  // namespace
}  // namespace coffer
