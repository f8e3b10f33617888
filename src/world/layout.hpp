// Where a world's breakables and machines stand.
#pragma once

#include <vector>

#include "coffer/result.hpp"
#include "coffer/world.hpp"
#include "economy/rulebook.hpp"

namespace coffer {

struct Spot {
  const Breakable* type = nullptr;
  Name zone = Name::none;
  Point position;
  Amount stages = 1;
};

struct PlacedMachine {
  const Machine* rules = nullptr;
  Point position;
};

struct Layout {
  std::vector<Spot> spots;  ///< By breakable id.
  std::vector<PlacedMachine> machines;
};

/// Lays every zone out on its grid, with the scene's geometry where it gives any.
Result<Layout> lay_out(const Rulebook& book, const OpenWorld& scene);

/// The nearest machine that has `position` in range, the first of equals; or null.
const Machine* machine_at(const Layout& layout, Point position);

}  // namespace coffer
