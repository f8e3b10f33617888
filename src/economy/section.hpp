#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "core/hints.hpp"
#include "core/names.hpp"

namespace coffer {

/// One kind of definition, in file order, found by name with no search.
template <class Rules>
class Section {
 public:
  Section() = default;
  Section(const Section&) = delete;
  Section& operator=(const Section&) = delete;

  /// The definition called `name`, or null.
  [[nodiscard]] const Rules* find(Name name) const {
    return mostly(std::to_underlying(name) < known_) ? by_name_[index_of(name)] : nullptr;
  }

  [[nodiscard]] Rules* find(Name name) { return const_cast<Rules*>(std::as_const(*this).find(name)); }

  /// Appends a definition, to be found by its `id`.
  void add(Rules rules) {
    all_.push_back(std::move(rules));
    also_call_last(all_.back().id);
  }

  /// Lets `name` find the definition that was added last.
  void also_call_last(Name name) {
    known_ = std::max(known_, std::to_underlying(name) + 1);
    by_name_.resize(known_);
    by_name_[index_of(name)] = &all_.back();
  }

  [[nodiscard]] auto begin() const { return all_.begin(); }
  [[nodiscard]] auto end() const { return all_.end(); }
  [[nodiscard]] auto begin() { return all_.begin(); }
  [[nodiscard]] auto end() { return all_.end(); }
  [[nodiscard]] std::size_t size() const { return all_.size(); }
  [[nodiscard]] bool empty() const { return known_ == 0; }

 private:
  std::deque<Rules> all_;
  std::vector<const Rules*> by_name_;
  std::uint32_t known_ = 0;  ///< The size of `by_name_`, in a type that no store of an amount can alias.
};

}  // namespace coffer
