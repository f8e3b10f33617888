#pragma once

#include "coffer/commands.hpp"
#include "economy/rulebook.hpp"

namespace coffer {

/// A page of the economy's definitions, with ids spelled out, as a UI needs them.
Definitions catalog_of(const Rulebook& book, const Catalog& page);

}  // namespace coffer
