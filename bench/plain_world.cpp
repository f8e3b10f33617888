#include "plain_world.hpp"

#include <algorithm>

#include "core/wide.hpp"

namespace coffer::bench {

void PlainWorld::move(std::uint32_t id, Point position) {
  Player& player = players[id];
  player.position = position;
  std::erase_if(player.shares, [&](const Share& share) { return !is_in_range(player, share.pile); });
}

bool PlainWorld::click(std::uint32_t id, std::uint32_t pile) {
  Player& player = players[id];
  if (piles[pile].stage == 0 || !is_in_range(player, pile)) {
    return false;
  }
  auto clicked = std::ranges::find(player.shares, pile, &Share::pile);
  if (clicked == player.shares.end()) {
    std::vector<Contribution>& contributions = piles[pile].contributions;
    const auto place = std::ranges::find(contributions, id, &Contribution::player) - contributions.begin();
    if (place == std::ssize(contributions)) {
      contributions.push_back({id});
    }
    clicked = player.shares.insert(clicked, {pile, static_cast<std::uint32_t>(place)});
  }
  clicked->clicks = std::min(clicked->clicks + 1, 3);
  clicked->millionths = 250'000 * (1 + clicked->clicks);
  const std::int64_t room = million - clicked->millionths;
  std::int64_t others = -clicked->millionths;
  for (const Share& share : player.shares) {
    others += share.millionths;
  }
  for (Share& share : player.shares) {
    if (others > room && share.pile != pile) {
      share.millionths = static_cast<std::int32_t>(share.millionths * room / others);
    }
  }
  std::erase_if(player.shares, [](const Share& share) { return share.millionths == 0; });
  return true;
}

void PlainWorld::tick() {
  ++tick_;
  changes.clear();
  payouts.clear();
  for (const Player& player : players) {
    for (const Share& share : player.shares) {
      Pile& pile = piles[share.pile];
      Contribution& own = pile.contributions[share.contribution];
      own.last_hit = player.power * share.millionths;
      own.last_tick = tick_;
      own.damage += own.last_hit;
      pile.hit += own.last_hit;
    }
  }
  for (std::uint32_t id = 0; id < piles.size(); ++id) {
    Pile& pile = piles[id];
    if (pile.stage == 0 && pile.respawn_tick == tick_) {
      pile.health = hp * million;
    } else if (pile.hit > 0 && pile.hit >= pile.health) {
      smash(id);
    } else {
      pile.health -= pile.hit;
    }
    pile.hit = 0;
    if (const std::int64_t stage = divide_up(pile.health * stages, hp * million); stage != pile.stage) {
      pile.stage = stage;
      changes.push_back({id, stage});
    }
  }
}

bool PlainWorld::is_in_range(const Player& player, std::uint32_t pile) const {
  const Point to = piles[pile].position;
  const Point way{to.x - player.position.x, to.y - player.position.y, to.z - player.position.z};
  return way.x * way.x + way.y * way.y + way.z * way.z <= range * range;
}

void PlainWorld::smash(std::uint32_t id) {
  Pile& pile = piles[id];
  for (const Contribution& each : pile.contributions) {
    const std::int64_t last_hit = each.last_tick == tick_ ? each.last_hit : 0;
    const Wide own = Wide(each.damage - last_hit) * Wide(pile.hit) + Wide(last_hit) * Wide(pile.health);
    if (own > 0) {
      payouts.push_back(
          {each.player, static_cast<std::int64_t>(own * reward / (Wide(hp) * million * Wide(pile.hit)))});
    }
    std::erase_if(players[each.player].shares, [&](const Share& share) { return share.pile == id; });
  }
  pile.contributions.clear();
  pile.health = 0;
  pile.respawn_tick = tick_ + respawn_ticks;
}

}  // namespace coffer::bench
