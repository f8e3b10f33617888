// The engine's worlds against the plain loop, through the public commands.
#include "world/reference.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/random.hpp"
#include "support/playground.hpp"

namespace coffer {
namespace {

constexpr Amount piles = 4;

/// Plays the same moves in both worlds. The piles stand along x, and each is in range only from near it.
class Twins {
 public:
  Twins(const Pile& type, Amount pet_power)
      : type_(type),
        pet_power_(pet_power),
        reference_(type, piles),
        game_(fmt::format(R"(
          [currency.coins]
          [pet.ox]
          power = {}
          [breakable.pile]
          hp = {}
          reward = {}
          stages = {}
          respawn = "{}ms"
          damage_mult = {}e-6
          remainder = "{}"
          max_range = 20
          [zone.field]
          size = [40, 0]
          spawns = [{{ type = "pile", count = {} }}])",
                          pet_power, type.hp, type.reward, type.stages,
                          std::max<Amount>(type.respawn_ticks * 500 - 499, 0), type.multiplier,
                          type.shares_remainder ? "share" : "floor", piles)) {
    game_.ok(OpenWorld{"w"});
  }

  void join(const std::string& player) {
    game_.ok(Join{"w"}, player);
    reference_.attackers[player].shares.clear();
  }

  void strengthen(const std::string& player) {
    game_.ok(Grant{{{"ox", 1}}}, player);
    Amount& power = reference_.attackers[player].power;
    power = std::min({power + pet_power_, 8 * pet_power_, max_amount});
  }

  void click(const std::string& player, Amount target) {
    const Result<Presence> presence = game_->run(player, Click{target});
    RC_ASSERT(presence.ok() == (reference_.hp(target) > 0));
    if (presence) {
      reference_.click(player, target);
      expect_shares(player, *presence);
    }
  }

  /// Steps out of range of the piles with even ids, at x = -10, and comes back.
  void stray(const std::string& player) {
    std::erase_if(reference_.attackers[player].shares, [](const auto& each) { return each.first % 2 == 0; });
    expect_shares(player, game_.ok(Move{{10.001, 0, 0}}, player));
    game_.ok(Move{}, player);
  }

  void advance(Amount ticks) {
    std::vector<std::string> expected;
    for (Amount tick = 0; tick < ticks; ++tick) {
      reference_.tick(expected);
    }
    game_.now += ticks * 500ms;
    RC_ASSERT(log_of(game_.ok(Advance{"w"}).events) == expected);
    for (const BreakableView& view : game_.ok(ViewWorld{"w"}).breakables) {
      RC_ASSERT(view.hp == reference_.hp(view.id));
    }
  }

  [[nodiscard]] int breaks() const { return breaks_; }

 private:
  void expect_shares(const std::string& player, const Presence& presence) {
    Table<Rate> expected;
    Amount total = 0;
    for (const auto& [target, share] : reference_.attackers[player].shares) {
      expected.add(std::to_string(target), {share.millionths});
      total += presence.shares[std::to_string(target)].millionths;
    }
    RC_ASSERT(presence.shares == expected);
    RC_ASSERT(total <= Rate::scale);
  }

  std::vector<std::string> log_of(const std::vector<Event>& events) {
    std::vector<std::string> log;
    for (const Event& event : events) {
      if (const auto* stage = std::get_if<StageChanged>(&event)) {
        log.push_back(fmt::format("{} {} stage {}", stage->tick, stage->breakable, stage->stage));
      } else if (const auto* back = std::get_if<BreakableRespawned>(&event)) {
        log.push_back(fmt::format("{} {} respawned", back->tick, back->breakable));
      } else if (const auto* broken = std::get_if<BreakableBroken>(&event)) {
        log.push_back(line_of(*broken));
      }
    }
    return log;
  }

  std::string line_of(const BreakableBroken& broken) {
    ++breaks_;
    std::string line = fmt::format("{} {} broken", broken.tick, broken.breakable);
    Amount total = 0;
    for (const auto& [player, coins] : broken.payouts) {
      line += fmt::format(" {}={}", player, coins + broken.clipped[player]);
      total += coins + broken.clipped[player];
    }
    RC_ASSERT(total <= type_.reward);
    RC_ASSERT(!type_.shares_remainder || total == type_.reward);
    return line;
  }

  Pile type_;
  Amount pet_power_;
  ReferenceWorld reference_;
  Playground game_;
  int breaks_ = 0;
};

RC_GTEST_PROP(Worlds, EqualThePlainLoop, (std::uint64_t seed)) {
  Random random(seed);
  const auto pick = [&](Amount least, Amount most) {
    return least + static_cast<Amount>(random.below(most - least + 1));
  };
  const Amount hp = pick(1, pick(0, 1) == 0 ? 300 : max_amount);
  const Pile type{hp,         pick(0, pick(0, 1) == 0 ? 50 : max_amount),       pick(1, 7),
                  pick(0, 5), pick(0, 1) == 0 ? 1'000'000 : pick(1, 3'000'000), pick(0, 1) == 0};
  Twins twins(type, pick(1, hp / 10 + 1));
  for (const char* player : {"a", "b", "c", "d"}) {
    twins.join(player);
  }
  for (int step = 0; step < 120; ++step) {
    const std::string player(1, static_cast<char>('a' + pick(0, 3)));
    const Amount move = pick(0, 19);
    if (move < 10) {
      twins.click(player, pick(0, piles - 1));
    } else if (move < 12) {
      twins.strengthen(player);
    } else if (move < 14) {
      move == 12 ? twins.stray(player) : twins.join(player);
    } else {
      twins.advance(move == 19 ? pick(0, 40) : 1);
    }
  }
  RC_CLASSIFY(twins.breaks() > 0, "something broke");
}

TEST(Worlds, SplitTheLargestRewardAmongHundredsExactly) {
  Twins twins({max_amount, max_amount, 100, 3, 999'999, true}, max_amount / 9'001);
  for (Amount number = 0; number < 400; ++number) {
    const std::string player = std::to_string(number);
    twins.join(player);
    for (Amount pet = 0; pet <= number % 5; ++pet) {
      twins.strengthen(player);
      twins.click(player, pet % 3);
    }
    if (number % 100 == 99) {
      twins.advance(1);
    }
  }
  twins.advance(7'200);
  EXPECT_EQ(twins.breaks(), 3);
}

}  // namespace
}  // namespace coffer
