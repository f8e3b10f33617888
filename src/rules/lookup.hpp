// Between the ids that commands spell and the names that rules use.
#pragma once

#include <span>
#include <string_view>

#include <boost/container/small_vector.hpp>

#include "coffer/result.hpp"
#include "core/text.hpp"
#include "economy/rulebook.hpp"

namespace coffer {

/// A `Bundle` that a rule works out on its way, which is seldom long enough to allocate.
using SmallBundle = boost::container::small_vector<Stack, 4>;

template <class Rules>
const Rules* find(const Rulebook& book, const Section<Rules>& section, std::string_view id) {
  return section.find(book.names.find(id));
}

/// The `unknown_id` for a `what` called `id`, with the nearest id in `sections`.
template <class... Sections>
Error unknown(const Rulebook& book, std::string_view what, std::string_view id, const Sections&... sections) {
  Nearest nearest(id);
  const auto consider = [&](const auto& section) {
    for (const auto& rules : section) {
      nearest.consider(book.names[rules.id]);
    }
  };
  (consider(sections), ...);
  return {Code::unknown_id, "unknown " + std::string(what) + ' ' + quote(id) + nearest.hint()};
}

/// Whether a currency, an item, an offer, a pet, a boost or a loot table has this name.
bool is_good(const Rulebook& book, Name id);

/// The count of `id` in `bundle`.
inline Amount count_in(std::span<const Stack> bundle, Name id) {
  const auto place = std::ranges::lower_bound(bundle, id, {}, &Stack::id);
  return place != bundle.end() && place->id == id ? place->count : 0;
}

template <class Stacks>
[[gnu::noinline]] void add_within(Stacks& bundle, Name id, Amount count) {
  if (const auto place = std::ranges::lower_bound(bundle, id, {}, &Stack::id); place->id == id) {
    place->count = plus(place->count, count);
  } else {
    bundle.insert(place, {id, count});
  }
}

/// Adds `stack` to `bundle`, in its place.
template <class Stacks>
inline void add_to(Stacks& bundle, Stack stack) {
  if (stack.count > 0 && (bundle.empty() || bundle.back().id < stack.id)) [[likely]] {
    // Copying in a whole stack would stall, as the processor reads at once what it has just written in parts.
    Stack& last = bundle.emplace_back();
    last.id = stack.id;
    last.count = stack.count;
  } else if (stack.count > 0) {
    add_within(bundle, stack.id, stack.count);
  }
}

Amounts to_amounts(const Rulebook& book, std::span<const Stack> bundle);

}  // namespace coffer
