#pragma once

#include "coffer/catalog.hpp"
#include "economy/rulebook.hpp"

namespace coffer {

/// The economy's definitions, with ids spelled out, as a UI needs them.
Definitions catalog_of(const Rulebook& book);

}  // namespace coffer
