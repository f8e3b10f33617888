// A save from a game's old system, as one hand-written line.
#pragma once

#include <vector>

#include "core/entry.hpp"
#include "economy/rulebook.hpp"
#include "tools/line_field.hpp"

namespace coffer {

/// The entries that make the line's player: one with all that they hold, then one for each id already paid.
/// Ids are checked against `book`, unless it is null. Throws `BadLine`.
std::vector<Entry> read_save(const LineField& line, const Rulebook* book, Instant at, Names& names);

}  // namespace coffer
