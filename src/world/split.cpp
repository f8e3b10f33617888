#include "world/split.hpp"

#include <tuple>

#include <boost/multiprecision/cpp_int.hpp>

namespace coffer {
namespace {

template <class Number>
struct Leftover {
  Number fraction;
  Tick first_hit = 0;
  std::size_t portion = 0;

  bool operator<(const Leftover& other) const {
    return std::tie(other.fraction, first_hit, portion) < std::tie(fraction, other.first_hit, other.portion);
  }
};

/// On the last tick a contributor deals `left × own rate / total rate`. Multiplying every damage by the total
/// rate keeps that whole, so nothing is rounded before the one division.
template <class Number>
void split_in(const Breakable& type, std::span<const Contribution> contributions, const Damage& total,
              Tick tick, std::vector<Portion>& portions) {
  const Wide full = Wide(type.hp) * Rate::scale;
  const auto left = Number(full - total.after(tick - 1));
  const auto rate = Number(total.rate());
  const Number all = Number(full) * rate;
  Amount unpaid = type.reward;
  std::vector<Leftover<Number>> leftovers;
  for (const Contribution& each : contributions) {
    const Number own = Number(each.damage.after(tick - 1)) * rate + Number(each.damage.rate()) * left;
    if (own == 0) {
      continue;
    }
    const Number worth = own * Number(type.reward);
    const auto amount = static_cast<Amount>(worth / all);
    if (type.shares_remainder) {
      leftovers.push_back({worth - all * Number(amount), each.first_hit, portions.size()});
    }
    portions.push_back({each.member, amount});
    unpaid -= amount;
  }
  if (type.shares_remainder) {
    std::sort(leftovers.begin(), leftovers.end());
    for (Amount index = 0; index < unpaid; ++index) {
      ++portions[leftovers[index].portion].amount;
    }
  }
}

}  // namespace

void split_reward(const Breakable& type, std::span<const Contribution> contributions, const Damage& total,
                  Tick tick, std::vector<Portion>& portions) {
  // The largest product is the reward times the full health times the rate: under 2^240.
  const Wide worth = Wide(type.hp) * Rate::scale * Wide(std::max<Amount>(type.reward, 1));
  if (worth <= UINT64_MAX && total.rate() <= UINT64_MAX) {
    split_in<Wide>(type, contributions, total, tick, portions);
  } else {
    split_in<boost::multiprecision::uint256_t>(type, contributions, total, tick, portions);
  }
}

}  // namespace coffer
