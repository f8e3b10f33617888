#include "engine/statement.hpp"

#include "game/movements.hpp"

namespace coffer {

Statement to_statement(const HistoryPage& page, const Names& names) {
  Statement statement;
  for (const auto& [entry, sequence] : page.lines) {
    const auto id = entry.id.empty() ? std::nullopt : std::optional(entry.id);
    statement.entries.push_back(
        {static_cast<Amount>(sequence), entry.at, entry.op, entry.purpose(), id, movements_of(entry, names)});
  }
  if (page.next != 0) {
    statement.next = static_cast<Amount>(page.next);
  }
  return statement;
}

}  // namespace coffer
