#include "engine/bookkeeper.hpp"

#include "core/codes.hpp"
#include "core/text.hpp"
#include "engine/statement.hpp"
#include "game/dispatch.hpp"
#include "game/request.hpp"
#include "rules/clock.hpp"
#include "rules/rolls.hpp"
#include "rules/upkeep.hpp"

namespace coffer {

Error id_conflict(std::string_view id) {
  return {Code::id_conflict, "id " + quote(id) + " is taken: the player has used it for something else"};
}

void Bookkeeper::begin(const Options& options) {
  occasion_ = {.at = options.at.value_or(Instant{}), .is_preview = options.preview, .caller = options.caller};
  previewed_.clear();
}

Result<Reply> Bookkeeper::change(Account& account, const Request& request, Worlds& worlds, bool is_id_taken) {
  const Command& command = request.command;
  const std::string_view id = request.options.id ? *request.options.id : std::string_view();
  const std::uint64_t meaning = id.empty() ? 0 : fingerprint(command, scratch_);
  if (const std::optional<Entry> earlier =
          id.empty() ? std::nullopt : accounts_.store().recall(account, occasion_.caller, id)) {
    if (earlier->fingerprint == meaning) {
      const All* all = std::get_if<All>(&command);
      return all != nullptr ? repeat_steps(account, *all, *earlier)
                            : reply_to(command, *earlier, names_, true);
    }
    is_id_taken = true;
  }

  correct_clock(account);
  occasion_.seed = seed_for(account.name, secret_);
  if (std::holds_alternative<All>(command)) {
    return run_steps(account, request, worlds, meaning, is_id_taken);
  }
  Draft draft(book(), account, entry_, occasion_);
  settle(draft);
  // The rule runs even when the id is taken, because a `bad_request` of its own ranks higher.
  Refusal refusal = apply_any(draft, command);
  if (is_id_taken && !outranks_conflict(refusal)) {
    return id_conflict(id);
  }
  if (refusal) {
    return *std::move(refusal);
  }
  label(entry_, account, name_of(command), reason_of(command), occasion_.caller, id, meaning);
  if (!occasion_.is_preview) {
    record(account, draft, entry_);
    worlds.follow(request.player, command, draft);
  }
  return reply_to(command, entry_, names_, false);
}

Result<Reply> Bookkeeper::read(Account& account, const Command& command) {
  correct_clock(account);
  Draft draft(book(), account, entry_, occasion_);
  settle(draft);
  return view_any(draft, command);
}

Result<Statement> Bookkeeper::history(const Account& account, const History& history) {
  const std::optional<HistoryPage> page =
      accounts_.store().history(account, history.cursor.value_or(0), history.limit);
  if (!page) {
    return bad_request("cursor is not the next of a page of this player's history");
  }
  return to_statement(*page, names_);
}

PlayerNews Bookkeeper::news(Account& account, const Events& events) {
  PlayerNews news;
  const Reach reach = reach_for(occasion_.caller);
  if (auto missed = events.cursor ? updates_since(accounts_.store(), names_, account, *events.cursor, reach)
                                  : std::nullopt) {
    for (Update& update : *missed) {
      std::ranges::move(update.events, std::back_inserter(news.events));
    }
  } else {
    news.snapshot = std::get<PlayerState>(*read(account, State{}));
  }
  news.cursor = static_cast<Amount>(account.sequence);
  return news;
}

void Bookkeeper::claim(Account& account) {
  accounts_.lookout().follow(account);
  if (!has_claim(account)) {
    Draft draft(book(), account, entry_, occasion_);
    settle(draft);
    draft.set(Kind::node, node_);
    label(entry_, account, "join", {}, occasion_.caller);
    record(account, draft, entry_);
  }
}

void Bookkeeper::correct_clock(Account& account) {
  if (!occasion_.is_preview && is_too_far_ahead(account.facts, occasion_.at)) {
    Draft draft(book(), account, entry_, occasion_);
    settle(draft);
    shorten_pause(draft);
    label(entry_, account, "clock");
    record(account, draft, entry_);
  }
}

void Bookkeeper::label(Entry& entry, const Account& account, std::string_view op, std::string_view reason,
                       Caller caller, std::string_view id, std::uint64_t meaning) const {
  entry.player = account.name;
  entry.at = occasion_.at;
  entry.op = op;
  entry.reason = reason;
  entry.caller = caller;
  entry.id = id;
  entry.fingerprint = meaning;
}

void Bookkeeper::record(Account& account, Draft& draft, const Entry& entry) {
  draft.keep();
  if (entry.changes.empty() && entry.writes.empty() && entry.id.empty()) {
    return;
  }
  accounts_.append(account, entry);
}

}  // namespace coffer
