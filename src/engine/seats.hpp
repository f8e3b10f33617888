// Keeps the players who are in worlds true to what is stored.
#pragma once

#include "engine/accounts.hpp"
#include "engine/bookkeeper.hpp"

namespace coffer {

/// After a failed commit, a reload, or a change by a tool or another node, a player in a world may have
/// another squad, or no longer belong there.
class Seats {
 public:
  Seats(Accounts& accounts, Bookkeeper& bookkeeper, Worlds& worlds)
      : accounts_(accounts), bookkeeper_(bookkeeper), worlds_(worlds) {}

  /// Before a tick, which may not count a squad that has changed or left elsewhere. That is learnt in a
  /// transaction of its own, so that the batch can then lock all of its players at once.
  void look_around(Batch& batch);

  /// Acts on what loading players has shown.
  void refresh(Batch& batch);

 private:
  Accounts& accounts_;
  Bookkeeper& bookkeeper_;
  Worlds& worlds_;
  std::uint64_t generation_ = accounts_.store().generation();
};

}  // namespace coffer
