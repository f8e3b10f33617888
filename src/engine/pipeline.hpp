// The one path that every request takes, a batch at a time: load, look up ids, run the rule, commit.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "coffer/engine.hpp"
#include "engine/accounts.hpp"
#include "engine/batch.hpp"
#include "engine/bookkeeper.hpp"
#include "engine/recent_ids.hpp"
#include "engine/seats.hpp"

namespace coffer {

/// What the program can set beyond a game's `Settings`.
struct Hosting {
  StoreOpener open = open_store;
  std::optional<bool> stores_joins{};  ///< By default, only on a shared store.
};

class Pipeline {
 public:
  /// Opens the store. Throws `StorageError`.
  Pipeline(const Economy& economy, const Settings& settings, const Hosting& hosting);

  /// Answers every request. No answer shows a change that is not durable.
  void run(Batch& batch) {
    execute(batch);
    conclude(batch);
  }

  /// The halves of `run`, for a store whose commit is durable only later. If that commit fails, or the batch
  /// cannot be executed at all, set `batch.failure` before concluding.
  void execute(Batch& batch);
  void conclude(Batch& batch);

  /// Goes on with another economy, between batches.
  void reload(const Economy& economy);

  [[nodiscard]] Store& store() const { return *store_; }

 private:
  void check(Batch& batch);
  void load(Batch& batch);
  void answer_all(Batch& batch);
  Result<Reply> answer(const Request& request, Account* account);
  Result<Reply> answer_from_journal(const Request& request, Account& account);
  Result<Reply> answer_in_world(const Request& request, Account* account);
  Result<Reply> run_in_world(const Request& request, Account* account);
  void fail(Batch& batch);

  Economy economy_;
  Names names_;  ///< The economy's, then those that only stored data has.
  std::unique_ptr<Store> store_;
  Accounts accounts_{*store_, names_};
  Bookkeeper bookkeeper_;
  Worlds worlds_{economy_};
  Seats seats_{accounts_, bookkeeper_, worlds_};
  RecentIds recent_ids_;
  std::vector<Lookup> lookups_;  ///< The present batch's: first one for each request that needs an account.
};

}  // namespace coffer
