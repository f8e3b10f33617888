#include "store/sqlite/cache.hpp"

#include <algorithm>

#include "core/prefetch.hpp"

namespace coffer::storage::sqlite {
namespace {

constexpr int victims_compared = 8;

/// What an allocator takes for a block, with its header and rounding.
std::size_t allocated(std::size_t bytes) {
  return bytes == 0 ? 0 : bytes + 16;
}

/// An estimate, which gives every text a block of its own.
std::size_t allocated(const SavedData& data) {
  std::size_t bytes = allocated(data.all().size_bytes());
  for (const SavedData::Row& row : data.all()) {
    bytes += allocated(row.key.size()) + allocated(row.value.size());
  }
  return bytes;
}

int cost_of_evicting(const CachedPlayer& player) {
  return (player.is_dirty ? 2 : 0) + (player.is_recent ? 1 : 0);
}

}  // namespace

void prefetch_contents(const CachedPlayer& player) {
  prefetch(player.facts.all().data(), player.facts.all().size_bytes());
  prefetch(player.ids.tail.data(), player.ids.tail.size() * sizeof(IdPlace));
}

void Cache::find_all(std::span<Lookup> lookups) {
  hashes_.clear();
  for (const Lookup& lookup : lookups) {
    hashes_.push_back(hash_of(lookup.player));
    prefetch(&slots_[wrap(hashes_.back())], 0);
  }
  for (const std::uint32_t hash : hashes_) {
    if (const Slot slot = slots_[probe(hash, hash)]; slot.place != nowhere) {
      prefetch(at(slot.place));
    }
  }
  for (std::size_t index = 0; index < lookups.size(); ++index) {
    Lookup& lookup = lookups[index];
    CachedPlayer* const player = find(lookup.player, hashes_[index]);
    lookup.account = player;
    if (player == nullptr) {
      continue;
    }
    prefetch_contents(*player);
    if (const IdFilter& filter = player->ids.filter; !filter.words.empty()) {
      prefetch(&filter.words[filter.place_of(hash_id(lookup.id))], 0);
    }
  }
}

CachedPlayer& Cache::add(std::string_view name) {
  if (2 * size() >= slots_.size()) {
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.place != nowhere) {
        insert(slot);
      }
    }
  }
  const std::uint32_t place = take_place();
  CachedPlayer& player = at(place);
  player.name = name;
  player.is_present = true;
  insert({hash_of(name), place});
  return player;
}

CachedPlayer& Cache::choose_victim() {
  CachedPlayer* victim = nullptr;
  int lowest_cost = 0;
  for (int compared = 0; compared < victims_compared && (victim == nullptr || lowest_cost > 0); ++compared) {
    do {
      hand_ = (hand_ + 1) % places_;
    } while (!at(hand_).is_present);
    CachedPlayer& player = at(hand_);
    if (victim == nullptr || cost_of_evicting(player) < lowest_cost) {
      victim = &player;
      lowest_cost = cost_of_evicting(player);
    }
    player.is_recent = false;
  }
  return *victim;
}

void Cache::evict(CachedPlayer& player) {
  const std::size_t index = slot_of(player.name, hash_of(player.name));
  vacant_.push_back(slots_[index].place);
  close_gap(index);
  heap_bytes_ -= player.heap_bytes;
  std::exchange(player, {});  // Plain assignment would keep the name's memory.
}

void Cache::measure(CachedPlayer& player) {
  const bool is_name_inline = player.name.capacity() <= std::string().capacity();
  const std::size_t bytes = allocated(is_name_inline ? 0 : player.name.capacity()) +
                            allocated(player.facts.bytes()) + allocated(player.data) +
                            allocated(player.ids.tail.capacity() * sizeof(IdPlace)) +
                            allocated(player.ids.filter.words.capacity() * sizeof(std::uint64_t));
  heap_bytes_ -= player.heap_bytes;
  player.heap_bytes = static_cast<std::uint32_t>(bytes);
  heap_bytes_ += player.heap_bytes;
}

std::size_t Cache::bytes() const {
  return heap_bytes_ + blocks_.size() * sizeof(Block) + slots_.size() * sizeof(Slot) +
         vacant_.capacity() * sizeof(std::uint32_t);
}

std::vector<std::string> Cache::names() const {
  std::vector<std::string> found;
  for (std::uint32_t place = 0; place < places_; ++place) {
    if (at(place).is_present) {
      found.push_back(at(place).name);
    }
  }
  return found;
}

std::uint32_t Cache::hash_of(std::string_view name) {
  return static_cast<std::uint32_t>(hash_bytes(name, seed_of_this_run()));
}

std::size_t Cache::probe(std::size_t index, std::uint32_t hash) const {
  index = wrap(index);
  while (slots_[index].place != nowhere && slots_[index].hash != hash) {
    index = wrap(index + 1);
  }
  return index;
}

std::size_t Cache::slot_of(std::string_view name, std::uint32_t hash) const {
  std::size_t index = probe(hash, hash);
  while (slots_[index].place != nowhere && at(slots_[index].place).name != name) {
    index = probe(index + 1, hash);
  }
  return index;
}

CachedPlayer* Cache::find(std::string_view name, std::uint32_t hash) const {
  const std::uint32_t place = slots_[slot_of(name, hash)].place;
  return place == nowhere ? nullptr : &at(place);
}

std::uint32_t Cache::take_place() {
  if (!vacant_.empty()) {
    const std::uint32_t place = vacant_.back();
    vacant_.pop_back();
    return place;
  }
  if (places_ % block_size == 0) {
    blocks_.push_back(std::make_unique<Block>());
  }
  return places_++;
}

void Cache::insert(Slot slot) {
  std::size_t index = wrap(slot.hash);
  while (slots_[index].place != nowhere) {
    index = wrap(index + 1);
  }
  slots_[index] = slot;
}

/// Empties a slot, moving back those whose probes would otherwise stop at it.
void Cache::close_gap(std::size_t gap) {
  for (std::size_t index = wrap(gap + 1); slots_[index].place != nowhere; index = wrap(index + 1)) {
    if (wrap(index - slots_[index].hash) >= wrap(index - gap)) {
      slots_[gap] = slots_[index];
      gap = index;
    }
  }
  slots_[gap] = {};
}

}  // namespace coffer::storage::sqlite
