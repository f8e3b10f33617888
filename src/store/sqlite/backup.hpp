#pragma once

#include <string>

#include "store/sqlite/connection.hpp"

namespace coffer::storage::sqlite {

/// As `Ledger::backup`. Every page copied is checked on the way.
void back_up(const Connection& source, const std::string& path);

}  // namespace coffer::storage::sqlite
