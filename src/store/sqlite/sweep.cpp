#include "store/sqlite/sweep.hpp"

#include <algorithm>
#include <functional>

namespace coffer::storage::sqlite {
namespace {

// A sweep waits until each row that it writes stands for several entries.
constexpr std::uint64_t entries_per_player = 8;
constexpr std::uint64_t fewest_entries = 1024;

// These keep a restart short however many players there are.
constexpr std::uint64_t entry_limit = 750'000;
constexpr std::uint64_t byte_limit = std::uint64_t{96} << 20U;

// Roughly the memory that recovery needs for an entry and its player.
constexpr std::uint64_t recovery_bytes_per_entry = 640;

// The pace, at which a sweep ends before the next is due. A large entry counts as several.
constexpr std::uint64_t players_per_entry = 2;
constexpr std::uint64_t bytes_per_player = 128;

// Small commits save up, so that most of them touch no page but the journal's last.
constexpr std::uint64_t fewest_players = 64;

}  // namespace

Sweep::Sweep(Position mark, std::size_t memory_bytes)
    : most_entries_(std::clamp<std::uint64_t>(memory_bytes / recovery_bytes_per_entry, 32, entry_limit)),
      most_bytes_(std::clamp<std::uint64_t>(memory_bytes / 4, 4096, byte_limit)),
      mark_(mark),
      end_(mark) {}

void Sweep::add(CachedPlayer& player) {
  Turn turn{0, player.number, &player};
  if (player.number == 0) {
    std::array<unsigned char, 16> start{};
    std::copy_n(player.name.begin(), std::min(player.name.size(), start.size()), start.begin());
    turn.name_start = boost::endian::load_big_u64(start.data());
    turn.rest = boost::endian::load_big_u64(start.data() + 8);
  }
  waiting_.push_back(turn);
  std::push_heap(waiting_.begin(), waiting_.end(), std::greater<>());
}

void Sweep::advance(std::uint64_t entries, Position end) {
  const std::uint64_t bytes = end - std::exchange(end_, end);
  entries_since_start_ += entries;
  if (start_ != 0) {
    credit_ += std::max(players_per_entry * entries, bytes / bytes_per_player);
    return;
  }
  const std::uint64_t enough = std::min(entries_per_player * waiting_.size() + fewest_entries, most_entries_);
  if (entries_since_start_ >= enough || end - mark_ >= most_bytes_) {
    sweeping_.swap(waiting_);
    start_ = end;
    entries_since_start_ = 0;
    credit_ = fewest_players;
  }
}

std::span<CachedPlayer* const> Sweep::take_due() {
  due_.clear();
  if (credit_ >= fewest_players) {
    for (; credit_ > 0 && !sweeping_.empty(); --credit_) {
      std::pop_heap(sweeping_.begin(), sweeping_.end(), std::greater<>());
      due_.push_back(sweeping_.back().player);
      sweeping_.pop_back();
      prefetch_player(*due_.back());
    }
  }
  return due_;
}

std::optional<Position> Sweep::finish() {
  if (start_ == 0 || !sweeping_.empty()) {
    return std::nullopt;
  }
  mark_ = std::exchange(start_, 0);
  return mark_;
}

}  // namespace coffer::storage::sqlite
