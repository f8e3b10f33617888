// `coffer run`: JSON Lines in, one reply line out for each.
#pragma once

#include <string>

#include "cli/console.hpp"
#include "coffer/engine.hpp"

namespace coffer {

struct RunOptions {
  std::string economy;
  std::string input = "-";
  Settings settings;
};

Exit run_commands(const RunOptions& options);

}  // namespace coffer
