#include "engine/bookkeeper.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "engine/statement.hpp"
#include "game/dispatch.hpp"
#include "game/receipts.hpp"
#include "game/request.hpp"
#include "rules/clock.hpp"
#include "rules/exchange.hpp"
#include "rules/upkeep.hpp"

namespace coffer {

Error id_conflict(std::string_view id) {
  return {Code::id_conflict, "id " + quote(id) + " is taken: the player has used it for something else"};
}

void Bookkeeper::begin(const Options& options, std::vector<Update>* updates) {
  occasion_ = {.at = options.at.value_or(Instant{}), .is_preview = options.preview};
  updates_ = updates;
  previewed_.clear();
}

Account& Bookkeeper::load(std::string_view player) {
  Lookup lookup{player};
  store_.load({&lookup, 1});
  return *lookup.account;
}

Result<Reply> Bookkeeper::change(Account& account, const Request& request, Worlds& worlds, bool is_id_taken) {
  const Command& command = request.command;
  const std::string_view id = request.options.id ? *request.options.id : std::string_view();
  const std::uint64_t meaning = id.empty() ? 0 : fingerprint(command, scratch_);
  if (const std::optional<Entry> earlier =
          id.empty() ? std::nullopt : store_.recall(account, Caller::host, id)) {
    if (earlier->fingerprint == meaning) {
      return reply_to(command, *earlier, names_, true);
    }
    is_id_taken = true;
  }

  correct_clock(account);
  occasion_.seed = hash_bytes(account.name, secret_);
  Draft draft(book_, account, entry_, occasion_);
  settle(draft);
  // The rule runs even when the id is taken, because a `bad_request` of its own ranks higher.
  Refusal refusal = apply_any(draft, command);
  if (is_id_taken && (!refusal || refusal->code != Code::bad_request)) {
    return id_conflict(id);
  }
  if (refusal) {
    return *std::move(refusal);
  }
  label(account, name_of(command), reason_of(command), Caller::host, id, meaning);
  if (!occasion_.is_preview) {
    record(account, draft);
    worlds.follow(request, draft);
  }
  return reply_to(command, entry_, names_, false);
}

Result<Reply> Bookkeeper::read(Account& account, const Command& command) {
  correct_clock(account);
  Draft draft(book_, account, entry_, occasion_);
  settle(draft);
  return view_any(draft, command);
}

Result<Statement> Bookkeeper::history(const Account& account, const History& history) {
  const std::optional<HistoryPage> page = store_.history(account, history.cursor.value_or(0), history.limit);
  if (!page) {
    return Error{Code::bad_request, "cursor is not the next of a page of this player's history"};
  }
  return to_statement(*page, names_);
}

Squad Bookkeeper::squad_of(const std::string& player) {
  Draft draft(book_, load(player), entry_, occasion_);
  settle(draft);
  return coffer::squad_of(draft);
}

Receipt Bookkeeper::pay(Payout& payout) {
  Account& account = load(payout.player);
  Receipt receipt;
  if (!payout.was_tried) {
    payout.id += '/' + std::to_string(account.sequence);  // A world of this name may break it again one day.
    payout.was_tried = true;
  } else if (const std::optional<Entry> earlier = store_.recall(account, Caller::engine, payout.id)) {
    fill(receipt, *earlier, names_);
    return receipt;
  }

  correct_clock(account);
  Player& payee =
      occasion_.is_preview ? previewed_.try_emplace(payout.player, account).first->second : account;
  Draft draft(book_, payee, entry_, occasion_);
  settle(draft);
  exchange(draft, {.give = {&payout.reward, 1}, .fit = Fit::clip});
  label(account, "payout", {}, Caller::engine, payout.id);
  if (occasion_.is_preview) {
    draft.keep();
  } else {
    record(account, draft);
  }
  fill(receipt, entry_, names_);
  return receipt;
}

void Bookkeeper::correct_clock(Account& account) {
  if (!occasion_.is_preview && is_too_far_ahead(account.facts, occasion_.at)) {
    Draft draft(book_, account, entry_, occasion_);
    settle(draft);
    shorten_pause(draft);
    label(account, "clock");
    record(account, draft);
  }
}

void Bookkeeper::label(const Account& account, std::string_view op, std::string_view reason, Caller caller,
                       std::string_view id, std::uint64_t meaning) {
  entry_.player = account.name;
  entry_.at = occasion_.at;
  entry_.op = op;
  entry_.reason = reason;
  entry_.caller = caller;
  entry_.id = id;
  entry_.fingerprint = meaning;
}

void Bookkeeper::record(Account& account, Draft& draft) {
  draft.keep();
  if (entry_.changes.empty() && entry_.id.empty()) {
    return;
  }
  store_.append(account, entry_);
  if (updates_ != nullptr) {
    updates_->push_back({account.name, entry_.changes});
  }
}

}  // namespace coffer
