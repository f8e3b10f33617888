// Fills declared fields from a document.
#pragma once

#include "economy/ids.hpp"
#include "economy/keys.hpp"

namespace coffer {

/// Reads the keys that `declare` gives from `root`, and reports all that is wrong with them.
void read_keys(const Node& root, Ids& ids, Faults& faults, const Keys::Declare& declare);

}  // namespace coffer
