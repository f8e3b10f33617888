// Follows loot tables into one another, for their loops, their depth and their largest outcomes.
#include <map>

#include <fmt/core.h>

#include "core/text.hpp"
#include "economy/derive.hpp"

namespace coffer {
namespace {

constexpr std::size_t deepest_loot = 32;

/// Each mention of a table copies its largest outcome. This bounds the time and memory that takes.
constexpr std::size_t most_copies = 5'000'000;

/// The most that a row, or any row of a table, can come to.
struct Reach {
  Amount rolls = 0;
  Amount pets = 0;
  std::map<Name, Amount> goods;

  void add(Name id, Amount count) { goods[id] = plus(goods[id], count); }

  void widen_to(const Reach& other) {
    rolls = std::max(rolls, other.rolls);
    pets = std::max(pets, other.pets);
    for (const auto& [id, count] : other.goods) {
      goods[id] = std::max(goods[id], count);
    }
  }
};

struct Visit {
  enum class State : std::uint8_t { waiting, open, measured, at_fault };

  Loot* loot = nullptr;
  Place place;
  State state = State::waiting;
  std::vector<Visit*> inner;  ///< The tables that its rows roll.
  std::size_t followed = 0;   ///< How many of those were visited.
  std::size_t depth = 1;
};

class Measurer {
 public:
  Measurer(Rulebook& book, const Node& tables, Faults& faults) : book_(book), faults_(faults) {
    auto node = tables.children.begin();
    for (Loot& loot : book.loot) {
      node = std::ranges::find(node, tables.children.end(), book.names[loot.id], &Node::key);
      visits_[loot.id] = {&loot, node->key_place};
    }
    for (auto& [id, visit] : visits_) {
      visit.inner = tables_rolled_by(*visit.loot);
    }
  }

  void measure_all() {
    for (auto& [id, visit] : visits_) {
      enter(visit);
      while (!path_.empty()) {
        step();
      }
    }
  }

 private:
  std::vector<Visit*> tables_rolled_by(const Loot& loot) {
    std::vector<Visit*> inner;
    for (const LootRow& row : loot.rows) {
      for (const Stack& stack : row.gives) {
        if (const auto table = visits_.find(stack.id); table != visits_.end()) {
          inner.push_back(&table->second);
        }
      }
    }
    return inner;
  }

  void enter(Visit& visit) {
    if (visit.state == Visit::State::waiting) {
      visit.state = Visit::State::open;
      path_.push_back(&visit);
    } else if (visit.state == Visit::State::open) {
      report_loop(visit);
    }
  }

  /// Goes depth first without recursion, since a chain of tables may be as long as the file.
  void step() {
    Visit& visit = *path_.back();
    if (visit.followed < visit.inner.size()) {
      enter(*visit.inner[visit.followed++]);
      return;
    }
    path_.pop_back();
    const auto is_measured = [](const Visit* inner) { return inner->state == Visit::State::measured; };
    const bool is_sound = std::ranges::all_of(visit.inner, is_measured) && measure(visit);
    visit.state = is_sound ? Visit::State::measured : Visit::State::at_fault;
  }

  void report_loop(Visit& start) {
    std::string loop = title(start);
    std::size_t shown = 0;
    for (auto link = path_.rbegin(); *link != &start; ++link) {
      if (++shown > deepest_loot) {
        loop.insert(0, "... -> ");
        break;
      }
      loop.insert(0, title(**link) + " -> ");
    }
    start.state = Visit::State::at_fault;
    faults_.add(start.place,
                fmt::format("loot tables roll each other without end: {} -> {}; remove one of these links",
                            title(start), loop));
  }

  /// Fills in a table whose inner tables are measured, and says whether it keeps to the limits.
  bool measure(Visit& visit) {
    if (copies_ > most_copies) {
      return false;
    }
    for (const Visit* inner : visit.inner) {
      visit.depth = std::max(visit.depth, inner->depth + 1);
      copies_ += inner->loot->largest.size();
    }
    if (copies_ > most_copies) {
      return refuse(visit, "rolls too many large tables; nest fewer of them");
    }
    if (visit.depth > deepest_loot) {
      return refuse(visit, fmt::format("nests tables more than {} deep; flatten them", deepest_loot));
    }
    fill(*visit.loot);
    if (visit.loot->rolls_needed > most_rolls) {
      return refuse(visit, fmt::format("could need more than {} rolls; give fewer tables", most_rolls));
    }
    if (visit.loot->pets_needed > most_rolls) {
      return refuse(visit, fmt::format("could give more than {} pets at once; give fewer", most_rolls));
    }
    return true;
  }

  void fill(Loot& loot) const {
    Reach reach;
    for (const LootRow& row : loot.rows) {
      reach.widen_to(reach_of(row));
    }
    loot.rolls_needed = plus(reach.rolls, 1);
    loot.pets_needed = reach.pets;
    for (const auto& [id, count] : reach.goods) {
      // Once such an item is held, its rows are left out, so further rolls cannot give another.
      const Item* item = book_.items.find(id);
      const bool is_once_only = item != nullptr && item->is_once_only();
      loot.largest.push_back({id, is_once_only ? 1 : count});
      loot.can_sell_out |= is_once_only;
    }
  }

  [[nodiscard]] Reach reach_of(const LootRow& row) const {
    Reach reach;
    for (const auto& [id, count] : row.gives) {
      if (const Loot* inner = book_.loot.find(id)) {
        reach.rolls = plus(reach.rolls, times(count, inner->rolls_needed));
        reach.pets = plus(reach.pets, times(count, inner->pets_needed));
        for (const Stack& stack : inner->largest) {
          reach.add(stack.id, times(count, stack.count));
        }
      } else if (book_.currencies.find(id) != nullptr || book_.items.find(id) != nullptr) {
        reach.add(id, count);
      } else {
        reach.pets = plus(reach.pets, count);
      }
    }
    return reach;
  }

  [[nodiscard]] std::string title(const Visit& visit) const { return quote(book_.names[visit.loot->id]); }

  bool refuse(const Visit& visit, std::string_view complaint) {
    faults_.add(visit.place, fmt::format("{} {}", title(visit), complaint));
    return false;
  }

  const Rulebook& book_;
  Faults& faults_;
  std::map<Name, Visit> visits_;
  std::vector<Visit*> path_;
  std::size_t copies_ = 0;
};

}  // namespace

void measure_loot(Rulebook& book, const Node& tables, Faults& faults) {
  Measurer(book, tables, faults).measure_all();
}

}  // namespace coffer
