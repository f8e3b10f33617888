// The one way to pay and be paid: take these amounts, give those.
#pragma once

#include <span>

#include "core/codes.hpp"
#include "rules/boosts.hpp"
#include "rules/draft.hpp"

namespace coffer {

/// What happens to goods that would pass a ceiling.
enum class Fit : std::uint8_t {
  refuse,    ///< The exchange is refused: nobody pays for goods that vanish.
  clip,      ///< They are cut, as earnings are, and boosts multiply them first.
  overfill,  ///< They pass, up to `max_amount`.
};

struct Exchange {
  std::span<const Stack> take{};
  std::span<const Stack> give{};
  Amount count = 1;  ///< How many times over.
  Fit fit = Fit::refuse;
  Duration wait{};           ///< What is left of a cooldown on it.
  bool lists_rolls = false;  ///< Whether the reply shows each roll by itself.
};

/// `bad_request` if the goods could need too many rolls or new pets. `exchange` checks this too; a rule
/// calls it first when it has refusals of its own, which rank lower.
Refusal check_size(const Rulebook& book, const Exchange& deal);

/// What the player lacks of `price`, `count` times over.
Bundle missing_for(const Draft& draft, std::span<const Stack> price, Amount count = 1);

/// `insufficient_funds`, if that is anything.
Refusal check_funds(const Draft& draft, std::span<const Stack> price, Amount count = 1);

/// Why the goods would not arrive whole once the price is taken, if they would not.
Refusal check_room(const Draft& draft, const Exchange& deal);

/// Takes the price and gives the goods, rolling any loot among them.
Refusal exchange(Draft& draft, const Exchange& deal);

/// An exchange for nothing.
Refusal pay(Draft& draft, std::span<const Stack> price);

/// Gives a currency as an exchange with `Fit::clip` does: times the boost that counts `when`, as far as it
/// fits.
void pay_out(Draft& draft, Stack earnings, const Moment& when);

}  // namespace coffer
