#pragma once

#include "store/ledger.hpp"
#include "store/sqlite/connection.hpp"

namespace coffer::storage::sqlite {

/// As `Ledger::audit`, within an open transaction.
Audit audit_file(const Connection& connection, Names& names);

}  // namespace coffer::storage::sqlite
