// What passes between the host's thread and the pipeline.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "core/entry.hpp"
#include "core/facts.hpp"
#include "engine/flows.hpp"
#include "game/worlds.hpp"

namespace coffer {

/// The start of the tick that `instant` is in. Where the host ticks the worlds, all of them on every node
/// tick at the same moments, so one timer serves them and a player gains nothing by moving between them.
inline Instant tick_start(Instant instant) {
  return instant - instant.time_since_epoch() % tick_length;
}

/// A copy of a player as the batch found them, for a new subscriber.
struct Snapshot {
  std::string player;
  Player copy;
  bool follows_gap = false;  ///< Whether earlier subscribers have missed events, and must start afresh too.
};

/// An entry's changes, which keep such a copy up to date.
struct Update {
  std::string player;
  std::vector<Change> changes;
  std::vector<Event> events{};  ///< Only of another node's entry; this one's are in the replies.
};

/// Requests that share one commit.
struct Batch {
  Instant now{};  ///< The host's clock, as of `stamp`.
  std::vector<Request> requests;
  std::vector<Refusal> faults;  ///< By request: the answer to one that a door has refused already.
  std::optional<Instant> tick;  ///< Before the requests, every world runs up to this time.
  std::vector<Result<Reply>> replies;

  std::vector<Snapshot> snapshots;
  std::vector<std::string> postponed;  ///< The players who gave no snapshot, as their data is damaged.
  std::vector<std::string> unwatched;  ///< The players whose last subscriber has gone.
  std::vector<Update> missed;     ///< What other nodes did before the batch, and so before its snapshots.
  std::vector<Update> updates;    ///< Of the players who have subscribers.
  std::vector<Event> news;        ///< What came before the requests, such as the tick's.
  std::vector<Seating> seatings;  ///< Of each snapshot's player, and of whoever entered or left a world.
  std::optional<Flows> flows;     ///< Counted if it is there.

  Refusal failure;               ///< Nothing when the batch is durable.
  std::uint64_t generation = 0;  ///< The store's, afterwards.
  std::size_t open_worlds = 0;

  /// Adds a request, for the caller to fill in along with `faults.back()`.
  Request& add() {
    faults.emplace_back();
    return requests.emplace_back();
  }

  /// Dates the batch, and each request that has no time of its own. `has_ticks` if the host ticks the worlds.
  void stamp(Instant time, bool has_ticks = false) {
    now = time;
    for (Request& request : requests) {
      if (!request.options.at) {
        const bool starts_ticking = has_ticks && std::holds_alternative<OpenWorld>(request.command);
        request.options.at = starts_ticking ? tick_start(now) : now;
      }
    }
  }

  /// Makes it ready for other requests, with the room that it had.
  void clear() {
    [](auto&... lists) { (lists.clear(), ...); }(requests, faults, replies, snapshots, postponed, unwatched,
                                                 missed, updates, news, seatings);
    tick.reset();
    flows.reset();
  }
};

}  // namespace coffer
