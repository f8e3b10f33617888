// The one path that every request takes, a batch at a time: load, look up ids, run the rule, commit.
#pragma once

#include <memory>
#include <vector>

#include "coffer/engine.hpp"
#include "core/codes.hpp"
#include "engine/batch.hpp"
#include "engine/bookkeeper.hpp"
#include "engine/recent_ids.hpp"

namespace coffer {

class Pipeline {
 public:
  /// Opens the store. Throws `StorageError`.
  Pipeline(const Rulebook& book, const Settings& settings);

  /// Answers every request. No answer shows a change that is not durable.
  void run(Batch& batch);

  Worker& worker() { return store_->worker(); }
  [[nodiscard]] std::uint64_t generation() const { return store_->generation(); }

 private:
  void load(Batch& batch);
  void refresh_squads();
  Result<Reply> answer(const Request& request, Account* account);
  Result<Reply> answer_in_world(const Request& request, const Account* account);
  void fail(Batch& batch, const Error& error);

  const Rulebook& book_;
  Names names_;  ///< The economy's, then those that only stored data has.
  std::unique_ptr<Store> store_;
  Bookkeeper bookkeeper_;
  Worlds worlds_;
  RecentIds recent_ids_;
  std::uint64_t squads_generation_;

  // The present batch's, kept for their capacity.
  std::vector<Refusal> faults_;
  std::vector<Lookup> lookups_;
};

}  // namespace coffer
