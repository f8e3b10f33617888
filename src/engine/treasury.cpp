// What worlds ask of stored players: their squads, their right to a zone, and that they be paid.
#include "engine/bookkeeper.hpp"
#include "game/receipts.hpp"
#include "rules/exchange.hpp"
#include "rules/lookup.hpp"
#include "rules/unlocks.hpp"
#include "rules/upkeep.hpp"

namespace coffer {

Strength Bookkeeper::strength_of(const std::string& player) {
  Draft draft(book(), accounts_.load(player), entry_, occasion_);
  settle(draft);
  return coffer::strength_of(draft);
}

Refusal Bookkeeper::check_zone(const std::string& player, const std::string& zone) {
  const Zone* rules = find(book(), book().zones, zone);
  if (rules == nullptr || rules->needs.empty()) {
    return {};
  }
  Draft draft(book(), accounts_.load(player), entry_, occasion_);
  settle(draft);
  return check_needs(draft, rules->id, rules->needs);
}

Receipt Bookkeeper::pay(Payout& payout) {
  Receipt receipt;
  const Currency* currency = currency_once_called(book(), payout.currency);
  if (currency == nullptr || accounts_.check_sound(payout.player)) {
    return receipt;
  }
  Account& account = accounts_.load(payout.player);
  if (stores_joins() && account.sequence == 0) {
    return receipt;  // The player was erased, and a payment would store their name again.
  }
  if (!payout.was_tried) {
    payout.id += '/' + std::to_string(account.sequence);  // A world of this name may break it again one day.
    payout.was_tried = true;
  } else if (const std::optional<Entry> earlier =
                 accounts_.store().recall(account, Caller::engine, payout.id)) {
    fill(receipt, *earlier, names_);
    return receipt;
  }

  correct_clock(account);
  Player& payee =
      occasion_.is_preview ? previewed_.try_emplace(payout.player, account).first->second : account;
  Draft draft(book(), payee, entry_, occasion_);
  settle(draft);
  std::vector<Name> lapsed;
  lapsed.reserve(payout.lapsed_boosts.size());
  for (const std::string& boost : payout.lapsed_boosts) {
    lapsed.push_back(book().names.find(boost));
  }
  pay_out(draft, {currency->id, payout.amount}, {payout.earned_at, lapsed});
  label(entry_, account, "payout", {}, Caller::engine, payout.id);
  if (occasion_.is_preview) {
    draft.keep();
  } else {
    record(account, draft, entry_);
  }
  fill(receipt, entry_, names_);
  return receipt;
}

}  // namespace coffer
