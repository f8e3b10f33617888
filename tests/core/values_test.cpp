#include <gtest/gtest.h>

#include "core/amount.hpp"
#include "core/decimal.hpp"
#include "core/percent.hpp"
#include "core/text.hpp"
#include "core/time.hpp"

namespace coffer {
namespace {

using namespace std::chrono_literals;

TEST(Compact, RoundsToTheNearestTenthWithTiesDown) {
  const std::vector<std::pair<Amount, std::string>> cases{{0, "0"},
                                                          {999, "999"},
                                                          {1000, "1K"},
                                                          {1250, "1.2K"},
                                                          {1251, "1.3K"},
                                                          {50'000, "50K"},
                                                          {999'950, "999.9K"},
                                                          {999'951, "1M"},
                                                          {1'500'000, "1.5M"},
                                                          {999'950'001, "1B"},
                                                          {2'000'000'000'000, "2T"},
                                                          {max_amount, "9Qa"}};
  for (const auto& [amount, text] : cases) {
    EXPECT_EQ(compact(amount), text);
  }
}

TEST(Amounts, NeverWrap) {
  EXPECT_EQ(times(100, Rate{290'000}), 29);
  EXPECT_EQ(times(max_amount, Rate{999'999}), 9'007'190'247'541'736);
  EXPECT_EQ(times(max_amount, max_amount), too_much);
  EXPECT_EQ(plus(too_much, too_much), too_much);
}

std::optional<Amount> exactly(std::string_view text, int places) {
  const std::optional<Scaled> scaled = parse_scaled(text, places);
  return scaled && scaled->exact ? std::optional(scaled->value) : std::nullopt;
}

TEST(Decimals, AreReadExactly) {
  EXPECT_EQ(exactly("0.29", 6), 290'000);
  EXPECT_EQ(exactly("9007199254740991.000", 0), max_amount);
  EXPECT_EQ(exactly("-1.5e2", 0), -150);
  EXPECT_EQ(exactly("1200e-2", 0), 12);
  EXPECT_EQ(exactly("0e99999999999", 0), 0);
  EXPECT_EQ(exactly("1e99999999999", 0), too_much);
  for (const char* text : {"1.0000000000000000001", "1e-400", "", ".", "1e", "1x", "--1"}) {
    EXPECT_EQ(exactly(text, 0), std::nullopt) << text;
  }
}

TEST(Durations, NeedTheirUnits) {
  EXPECT_EQ(*parse_duration("0.5s"), 500ms);
  EXPECT_EQ(*parse_duration("1H 30m"), 90min);
  EXPECT_EQ(*parse_duration("7d"), 168h);
  EXPECT_EQ(to_string(90min + 1ms), "1h30m1ms");
  EXPECT_NE(parse_duration("600").error().message.find("needs a unit"), std::string::npos);
  for (const char* text : {"", "m", "10x", "1m1h", "1h30", "-1s", "0.0001s", "36501d", "1.2.3s"}) {
    EXPECT_FALSE(parse_duration(text)) << text;
  }
}

TEST(Percents, KeepSixDigitsAndTotalAHundred) {
  const std::vector<Percent> thirds = to_percents(std::vector<Wide>{1, 1, 1});
  EXPECT_EQ(thirds[0].text, "33.333334");
  EXPECT_EQ(thirds[2].text, "33.333333");
  const std::vector<Percent> rare = to_percents(std::vector<Wide>{1, 2'999'999'999'999});
  EXPECT_EQ(rare[0].text, "0.0000000000333333");
  EXPECT_EQ(rare[1].text, "99.9999999999666667");
}

TEST(Text, SuggestsTheNearestName) {
  Nearest nearest("mxa");
  for (const char* name : {"meta", "name", "max"}) {
    nearest.consider(name);
  }
  EXPECT_EQ(nearest.hint(), R"(; did you mean "max"?)");
}

TEST(Text, IsQuotedSafely) {
  EXPECT_EQ(quote("a\x1b[b\xC3"), "\"a [b\xEF\xBF\xBD\"");
  EXPECT_EQ(quote(std::string(1000, 'x')), '"' + std::string(64, 'x') + "...\"");
}

}  // namespace
}  // namespace coffer
