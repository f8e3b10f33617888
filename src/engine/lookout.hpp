// Notices what other nodes have done to the players who matter here: those subscribed to, or in a world.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include "engine/batch.hpp"
#include "game/reach.hpp"
#include "store/store.hpp"

namespace coffer {

/// The entries after number `sequence`, oldest first, with their events. Nothing if they are beyond `reach`.
std::optional<std::vector<Update>> updates_since(Store& store, const Names& names, const Account& account,
                                                 std::uint64_t sequence, Reach reach);

/// On a store that is not shared, it follows nobody, and only knows who is watched.
class Lookout {
 public:
  Lookout(Store& store, const Names& names) : store_(store), names_(names) {}

  /// Follows a player from here on, while they are in a world or watched.
  void follow(const Account& account);

  /// Follows a player for their subscribers' sake.
  void watch(const Account& account);
  void unwatch(const std::string& player) { watched_.erase(player); }
  [[nodiscard]] bool is_watched(std::string_view player) const {
    return !watched_.empty() && watched_.contains(player);
  }

  void forget_all();

  /// Asks the store, in one query, who has entries that were not seen here.
  std::vector<std::string> find_changed(const Worlds& worlds);

  /// Tells `batch` of the entries of a freshly loaded player that were not seen here.
  void catch_up(const Account& account, Batch& batch);

  /// Notes an entry that this node has just appended.
  void saw(const Account& account);

  /// Who has caught up since the last call.
  std::vector<std::string> take_caught_up() { return std::exchange(caught_up_, {}); }

 private:
  std::uint64_t* seen_of(const std::string& player);

  Store& store_;
  const Names& names_;
  ByText<std::uint64_t> seen_;  ///< How many entries each player who is followed was last seen to have.
  boost::unordered_flat_set<std::string, TextHash, std::equal_to<>> watched_;
  std::vector<std::string> caught_up_;
};

}  // namespace coffer
