// The players held in memory, and what they cost.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "store/sqlite/player_table.hpp"

namespace coffer::storage::sqlite {

struct CachedPlayer : PlayerRow {
  Position backlog = 0;          ///< The newest entry that recovery found, until it is folded in.
  std::uint32_t heap_bytes = 0;  ///< As last measured.
  bool is_present = false;       ///< False in a place of the cache that nobody has.
  bool is_dirty = false;         ///< Whether the journal may be ahead of the row.
  bool is_lent = false;
  bool is_recent = false;
};

/// A hash table that can be asked for a whole batch at once, which the standard ones cannot.
/// A player's address stays valid after eviction, though someone else may then live there.
class Cache {
 public:
  /// Sets each lookup's account, or null for a player who is not here, and starts fetching what a command
  /// will touch. Going stage by stage over the batch lets the processor wait for many misses at a time.
  void find_all(std::span<Lookup> lookups);

  [[nodiscard]] CachedPlayer* find(std::string_view name) const { return find(name, hash_of(name)); }

  /// Adds a player who is not here, with nothing but a name.
  CachedPlayer& add(std::string_view name);

  /// Someone whose loss costs little: unused of late and, if possible, clean. The cache must not be empty.
  CachedPlayer& choose_victim();

  void evict(CachedPlayer& player);

  /// Brings `bytes` up to date with a player who has changed.
  void measure(CachedPlayer& player);

  [[nodiscard]] std::size_t size() const { return places_ - vacant_.size(); }
  [[nodiscard]] std::size_t player_bytes() const { return heap_bytes_ + size() * sizeof(CachedPlayer); }

  /// All the memory held, vacant places included.
  [[nodiscard]] std::size_t bytes() const;

  [[nodiscard]] std::vector<std::string> names() const;

 private:
  static constexpr std::uint32_t nowhere = UINT32_MAX;
  static constexpr std::uint32_t block_size = 64;

  using Block = std::array<CachedPlayer, block_size>;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t place = nowhere;
  };

  static std::uint32_t hash_of(std::string_view name);

  [[nodiscard]] CachedPlayer& at(std::uint32_t place) const {
    return (*blocks_[place / block_size])[place % block_size];
  }
  [[nodiscard]] std::size_t wrap(std::size_t index) const { return index & (slots_.size() - 1); }

  /// The first slot from `index` on that is empty or has this hash.
  [[nodiscard]] std::size_t probe(std::size_t index, std::uint32_t hash) const;
  [[nodiscard]] std::size_t slot_of(std::string_view name, std::uint32_t hash) const;
  [[nodiscard]] CachedPlayer* find(std::string_view name, std::uint32_t hash) const;
  std::uint32_t take_place();
  void insert(Slot slot);
  void close_gap(std::size_t gap);

  std::vector<Slot> slots_ = std::vector<Slot>(16);  ///< Linear probing; at most half are in use.
  std::vector<std::unique_ptr<Block>> blocks_;
  std::vector<std::uint32_t> vacant_;
  std::vector<std::uint32_t> hashes_;  ///< Those of `find_all`, kept for their memory.
  std::uint32_t places_ = 0;
  std::uint32_t hand_ = 0;  ///< Where the search for a victim goes on.
  std::size_t heap_bytes_ = 0;
};

/// Starts fetching a player's facts and ids into the processor's cache.
void prefetch_contents(const CachedPlayer& player);

}  // namespace coffer::storage::sqlite
