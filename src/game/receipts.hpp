// Replies and events from a journal entry alone. Nothing here may look at the economy, which may have
// changed.
#pragma once

#include "coffer/replies.hpp"
#include "core/entry.hpp"

namespace coffer {

void fill(Outcome& outcome, const Entry& entry, const Names& names);
void fill(Receipt& receipt, const Entry& entry, const Names& names);
void fill(RunProgress& progress, const Entry& entry, const Names& names);
void fill(RunResult& result, const Entry& entry, const Names& names);
void fill(StreakClaimed& claimed, const Entry& entry, const Names& names);
void fill(Opened& opened, const Entry& entry, const Names& names);
void fill(Merged& merged, const Entry& entry, const Names& names);

/// Without this, a new kind of reply would be filled as its base, and its own fields left empty.
template <class Any>
void fill(Any& reply_without_a_fill, const Entry& entry, const Names& names) = delete;

}  // namespace coffer
