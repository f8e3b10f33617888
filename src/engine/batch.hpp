// What passes between the game's thread and the pipeline.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "coffer/commands.hpp"
#include "core/entry.hpp"
#include "core/facts.hpp"

namespace coffer {

/// A copy of a player as the batch found them, for a new subscriber.
struct Snapshot {
  std::string player;
  Player copy;
};

/// An entry's changes, which keep such a copy up to date.
struct Update {
  std::string player;
  std::vector<Change> changes;
};

/// Requests that share one commit.
struct Batch {
  std::vector<Request> requests;  ///< Each has its `at` by now.
  std::vector<Result<Reply>> replies;

  bool is_observed = false;  ///< Whether anyone subscribes, and so whether `updates` are wanted.
  std::vector<Snapshot> snapshots;
  std::vector<Update> updates;

  bool is_durable = false;
  std::uint64_t generation = 0;  ///< The store's, afterwards.
};

}  // namespace coffer
