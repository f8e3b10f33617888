#include "engine/pipeline.hpp"

#include <random>
#include <ranges>

#include "core/guard.hpp"
#include "game/catalog.hpp"
#include "game/dispatch.hpp"
#include "game/request.hpp"
#include "game/rights.hpp"

namespace coffer {
namespace {

template <class Number>
Number random_between(Number least, Number most) {
  std::random_device device;
  return std::uniform_int_distribution<Number>(least, most)(device);
}

template <class Any>
bool is(const Request& request) {
  return std::holds_alternative<Any>(request.command);
}

/// Has `emplace_back` make a reply, which is large, where it is to stay.
template <class Make>
struct InPlace {
  Make make;
  operator Result<Reply>() const { return make(); }  // NOLINT(google-explicit-constructor)
};

/// A world command reaches the store only for a joining squad, for a zone that may be locked, or to learn
/// whether its id is taken.
bool needs_account(const Request& request, const Rulebook& book) {
  return has_player(request.command) &&
         (role_of(request.command) != Role::in_world || request.options.id || is<Join>(request) ||
          (is<Click>(request) && !book.locked_zones.empty()));
}

}  // namespace

Pipeline::Pipeline(const Economy& economy, const Settings& settings, const Hosting& hosting)
    : economy_(economy),
      names_(economy.rulebook().names),
      store_(hosting.open(settings.data, names_, settings.memory_bytes)),
      bookkeeper_(
          economy_, names_, accounts_,
          settings.seed ? *settings.seed : random_between<std::uint64_t>(0, UINT64_MAX),
          hosting.stores_joins.value_or(store_->is_shared()) ? random_between<Amount>(1, max_amount) : 0) {}

void Pipeline::execute(Batch& batch) {
  bool is_committing = false;
  accounts_.begin(batch);
  batch.failure = attempt([&] {
    check(batch);
    if (batch.tick || std::ranges::any_of(batch.requests, is<Advance>)) {
      seats_.look_around(batch);
    }
    if (batch.tick) {
      worlds_.tick_all(*batch.tick);
    }
    load(batch);
    if (batch.tick) {
      bookkeeper_.begin({.at = batch.tick});
      worlds_.pay_all(bookkeeper_, batch.news);
    }
    answer_all(batch);
    is_committing = true;
    store_->commit();
  });
  if (batch.failure && is_committing) {
    batch.failure = Error{Code::outcome_unknown, batch.failure->message + "; retry with the same id"};
  }
}

void Pipeline::conclude(Batch& batch) {
  worlds_.end_batch(!batch.failure, batch.seatings);
  if (batch.failure) {
    fail(batch);
  }
  for (const Snapshot& snapshot : batch.snapshots) {
    batch.seatings.push_back({snapshot.player, std::string(worlds_.place_of(snapshot.player))});
  }
  batch.generation = store_->generation();
  batch.open_worlds = worlds_.count();
}

void Pipeline::reload(const Economy& economy) {
  store_->abandon();  // Its players' keys are numbers of the old names.
  names_ = economy.rulebook().names;
  economy_ = economy;
  accounts_.lookout().forget_all();
}

void Pipeline::check(Batch& batch) {
  batch.faults.resize(batch.requests.size());
  auto fault = batch.faults.begin();
  for (const Request& request : batch.requests) {
    if (Refusal refusal = *fault ? Refusal() : check_request(request)) {
      *fault = std::move(refusal);
    } else if (Refusal damage = accounts_.check_sound(request.player); damage && !*fault) {
      *fault = std::move(damage);
    }
    ++fault;
  }
  for (const std::string& player : batch.unwatched) {
    accounts_.lookout().unwatch(player);
  }
  for (Snapshot& snapshot : std::exchange(batch.snapshots, {})) {
    if (accounts_.check_sound(snapshot.player)) {
      batch.postponed.push_back(std::move(snapshot.player));
    } else {
      batch.snapshots.push_back(std::move(snapshot));
    }
  }
}

void Pipeline::load(Batch& batch) {
  lookups_.clear();
  auto fault = batch.faults.begin();
  for (const Request& request : batch.requests) {
    if (!*fault++ && needs_account(request, economy_.rulebook())) {
      lookups_.push_back({request.player, request.options.id ? *request.options.id : std::string_view()});
    }
  }
  for (const std::string_view payee : batch.tick ? worlds_.payees() : std::vector<std::string_view>()) {
    if (!accounts_.check_sound(payee)) {
      lookups_.push_back({payee});
    }
  }
  // Loading may add snapshots, and so move their names.
  const auto unseen =
      batch.snapshots | std::views::transform(&Snapshot::player) | std::ranges::to<std::vector>();
  for (const std::string& player : unseen) {
    lookups_.push_back({player});
  }
  if (!lookups_.empty()) {
    accounts_.load(lookups_);
  }
  for (std::size_t index = 0; index < unseen.size(); ++index) {
    const Account& account = *lookups_[lookups_.size() - unseen.size() + index].account;
    batch.snapshots[index].copy = account;
    accounts_.lookout().watch(account);
  }
  seats_.refresh(batch);
}

void Pipeline::answer_all(Batch& batch) {
  batch.replies.reserve(batch.requests.size());
  auto lookup = lookups_.begin();
  for (const Request& request : batch.requests) {
    if (const Refusal& fault = batch.faults[batch.replies.size()]) {
      batch.replies.emplace_back(*fault);
    } else {
      store_->expect({lookup, lookups_.end()});
      Account* account = needs_account(request, economy_.rulebook()) ? (lookup++)->account : nullptr;
      batch.replies.emplace_back(InPlace{[&] { return answer(request, account); }});
    }
  }
}

Result<Reply> Pipeline::answer(const Request& request, Account* account) {
  if (Refusal refusal = check_rights(economy_.rulebook(), worlds_, request)) {
    return *std::move(refusal);
  }
  bookkeeper_.begin(request.options);
  switch (role_of(request.command)) {
    case Role::changes_player:
    case Role::has_steps:
      return bookkeeper_.change(*account, request, worlds_, recent_ids_.find(request) != nullptr);
    case Role::reads_player:
      return bookkeeper_.read(*account, request.command);
    case Role::reads_economy:
      return Reply(catalog_of(economy_.rulebook(), std::get<Catalog>(request.command)));
    case Role::reads_journal:
      return answer_from_journal(request, *account);
    case Role::in_world:
      break;
  }
  return answer_in_world(request, account);
}

Result<Reply> Pipeline::answer_from_journal(const Request& request, Account& account) {
  if (const auto* history = std::get_if<History>(&request.command)) {
    return any_reply(bookkeeper_.history(account, *history));
  }
  PlayerNews news = bookkeeper_.news(account, std::get<Events>(request.command));
  if (const std::string_view world = worlds_.place_of(request.player); !world.empty()) {
    news.world = world;
  }
  return Reply(std::move(news));
}

Result<Reply> Pipeline::answer_in_world(const Request& request, Account* account) {
  const Options& options = request.options;
  if (!options.id || is_read(request.command)) {
    return run_in_world(request, account);
  }
  ByteWriter scratch;
  const std::uint64_t meaning = fingerprint(request.command, scratch);
  const RecentIds::Answer* earlier = recent_ids_.find(request);
  if (earlier != nullptr && earlier->fingerprint == meaning) {
    Reply reply = earlier->reply;
    outcome_of(reply)->replayed = true;
    return reply;
  }
  if (earlier != nullptr || (account != nullptr && store_->recall(*account, options.caller, *options.id))) {
    return id_conflict(*options.id);
  }
  Result<Reply> reply = run_in_world(request, account);
  if (reply && !options.preview) {
    recent_ids_.remember(request, {meaning, *reply});
  }
  return reply;
}

Result<Reply> Pipeline::run_in_world(const Request& request, Account* account) {
  Result<Reply> reply = worlds_.answer(request, bookkeeper_);
  if (reply && is<Join>(request) && !request.options.preview) {
    bookkeeper_.claim(*account);
  }
  return reply;
}

void Pipeline::fail(Batch& batch) {
  store_->abandon();
  accounts_.lookout().forget_all();
  batch.snapshots.clear();
  batch.replies.resize(batch.requests.size(), *batch.failure);
  for (std::size_t index = 0; index < batch.replies.size(); ++index) {
    const Request& request = batch.requests[index];
    Result<Reply>& reply = batch.replies[index];
    if (index < batch.faults.size() && batch.faults[index]) {
      reply = *batch.faults[index];
      continue;
    }
    const Outcome* outcome =
        reply && role_of(request.command) == Role::in_world ? outcome_of(*reply) : nullptr;
    const bool is_stored =
        is<Advance>(request) || is<CloseWorld>(request) || (is<Join>(request) && bookkeeper_.stores_joins());
    if (outcome != nullptr && !is_stored) {
      continue;  // Worlds never roll back, so what only changed a world has happened.
    }
    if (outcome != nullptr && !outcome->replayed && !request.options.preview) {
      recent_ids_.forget(request);  // A retry must run again, and store what this could not.
    }
    reply = *batch.failure;
  }
}

}  // namespace coffer
