#pragma once

#include <cstdint>
#include <string_view>

namespace coffer {

/// XXH3, which is the same on every platform, so it may be stored.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Lets a map keyed by `std::string` be searched with a view.
struct TextHash {
  using is_transparent = void;
  using is_avalanching = void;

  std::size_t operator()(std::string_view text) const { return static_cast<std::size_t>(hash_bytes(text)); }
};

}  // namespace coffer
