#include "engine/accounts.hpp"

#include "core/guard.hpp"

namespace coffer {
namespace {

constexpr Duration shortest_time_aside = std::chrono::minutes(1);
constexpr Duration longest_time_aside = std::chrono::hours(1);

}  // namespace

void Accounts::load(std::span<Lookup> lookups) {
  try {
    store_.load(lookups);
    for (const Lookup& lookup : lookups) {
      lookout_.catch_up(*lookup.account, *batch_);
    }
  } catch (const StorageError& error) {
    if (!error.damaged_player.empty()) {
      Damage& damage = damaged_[error.damaged_player];
      damage = {error.what(), batch_->now,
                std::clamp(2 * damage.wait, shortest_time_aside, longest_time_aside)};
    }
    throw;
  }
}

Account& Accounts::load(std::string_view player) {
  Lookup lookup{player};
  load({&lookup, 1});
  return *lookup.account;
}

void Accounts::append(Account& account, const Entry& entry) {
  store_.append(account, entry);
  lookout_.saw(account);
  if (lookout_.is_watched(account.name)) {
    batch_->updates.push_back({account.name, entry.changes});
  }
  if (batch_->flows) {
    batch_->flows->add(entry, names_);
  }
}

Refusal Accounts::check_sound(std::string_view player) const {
  const auto found = damaged_.empty() ? damaged_.end() : damaged_.find(player);
  if (found == damaged_.end() ||
      std::chrono::abs(batch_->now - found->second.found_at) >= found->second.wait) {
    return {};
  }
  return Error{Code::storage_failed, found->second.cause};
}

}  // namespace coffer
