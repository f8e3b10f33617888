// What a player keeps at hand to tell a new id from an old one without asking the disk.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "store/record.hpp"

namespace coffer::storage {

using IdHash = std::uint32_t;

inline IdHash hash_id(std::string_view id) {
  return static_cast<IdHash>(hash_bytes(id));
}

/// Where an id's entry is. The position is split so that this takes 12 bytes rather than 16.
class IdPlace {
 public:
  IdPlace(IdHash hash, Position position)
      : hash_(hash),
        low_(static_cast<std::uint32_t>(position)),
        high_(static_cast<std::uint32_t>(position >> 32U)) {}

  [[nodiscard]] IdHash hash() const { return hash_; }
  [[nodiscard]] Position position() const { return Position{high_} << 32U | low_; }

  auto operator<=>(const IdPlace&) const = default;

 private:
  IdHash hash_;
  std::uint32_t low_;
  std::uint32_t high_;
};

/// A Bloom filter that sets four bits of one word for each id, so that a question is one cache miss.
struct IdFilter {
  static constexpr std::size_t most_words = 8192;
  static constexpr std::size_t ids_per_word = 6;

  std::vector<std::uint64_t> words;

  /// How many words suit this many ids: a power of two.
  static std::size_t words_for(std::uint64_t ids) {
    std::size_t count = 1;
    while (count < most_words && count * ids_per_word < ids) {
      count *= 2;
    }
    return count;
  }

  [[nodiscard]] std::size_t place_of(IdHash hash) const { return hash & (words.size() - 1); }

  static std::uint64_t bits_of(IdHash hash) {
    const std::uint64_t mixed = hash * std::uint64_t{0x9E3779B97F4A7C15};
    const auto bit = [mixed](unsigned shift) { return std::uint64_t{1} << (mixed >> shift & 63U); };
    return bit(58) | bit(52) | bit(46) | bit(40);
  }

  void add(IdHash hash) { words[place_of(hash)] |= bits_of(hash); }

  [[nodiscard]] bool may_hold(IdHash hash) const {
    return !words.empty() && (words[place_of(hash)] & bits_of(hash)) == bits_of(hash);
  }
};

/// A player's ids. The newest are listed here; older ones are spilled to the store's index.
struct Ids {
  /// A player's ids are neighbours in the index, so this many share the cost of finding and writing a page.
  static constexpr std::size_t worth_spilling = 32;

  std::vector<IdPlace> tail;  ///< Oldest first.
  IdFilter filter;            ///< Of the spilled ids.
  std::uint64_t spilled = 0;

  void add(std::string_view id, Position position) {
    // Doubling from one would allocate four times for a player's first eight ids, and later waste half.
    if (tail.size() == tail.capacity()) {
      tail.reserve(tail.size() + 6 + tail.size() / 8);
    }
    tail.emplace_back(hash_id(id), position);
  }

  /// Empties the tail, by calling `insert` with each place in the index's order.
  void spill(auto insert) {
    std::ranges::sort(tail);
    std::ranges::for_each(tail, insert);
    spilled += tail.size();
    tail.clear();
  }
};

}  // namespace coffer::storage
