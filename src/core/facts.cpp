#include "core/facts.hpp"

#include <algorithm>

namespace coffer {

Facts::Facts(std::vector<Fact> facts) : facts_(std::move(facts)) {
  std::sort(facts_.begin(), facts_.end(), [](Fact left, Fact right) { return left.key < right.key; });
}

std::int64_t Facts::exchange(Key key, std::int64_t value) {
  const auto place = facts_.begin() + static_cast<std::ptrdiff_t>(place_of(key));
  if (place == facts_.end() || place->key != key) {
    if (value != 0) {
      facts_.insert(place, {key, value});
    }
    return 0;
  }
  const std::int64_t before = std::exchange(place->value, value);
  if (value == 0) {
    facts_.erase(place);
  }
  return before;
}

}  // namespace coffer
