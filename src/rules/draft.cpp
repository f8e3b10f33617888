#include "rules/draft.hpp"

#include <ranges>

namespace coffer {

[[gnu::noinline]] void Draft::undo() {
  for (const Change& change : effects_.changes | std::views::reverse) {
    exchange(change.key, change.before);
  }
  for (const Write& write : undo_ | std::views::reverse) {
    player_.data.apply(write);
  }
  player_.is_settled = was_settled_;
}

}  // namespace coffer
