// The ways into a data file. Nothing here needs SQLite's header.
#pragma once

#include "store/ledger.hpp"
#include "store/store.hpp"

namespace coffer::storage::sqlite {

std::unique_ptr<Store> open_store(const std::string& path, Names& names, std::size_t memory_bytes);
std::unique_ptr<Ledger> open_ledger(const std::string& path, Names& names, IfMissing if_missing);

}  // namespace coffer::storage::sqlite
