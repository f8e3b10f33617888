#pragma once

#include <cstdint>
#include <string_view>

namespace coffer {

/// XXH3, which is the same on every platform, so it may be stored.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// A seed that differs from run to run, as addresses do, so that keys cannot be chosen ahead to collide.
inline std::uint64_t seed_of_this_run() {
  static const char anchor = 0;
  return reinterpret_cast<std::uintptr_t>(&anchor);
}

/// Lets a map keyed by `std::string` be searched with a view.
struct TextHash {
  using is_transparent = void;
  using is_avalanching = void;

  std::size_t operator()(std::string_view text) const { return static_cast<std::size_t>(hash_bytes(text)); }
};

}  // namespace coffer
