#pragma once

#include <memory>

#include "store/store.hpp"

namespace coffer::storage {

/// A store that needs no files or threads, and keeps nothing once it is destroyed.
std::unique_ptr<Store> open_memory_store(Names& names);

}  // namespace coffer::storage
