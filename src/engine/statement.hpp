#pragma once

#include "coffer/replies.hpp"
#include "store/store.hpp"

namespace coffer {

/// A page of entries as a player's history shows them.
Statement to_statement(const HistoryPage& page, const Names& names);

}  // namespace coffer
