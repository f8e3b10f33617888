// Buying, selling and wearing.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "rules/draft.hpp"

namespace coffer {

/// Buys an item or an offer that has a price.
Refusal buy_ware(Draft& draft, Name id, Amount count);

Refusal apply(Draft& draft, const Buy& buy);
Refusal apply(Draft& draft, const Sell& sell);
Refusal apply(Draft& draft, const Equip& equip);
Refusal apply(Draft& draft, const Unequip& unequip);
/// Why `id`, which a command spelled as `text`, can never be bought.
Refusal check_for_sale(const Rulebook& book, Name id, std::string_view text);

Result<Listings> view(const Draft& draft, const Shop& shop);

}  // namespace coffer
