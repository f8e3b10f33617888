// The rules of worlds written the plain way: every share on every tick, in numbers without a limit.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

#include "coffer/values.hpp"

namespace coffer {

struct Pile {
  Amount hp = 0;
  Amount reward = 0;
  Amount stages = 1;
  Amount respawn_ticks = 0;
  Amount multiplier = 1'000'000;
  bool shares_remainder = false;
};

class ReferenceWorld {
 public:
  using Number =
      boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
  static constexpr Amount million = 1'000'000;

  struct Share {
    Amount millionths = 0;
    Amount clicks = 0;
  };

  struct Attacker {
    Amount power = 0;
    std::map<Amount, Share> shares;
  };

  ReferenceWorld(Pile type, std::size_t count) : type_(type), targets_(count, fresh()) {}

  [[nodiscard]] Amount hp(Amount id) const {
    return ((targets_[id].health + million - 1) / million).convert_to<Amount>();
  }

  void click(const std::string& player, Amount id) {
    std::map<Amount, Share>& shares = attackers[player].shares;
    const Amount own = shares[id].millionths = std::min(million, 250'000 * (++shares[id].clicks + 1));
    Amount others = -own;
    for (const auto& [target, share] : shares) {
      others += share.millionths;
    }
    for (auto& [target, share] : shares) {
      if (target != id && own + others > million) {
        share.millionths = share.millionths * (million - own) / others;
      }
    }
    std::erase_if(shares, [](const auto& each) { return each.second.millionths == 0; });
    std::vector<Hitter>& hitters = targets_[id].hitters;
    if (std::ranges::count(hitters, player, &Hitter::player) == 0) {
      hitters.push_back({player});
    }
  }

  /// Runs a tick, and appends a line for each thing that happens.
  void tick(std::vector<std::string>& log) {
    ++tick_;
    for (Amount id = 0; id < std::ssize(targets_); ++id) {
      const std::string when = std::to_string(tick_) + ' ' + std::to_string(id);
      Target& target = targets_[id];
      if (target.health > 0) {
        hit(id, when, log);
      }
      if (target.health == 0 && tick_ >= target.respawn_tick) {
        target = fresh();
        log.push_back(when + " respawned");
        log.push_back(when + " stage " + std::to_string(type_.stages));
      }
    }
  }

  std::map<std::string, Attacker> attackers;

 private:
  struct Hitter {
    std::string player;
    Number damage = 0;
    Number this_tick = 0;
    Amount first_tick = 0;
    Number coins = 0;
    Number fraction = 0;
  };

  struct Target {
    Number health;
    Amount respawn_tick = 0;
    std::vector<Hitter> hitters;
  };

  [[nodiscard]] Number full() const { return Number(type_.hp) * million; }
  [[nodiscard]] Target fresh() const { return {full()}; }
  [[nodiscard]] Number stage(const Target& target) const {
    return (target.health * type_.stages + full() - 1) / full();
  }

  void hit(Amount id, const std::string& when, std::vector<std::string>& log) {
    Target& target = targets_[id];
    Number total = 0;
    for (Hitter& hitter : target.hitters) {
      const Attacker& attacker = attackers[hitter.player];
      const Amount share = attacker.shares.contains(id) ? attacker.shares.at(id).millionths : 0;
      hitter.this_tick = Number(attacker.power) * share * type_.multiplier / million;
      hitter.first_tick = hitter.damage == 0 ? tick_ : hitter.first_tick;
      total += hitter.this_tick;
    }
    if (total >= target.health) {
      log.push_back(when + " stage 0");
      log.push_back(when + " broken" + smash(id, total));
      return;
    }
    const Number before = stage(target);
    target.health -= total;
    for (Hitter& hitter : target.hitters) {
      hitter.damage += hitter.this_tick;
    }
    if (stage(target) != before) {
      log.push_back(when + " stage " + stage(target).str());
    }
  }

  std::string smash(Amount id, const Number& total) {
    Target& target = targets_[id];
    std::vector<Hitter*> payees;
    Number unpaid = type_.reward;
    for (Hitter& hitter : target.hitters) {
      attackers[hitter.player].shares.erase(id);
      const Number own = hitter.damage * total + hitter.this_tick * target.health;
      divide_qr(own * type_.reward, full() * total, hitter.coins, hitter.fraction);
      unpaid -= hitter.coins;
      if (own > 0) {
        payees.push_back(&hitter);
      }
    }
    std::vector<Hitter*> ranked = payees;
    std::ranges::stable_sort(ranked, [](const Hitter* left, const Hitter* right) {
      return left->fraction != right->fraction ? left->fraction > right->fraction
                                               : left->first_tick < right->first_tick;
    });
    for (std::size_t index = 0; type_.shares_remainder && index < unpaid; ++index) {
      ++ranked.at(index)->coins;
    }
    std::string line;
    for (const Hitter* payee : payees) {
      line += ' ' + payee->player + '=' + payee->coins.str();
    }
    target = {0, tick_ + type_.respawn_ticks};
    return line;
  }

  Pile type_;
  std::vector<Target> targets_;
  Amount tick_ = 0;
};

}  // namespace coffer
