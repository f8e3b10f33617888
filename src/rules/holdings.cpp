#include "rules/holdings.hpp"

namespace coffer {
namespace {

/// `before` is the player's reserve now.
inline void set_balance(Draft& draft, const Currency& currency, Reserve before, Amount balance, Cause cause) {
  if (currency.regen) {
    const Reserve after = regenerate(*currency.regen, {balance, before.due}, regen_now(draft, currency));
    draft.set({Kind::balance, currency.id}, before.balance, Cause::regen);
    draft.set({Kind::regen_due, currency.id}, to_number(after.due), Cause::regen);
  }
  draft.set({Kind::balance, currency.id}, balance, cause);
}

void set_count(Draft& draft, const Item& item, Amount count, Cause cause) {
  draft.set({Kind::item, item.id}, count, cause);
  if (count == 0 && item.worn != Name::none) {
    draft.set({Kind::worn, item.worn}, 0);
  }
}

/// Adds what `change` makes of the holding and its ceiling, and returns that.
template <class Decide>
Amount change_held(Draft& draft, Name id, const Decide& change) {
  if (const Currency* currency = draft.book().currencies.find(id)) [[likely]] {
    const Reserve before = reserve_of(draft, *currency);
    const Amount added = change(before.balance, currency->max);
    set_balance(draft, *currency, before, before.balance + added, Cause::command);
    return added;
  }
  const Item& item = *draft.book().items.find(id);
  const Amount before = draft.get({Kind::item, id});
  const Amount added = change(before, item.max);
  set_count(draft, item, before + added, Cause::command);
  return added;
}

}  // namespace

const Item* worn_item(const Rulebook& book, Name worn) {
  if (index_of(worn) >= book.names.size()) {
    return nullptr;
  }
  const Item* item = book.items.find(book.names.find(Pair::split(book.names[worn]).second));
  return item != nullptr && item->worn == worn ? item : nullptr;
}

void collect_regeneration(Draft& draft, const Currency& currency) {
  const Reserve reserve = reserve_of(draft, currency);
  set_balance(draft, currency, reserve, reserve.balance, Cause::regen);
}

void set_held(Draft& draft, Name id, Amount amount, Cause cause) {
  if (const Currency* currency = draft.book().currencies.find(id)) {
    set_balance(draft, *currency, reserve_of(draft, *currency), amount, cause);
  } else {
    set_count(draft, *draft.book().items.find(id), amount, cause);
  }
}

Amount give_held(Draft& draft, Name id, Amount amount, bool clips) {
  return change_held(draft, id, [&](Amount before, Amount ceiling) {
    return clips ? std::max<Amount>(std::min(ceiling - before, amount), 0) : amount;
  });
}

bool take_held(Draft& draft, Name id, Amount amount) {
  return change_held(draft, id, [&](Amount before, Amount /*ceiling*/) {
           return before >= amount ? -amount : 0;
         }) == -amount;
}

}  // namespace coffer
