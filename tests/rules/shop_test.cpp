// Amounts, ceilings and the shop.
#include <ranges>

#include "support/playground.hpp"

namespace coffer {
namespace {

constexpr const char* shop_economy = R"(
[currency.coins]
start = 100
[currency.gems]
max = 10
[item.hat]
slot = "head"
price = { coins = 20 }
sell = { gems = 4 }
description = "Keeps the sun off"
meta = { icon = "hat.png", frames = [1, 2] }
[offer.gem_pack]
price = { coins = 10 }
gives = { gems = 5 }
[item.crown]
slot = "head"
price = { coins = 500 }
[item.potion]
price = { coins = 3 }
max = 5
[item.medal]
[offer.doubler]
price = { coins = 100 }
gives = { coins = 200 }
limit = 1
[offer.swap]
price = { gems = 3 }
gives = { gems = 2, potion = 1 }
[offer.hat_deal]
price = {}
gives = { hat = 1 }
)";

class ShopTest : public testing::Test {
 protected:
  Listing listing(const std::string& item) {
    const Listings shop = game.ok(Shop{});
    return shop.listings.at(std::ranges::find(shop.listings, item, &Listing::item) - shop.listings.begin());
  }

  Playground game{shop_economy};
};

TEST_F(ShopTest, PriceAndGoodsMoveInOneStep) {
  const Receipt receipt = game.ok(Buy{"potion", 4});
  EXPECT_EQ(receipt.paid, (Amounts{{"coins", 12}}));
  EXPECT_EQ(receipt.earned, (Amounts{{"potion", 4}}));
  EXPECT_EQ(only<ItemChanged>(receipt.events).at(0).count, 4);
  EXPECT_EQ(game.state().balances["coins"], 88);
}

TEST_F(ShopTest, RefusalsNameTheirCause) {
  EXPECT_EQ(game.no(Buy{"crown"}).missing, (Amounts{{"coins", 400}}));
  EXPECT_EQ(game.no(Buy{"medal"}).code, Code::not_for_sale);
  EXPECT_EQ(game.no(Sell{"potion"}).code, Code::not_for_sale);
  EXPECT_EQ(game.no(Sell{"hat"}).code, Code::not_owned);
  EXPECT_EQ(game.no(Equip{"hat"}).code, Code::not_owned);
  EXPECT_EQ(game.no(Equip{"potion"}).code, Code::bad_request);
  EXPECT_EQ(game.no(Buy{"Hatt"}).message, R"(unknown item "Hatt"; did you mean "hat"?)");
}

TEST_F(ShopTest, TheFirstRefusalInTheListWins) {
  game.ok(Buy{"hat"}, "ana", {.id = "taken"});
  EXPECT_EQ(game.no(Spend{{{"nothing", 1}, {"gem_pack", 1}}}, "ana", {.id = "taken"}).code,
            Code::bad_request);
  EXPECT_EQ(game.no(Buy{"nothing"}, "ana", {.id = "taken"}).code, Code::id_conflict);
  game.ok(Set{{{"coins", 0}}});
  EXPECT_EQ(game.no(Buy{"hat"}).code, Code::already_owned);
  EXPECT_EQ(game.no(Buy{"hat_deal"}).code, Code::already_owned);
  EXPECT_EQ(game.no(Buy{"doubler", 2}).code, Code::sold_out);
  EXPECT_EQ(game.no(Buy{"potion", 6}).code, Code::full);
}

TEST_F(ShopTest, CeilingsApplyAfterThePrice) {
  game.ok(Buy{"gem_pack", 2});
  EXPECT_EQ(game.no(Buy{"gem_pack"}).code, Code::full);
  game.ok(Buy{"swap"});
  game.ok(Buy{"hat"});
  EXPECT_EQ(game.no(Sell{"hat"}).code, Code::full);
  EXPECT_EQ(game.state().balances["gems"], 9);
}

TEST_F(ShopTest, AOnceOnlyItemMayBeBothPriceAndGoods) {
  game.restart(
      "[currency.coins]\n[item.key]\nmax = 1\n[offer.copy]\nprice = { key = 1 }\ngives = { key = 1, coins = "
      "1 }");
  game.ok(Grant{{{"key", 1}}});
  EXPECT_EQ(game.ok(Buy{"copy"}).earned["coins"], 1);
}

TEST_F(ShopTest, ACurrencyThatIsPaidAndGivenMovesOnce) {
  const Receipt receipt = game.ok(Buy{"doubler"});
  ASSERT_EQ(receipt.events.size(), 1U);
  EXPECT_EQ(only<BalanceChanged>(receipt.events).at(0).previous, 100);
  EXPECT_EQ(only<BalanceChanged>(receipt.events).at(0).balance, 200);
}

TEST_F(ShopTest, OverfillPassesEveryCeilingButTheLast) {
  game.ok(Grant{.amounts = {{"gems", 25}}, .overfill = true});
  game.ok(Spend{{{"gems", 1}}});
  EXPECT_EQ(game.state().balances["gems"], 24);
  EXPECT_EQ(game.no(Grant{{{"gems", 1}}}).code, Code::full);
  EXPECT_EQ(game.no(Grant{.amounts = {{"gems", max_amount}}, .overfill = true}).code, Code::full);
}

TEST_F(ShopTest, APriceBeyondTheTopIsNeverAffordable) {
  game.ok(Set{{{"coins", max_amount}}});
  game.restart(
      "[currency.coins]\nstart = 9007199254740991\n[item.star]\nprice = { coins = 9007199254740991 }");
  EXPECT_EQ(game.no(Buy{"star", 2}).missing["coins"], max_amount);
  EXPECT_EQ(game.no(Buy{"star", max_amount}).missing["coins"], max_amount);
}

TEST_F(ShopTest, SetSnapsAndReportsEmptiness) {
  const Receipt receipt = game.ok(Set{{{"coins", 0}, {"gems", 0}}});
  EXPECT_EQ(only<BalanceSet>(receipt.events).size(), 2U);
  EXPECT_EQ(only<BalanceEmpty>(receipt.events).size(), 1U);
  EXPECT_EQ(game.no(Set{{{"gems", 11}}}).code, Code::full);
}

TEST_F(ShopTest, MalformedCommandsAreBadRequests) {
  for (const Amounts& amounts : {Amounts{}, Amounts{{"coins", 0}}, Amounts{{"coins", -1}},
                                 Amounts{{"coins", max_amount + 1}}, Amounts{{"coins", 1}, {"coins", 1}}}) {
    EXPECT_EQ(game.no(Grant{amounts}).code, Code::bad_request);
  }
  for (const std::string& player :
       std::vector<std::string>{"", std::string(129, 'a'), "a\nb", "\xFF", "\xC2\x85"}) {
    EXPECT_EQ(game.no(State{}, player).code, Code::bad_request);
  }
  EXPECT_EQ(game.no(Grant{{{"coins", 1}}, std::string(257, 'r')}).code, Code::bad_request);
  EXPECT_EQ(game.no(Buy{"hat"}, "ana", {.id = ""}).code, Code::bad_request);
  EXPECT_EQ(game.no(Buy{"hat"}, "ana", {.at = Instant{-1ms}}).code, Code::bad_request);
  game.ok(State{}, std::string(126, 'a') + "ñ");
}

TEST_F(ShopTest, ASlotHoldsOneItemAndLosesItWithTheItem) {
  game.ok(Grant{{{"hat", 1}, {"crown", 1}}});
  game.ok(Equip{"crown"});
  EXPECT_EQ(only<SlotChanged>(game.ok(Equip{"hat"}).events).size(), 2U);
  EXPECT_EQ(game.state().equipped, (Table<std::string>{{"head", "hat"}}));
  EXPECT_FALSE(only<SlotChanged>(game.ok(Sell{"hat"}).events).at(0).equipped);
  EXPECT_TRUE(game.state().equipped.empty());
}

TEST_F(ShopTest, ButtonsFollowThePlayer) {
  EXPECT_EQ(listing("crown").action, Action::save_up);
  EXPECT_EQ(listing("hat").action, Action::buy);
  game.ok(Buy{"hat"});
  EXPECT_EQ(listing("hat").action, Action::equip);
  game.ok(Equip{"hat"});
  EXPECT_EQ(listing("hat").action, Action::equipped);
  game.ok(Buy{"gem_pack", 2});
  EXPECT_EQ(listing("gem_pack").action, Action::sold_out);
  EXPECT_EQ(listing("gem_pack").refusal, Code::full);
  EXPECT_EQ(listing("hat_deal").action, Action::sold_out);
}

TEST_F(ShopTest, ListingsAndTheCatalogKeepFileOrderAndLabels) {
  EXPECT_EQ(game.ok(Shop{}).listings.at(1).item, "gem_pack");
  EXPECT_EQ(listing("hat").meta["icon"].text, "hat.png");
  const Definitions catalog = must(game->run(Catalog{}));
  EXPECT_EQ(catalog.items.at(0).description, "Keeps the sun off");
  EXPECT_EQ(catalog.items.at(0).meta["frames"].children.size(), 2U);
  EXPECT_EQ(catalog.currencies.at(0).max, std::nullopt);
  EXPECT_EQ(catalog.offers.at(1).limit, 1);
}

using Ids = std::vector<std::string>;

Ids ids_in(const Listings& page) {
  return page.listings | std::views::transform(&Listing::item) | std::ranges::to<Ids>();
}

TEST_F(ShopTest, PagesOfAnySizeAddUpToTheWholeShop) {
  const Ids whole = ids_in(game.ok(Shop{}));
  for (Amount limit = 1; limit <= std::ssize(whole) + 1; ++limit) {
    Ids seen;
    Shop shop{.limit = limit};
    do {
      const Listings page = game.ok(shop);
      ASSERT_EQ(std::ssize(page.listings), std::min(limit, std::ssize(whole) - std::ssize(seen)));
      ASSERT_FALSE(page.listings.empty());
      std::ranges::copy(ids_in(page), std::back_inserter(seen));
      shop.cursor = page.next;
    } while (shop.cursor);
    EXPECT_EQ(seen, whole);
  }
  EXPECT_TRUE(game.ok(Shop{.cursor = max_amount}).listings.empty());
}

TEST_F(ShopTest, ItListsTheItemsThatAreAskedForOnceEach) {
  EXPECT_EQ(ids_in(game.ok(Shop{{"swap", "hat", "swap"}})), (Ids{"swap", "hat"}));
  const Listings first = game.ok(Shop{{"swap", "hat"}, 1});
  EXPECT_EQ(ids_in(game.ok(Shop{{"swap", "hat"}, 1, first.next})), Ids{"hat"});
  EXPECT_EQ(game->run("ana", Shop{{"hat", "hta"}}).error().code, Code::unknown_id);
  EXPECT_EQ(game->run("ana", Shop{{"medal"}}).error().code, Code::not_for_sale);
}

TEST(ShopPages, AnOfferThatIsOffSaleTakesNoPlace) {
  Playground game(R"(
currency.coins = {}
offer.old = { price = { coins = 1 }, gives = { hat = 1 }, until = 2001-01-01 }
item.hat = { price = { coins = 1 } }
offer.older = { price = { coins = 1 }, gives = { hat = 1 }, until = 2000-01-01 }
)");
  const Listings page = game.ok(Shop{.limit = 1});
  EXPECT_EQ(ids_in(page), Ids{"hat"});
  EXPECT_EQ(page.next, std::nullopt);
}

TEST_F(ShopTest, PagesOfAnySizeAddUpToTheWholeCatalog) {
  const Ids whole{"coins", "gems",     "hat",     "crown", "potion",
                  "medal", "gem_pack", "doubler", "swap",  "hat_deal"};
  for (Amount limit = 1; limit <= std::ssize(whole) + 1; ++limit) {
    Ids seen;
    Catalog catalog{limit};
    do {
      const Definitions page = must(game->run(catalog));
      const Amount expected = std::min(std::ssize(seen) + limit, std::ssize(whole));
      std::ranges::transform(page.currencies, std::back_inserter(seen), &Definition::id);
      std::ranges::transform(page.items, std::back_inserter(seen), &Definition::id);
      std::ranges::transform(page.offers, std::back_inserter(seen), &Definition::id);
      ASSERT_EQ(std::ssize(seen), expected);
      ASSERT_EQ(page.next.has_value(), seen.size() < whole.size());
      catalog.cursor = page.next;
    } while (catalog.cursor);
    EXPECT_EQ(seen, whole);
  }
}

}  // namespace
}  // namespace coffer
