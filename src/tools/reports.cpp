#include "tools/reports.hpp"

#include <algorithm>
#include <ranges>

#include "game/movements.hpp"

namespace coffer {
namespace {

std::string digits_of(Wide number) {
  std::string digits;
  do {
    digits += static_cast<char>('0' + static_cast<int>(number % 10));
    number /= 10;
  } while (number != 0);
  return {digits.rbegin(), digits.rend()};
}

}  // namespace

Sheet to_sheet(const Statement& statement) {
  Sheet sheet{{{"entry", true},
               {"time_utc"},
               {"command"},
               {"reason"},
               {"id"},
               {"holding"},
               {"change", true},
               {"balance", true}}};
  for (const StatementEntry& entry : statement.entries) {
    const auto add = [&](const Movement& movement, const std::string& change) {
      sheet.rows.push_back({std::to_string(entry.sequence), time_text(entry.at), entry.op, movement.reason,
                            entry.id.value_or(""), movement.id, change,
                            movement.balance ? std::to_string(*movement.balance) : ""});
    };
    // Newest first like the entries, so that the balances add up from the bottom.
    for (const Movement& movement : entry.movements | std::views::reverse) {
      add(movement, std::to_string(movement.change));
    }
    if (entry.movements.empty()) {
      add({.reason = entry.reason}, "");
    }
  }
  return sheet;
}

Totals::Totals(Ledger& ledger, const Names& names) {
  Entry entry;
  ledger.for_each_entry([&](const HistoryLine& line) {
    entry = line.entry;
    std::erase_if(entry.changes, [](const Change& change) {
      return change.key.kind() != Kind::balance || change.after == change.before;
    });
    const auto day = std::chrono::floor<std::chrono::days>(entry.at);
    for (Movement& movement : movements_of(entry, names)) {
      Flow& flow = flows_[{std::move(movement.id), day, std::move(movement.reason)}];
      (movement.change > 0 ? flow.sources : flow.sinks) += Wide(std::abs(movement.change));
    }
  });
}

Sheet Totals::to_sheet() const {
  Sheet sheet{{{"currency"}, {"day_utc"}, {"reason"}, {"sources", true}, {"sinks", true}, {"net", true}}};
  for (const auto& [heading, flow] : flows_) {
    sheet.rows.push_back({heading.currency, day_text(heading.day), heading.reason, digits_of(flow.sources),
                          digits_of(flow.sinks), flow.net()});
  }
  return sheet;
}

void Totals::write(JsonWriter& json) const {
  for (const auto& [heading, flow] : flows_) {
    json.begin_table();
    json.field("currency").text(heading.currency);
    json.field("day_utc").text(day_text(heading.day));
    json.field("reason").text(heading.reason);
    json.field("sources").literal(digits_of(flow.sources));
    json.field("sinks").literal(digits_of(flow.sinks));
    json.field("net").literal(flow.net());
    json.end_table();
    json.end_line();
  }
}

std::string Totals::Flow::net() const {
  return sources >= sinks ? digits_of(sources - sinks) : '-' + digits_of(sinks - sources);
}

}  // namespace coffer
