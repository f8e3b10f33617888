#pragma once

#include <vector>

#include "coffer/events.hpp"
#include "core/entry.hpp"

namespace coffer {

/// The entry's first note of a kind, or a zero fact.
Fact note_of(const Entry& entry, Kind kind);

/// What the entry's command did, in order. Regeneration and upkeep that it found due are left out.
std::vector<Event> events_of(const Entry& entry, const Names& names);

}  // namespace coffer
