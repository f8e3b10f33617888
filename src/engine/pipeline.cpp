#include "engine/pipeline.hpp"

#include <random>

#include "core/guard.hpp"
#include "game/catalog.hpp"
#include "game/dispatch.hpp"
#include "game/request.hpp"

namespace coffer {
namespace {

std::uint64_t secret_of(const Settings& settings) {
  if (settings.seed) {
    return *settings.seed;
  }
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

/// A world command reaches the store only to learn whether its id is taken.
bool needs_account(const Request& request) {
  return has_player(request.command) && (role_of(request.command) != Role::in_world || request.options.id);
}

/// Worlds never roll back, so what only changed a world has happened, whatever became of the commit.
bool needs_no_commit(const Result<Reply>& reply) {
  return reply && (std::holds_alternative<Presence>(*reply) || std::holds_alternative<WorldOpened>(*reply));
}

}  // namespace

Pipeline::Pipeline(const Rulebook& book, const Settings& settings)
    : book_(book),
      names_(book.names),
      store_(open_store(settings.data, names_, settings.memory_bytes)),
      bookkeeper_(book, names_, *store_, secret_of(settings)),
      worlds_(book),
      squads_generation_(store_->generation()) {}

void Pipeline::run(Batch& batch) {
  bool is_committing = false;
  const Refusal failure = attempt([&] {
    load(batch);
    batch.replies.reserve(batch.requests.size());
    auto lookup = lookups_.begin();
    for (const Request& request : batch.requests) {
      if (Refusal& fault = faults_[batch.replies.size()]) {
        batch.replies.emplace_back(*std::move(fault));
        continue;
      }
      bookkeeper_.begin(request.options, batch.is_observed ? &batch.updates : nullptr);
      batch.replies.push_back(answer(request, needs_account(request) ? (lookup++)->account : nullptr));
    }
    is_committing = true;
    store_->commit();
  });
  batch.is_durable = !failure;
  worlds_.end_batch(batch.is_durable);
  if (failure) {
    store_->abandon();
    fail(batch, is_committing ? Error{Code::outcome_unknown, failure->message + "; retry with the same id"}
                              : *failure);
  }
  batch.generation = store_->generation();
}

void Pipeline::load(Batch& batch) {
  faults_.clear();
  lookups_.clear();
  for (const Request& request : batch.requests) {
    if (!faults_.emplace_back(check_request(request)) && needs_account(request)) {
      lookups_.push_back({request.player, request.options.id ? *request.options.id : std::string_view()});
    }
  }
  if (!lookups_.empty()) {
    store_->load(lookups_);
  }
  for (Snapshot& snapshot : batch.snapshots) {
    snapshot.copy = bookkeeper_.load(snapshot.player);
  }
  refresh_squads();
}

/// After a failed commit or a tool's change, a squad in a world may no longer be the stored one.
void Pipeline::refresh_squads() {
  if (squads_generation_ != store_->generation()) {
    for (const std::string& player : worlds_.players()) {
      worlds_.set_squad(player, bookkeeper_.squad_of(player));
    }
    squads_generation_ = store_->generation();
  }
}

Result<Reply> Pipeline::answer(const Request& request, Account* account) {
  switch (role_of(request.command)) {
    case Role::changes_player:
      return bookkeeper_.change(*account, request, worlds_, recent_ids_.find(request) != nullptr);
    case Role::reads_player:
      return bookkeeper_.read(*account, request.command);
    case Role::reads_economy:
      return Reply(catalog_of(book_));
    case Role::reads_journal:
      return any_reply(bookkeeper_.history(*account, std::get<History>(request.command)));
    case Role::in_world:
      break;
  }
  return answer_in_world(request, account);
}

Result<Reply> Pipeline::answer_in_world(const Request& request, const Account* account) {
  const Options& options = request.options;
  if (!options.id || std::holds_alternative<ViewWorld>(request.command)) {
    return worlds_.answer(request, bookkeeper_);
  }
  ByteWriter scratch;
  const std::uint64_t meaning = fingerprint(request.command, scratch);
  const RecentIds::Answer* earlier = recent_ids_.find(request);
  if (earlier != nullptr && earlier->fingerprint == meaning) {
    Reply reply = earlier->reply;
    outcome_of(reply)->replayed = true;
    return reply;
  }
  if (earlier != nullptr || (account != nullptr && store_->recall(*account, Caller::host, *options.id))) {
    return id_conflict(*options.id);
  }
  Result<Reply> reply = worlds_.answer(request, bookkeeper_);
  if (reply && !options.preview) {
    recent_ids_.remember(request, {meaning, *reply});
  }
  return reply;
}

void Pipeline::fail(Batch& batch, const Error& error) {
  batch.updates.clear();
  batch.replies.resize(batch.requests.size(), error);
  for (std::size_t index = 0; index < batch.replies.size(); ++index) {
    Result<Reply>& reply = batch.replies[index];
    if (needs_no_commit(reply)) {
      continue;
    }
    // Its payouts are back in the outbox, so a retry must run again rather than repeat this reply.
    const Advanced* advanced = reply ? std::get_if<Advanced>(&*reply) : nullptr;
    if (advanced != nullptr && !advanced->replayed && !batch.requests[index].options.preview) {
      recent_ids_.forget(batch.requests[index]);
    }
    reply = error;
  }
}

}  // namespace coffer
