// `all`: each step makes an ordinary entry, and none is kept until every step has been allowed.
// With an id, a last entry holds it, and says where the steps' entries are found by ids of the engine's.
#include <deque>

#include <fmt/core.h>

#include "engine/bookkeeper.hpp"
#include "game/dispatch.hpp"
#include "game/events.hpp"
#include "game/request.hpp"
#include "rules/upkeep.hpp"

namespace coffer {
namespace {

/// Drafts of one player, each on top of the last. They are undone from the top.
struct Pile {
  std::deque<Entry> entries;
  std::deque<Draft> drafts;

  Refusal try_all(const Rulebook& book, Player& player, const std::vector<Step>& steps,
                  const Occasion& occasion) {
    bool has_rolled = false;
    for (const auto& [command] : steps) {
      Draft& draft = drafts.emplace_back(book, player, entries.emplace_back(), occasion);
      settle(draft);
      const bool could_undo_roll =
          has_rolled && occasion.caller == Caller::player && !std::holds_alternative<Save>(command);
      if (Refusal refusal = could_undo_roll
                                ? Error{Code::forbidden, "from a token, only save may follow a roll"}
                                : apply_any(draft, command)) {
        return in_step(drafts.size() - 1, *std::move(refusal));
      }
      has_rolled = has_rolled || draft.has_rolled();
    }
    return {};
  }

  ~Pile() {
    while (!drafts.empty()) {
      drafts.pop_back();
    }
  }
};

std::string step_id(std::uint64_t number) {
  return fmt::format("step/{}", number);
}

void add_reply(AllDone& done, Reply reply) {
  std::ranges::copy(outcome_of(reply)->events, std::back_inserter(done.events));
  done.replies.push_back({std::move(reply)});
}

}  // namespace

Result<Reply> Bookkeeper::run_steps(Account& account, const Request& request, Worlds& worlds,
                                    std::uint64_t meaning, bool is_id_taken) {
  const std::vector<Step>& steps = std::get<All>(request.command).commands;
  const std::string id = request.options.id.value_or("");
  Pile pile;
  Refusal refusal = pile.try_all(book(), account, steps, occasion_);
  if (is_id_taken && !outranks_conflict(refusal)) {
    return id_conflict(id);
  }
  if (refusal) {
    return *std::move(refusal);
  }

  AllDone done;
  const std::uint64_t first = account.sequence + 1;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const Command& command = steps[index].command;
    Entry& entry = pile.entries[index];
    label(entry, account, name_of(command), reason_of(command),
          id.empty() ? occasion_.caller : Caller::engine, id.empty() ? "" : step_id(first + index));
    if (!occasion_.is_preview) {
      record(account, pile.drafts[index], entry);
      worlds.follow(request.player, command, pile.drafts[index]);
    }
    add_reply(done, *reply_to(command, entry, names_, false));
  }
  if (!id.empty() && !occasion_.is_preview) {
    Entry head;
    head.notes.push_back(
        {{Kind::steps, Name::none, static_cast<std::uint32_t>(steps.size())}, static_cast<Amount>(first)});
    label(head, account, name_of(request.command), {}, occasion_.caller, id, meaning);
    accounts_.append(account, head);
  }
  return Reply(std::move(done));
}

Result<Reply> Bookkeeper::repeat_steps(const Account& account, const All& all, const Entry& head) {
  AllDone done;
  done.replayed = true;
  std::uint64_t number = note_of(head, Kind::steps).value;
  for (const auto& [command] : all.commands) {
    const std::optional<Entry> entry = accounts_.store().recall(account, Caller::engine, step_id(number++));
    if (!entry) {
      return Error{Code::storage_failed, "the entry of one of its steps is missing"};
    }
    add_reply(done, *reply_to(command, *entry, names_, false));
  }
  return Reply(std::move(done));
}

}  // namespace coffer
