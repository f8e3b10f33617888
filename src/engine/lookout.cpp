#include "engine/lookout.hpp"

#include "game/events.hpp"

namespace coffer {

std::optional<std::vector<Update>> updates_since(Store& store, const Names& names, const Account& account,
                                                 std::uint64_t sequence, Reach reach) {
  if (sequence > account.sequence || account.sequence - sequence > reach.changes) {
    return std::nullopt;
  }
  HistoryPage page = store.history(account, 0, account.sequence - sequence).value();
  std::vector<Update> updates;
  std::size_t events = 0;
  for (auto line = page.lines.rbegin(); line != page.lines.rend() && events <= reach.events; ++line) {
    events += updates.emplace_back(Update{account.name, line->entry.changes, events_of(line->entry, names)})
                  .events.size();
  }
  return events <= reach.events ? std::optional(std::move(updates)) : std::nullopt;
}

void Lookout::follow(const Account& account) {
  if (store_.is_shared()) {
    seen_[account.name] = account.sequence;
  }
}

void Lookout::watch(const Account& account) {
  watched_.insert(account.name);
  follow(account);
}

void Lookout::forget_all() {
  seen_.clear();
  watched_.clear();
}

std::vector<std::string> Lookout::find_changed(const Worlds& worlds) {
  if (!store_.is_shared()) {
    return {};
  }
  erase_if(seen_,
           [&](const auto& each) { return !is_watched(each.first) && worlds.place_of(each.first).empty(); });
  std::vector<std::string_view> players;
  for (const auto& [player, seen] : seen_) {
    players.emplace_back(player);
  }
  const std::vector<std::uint64_t> sequences = store_.sequences(players);
  std::vector<std::string> changed;
  auto sequence = sequences.begin();
  for (const auto& [player, seen] : seen_) {
    if (*sequence++ != seen) {
      changed.push_back(player);
    }
  }
  return changed;
}

void Lookout::catch_up(const Account& account, Batch& batch) {
  std::uint64_t* seen = seen_of(account.name);
  if (seen == nullptr || *seen == account.sequence) {
    return;
  }
  const std::uint64_t last_seen = std::exchange(*seen, account.sequence);
  caught_up_.push_back(account.name);
  if (!is_watched(account.name)) {
    return;
  }
  if (auto missed = updates_since(store_, names_, account, last_seen, reach_for(Caller::host))) {
    std::ranges::move(*missed, std::back_inserter(batch.missed));
  } else {
    batch.snapshots.push_back({account.name, account, true});
  }
}

void Lookout::saw(const Account& account) {
  if (std::uint64_t* seen = seen_of(account.name)) {
    *seen = account.sequence;
  }
}

std::uint64_t* Lookout::seen_of(const std::string& player) {
  const auto found = seen_.empty() ? seen_.end() : seen_.find(player);
  return found == seen_.end() ? nullptr : &found->second;
}

}  // namespace coffer
