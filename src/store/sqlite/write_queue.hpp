// Dirty players in the order that writes the fewest pages.
#pragma once

#include <cstdint>
#include <vector>

#include "store/sqlite/cache.hpp"

namespace coffer::storage::sqlite {

/// Gives out rows by number, then new players by the start of their names. Sorting half a million at once
/// would be a long pause, so short runs are sorted as they fill, and merged as they are taken.
class WriteQueue {
 public:
  void push(CachedPlayer& player);

  /// The first in order. The queue must not be empty.
  CachedPlayer* pop();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return (places_ + open_.capacity()) * sizeof(Turn); }

 private:
  static constexpr std::size_t run_size = 4096;

  struct Turn {
    std::uint64_t high = 0;  ///< Zero for a row, or the first eight bytes of a new name.
    std::uint64_t low = 0;   ///< The row's number, or the name's next eight bytes.
    CachedPlayer* player = nullptr;

    bool operator>(const Turn& other) const {
      return high != other.high ? high > other.high : low > other.low;
    }
  };

  /// Sorted with the first at the back.
  struct Run {
    std::vector<Turn> turns;

    bool operator>(const Run& other) const { return turns.back() > other.turns.back(); }
  };

  void close_run();

  std::vector<Run> runs_;  ///< A heap.
  std::vector<Turn> open_;
  std::size_t size_ = 0;
  std::size_t places_ = 0;  ///< The capacity of all the runs.
};

}  // namespace coffer::storage::sqlite
