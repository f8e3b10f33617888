// The engine's way to the store. Whatever is loaded or appended here, the batch's observers learn of.
#pragma once

#include <span>
#include <string>

#include "engine/batch.hpp"
#include "engine/lookout.hpp"
#include "store/store.hpp"

namespace coffer {

class Accounts {
 public:
  Accounts(Store& store, const Names& names) : store_(store), names_(names), lookout_(store, names) {}

  /// Says which batch the calls that follow belong to.
  void begin(Batch& batch) { batch_ = &batch; }

  /// Throws `StorageError`, and sets aside a player who turns out to be damaged.
  void load(std::span<Lookup> lookups);
  Account& load(std::string_view player);

  void append(Account& account, const Entry& entry);

  /// `storage_failed` for a player who is set aside, so that they do not fail everyone's batches.
  [[nodiscard]] Refusal check_sound(std::string_view player) const;

  Store& store() { return store_; }
  Lookout& lookout() { return lookout_; }

 private:
  struct Damage {
    std::string cause;
    Instant found_at;
    Duration wait{};  ///< Before the next try, which costs everyone a batch if it fails.
  };

  Store& store_;
  const Names& names_;
  Lookout lookout_;
  Batch* batch_ = nullptr;
  ByText<Damage> damaged_;
};

}  // namespace coffer
