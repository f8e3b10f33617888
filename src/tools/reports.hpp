// What the journal tells whoever runs a game: one player's history, and where currencies come from and go.
#pragma once

#include <map>
#include <string>
#include <tuple>

#include "coffer/replies.hpp"
#include "core/wide.hpp"
#include "protocol/json_output.hpp"
#include "store/ledger.hpp"
#include "tools/sheet.hpp"

namespace coffer {

/// A row for each movement, and one for an entry that moved nothing.
Sheet to_sheet(const Statement& statement);

/// Each currency's sources and sinks, by UTC day and reason.
class Totals {
 public:
  /// Reads the whole journal. `names` is the ledger's.
  Totals(Ledger& ledger, const Names& names);

  [[nodiscard]] Sheet to_sheet() const;

  /// Writes a line for each row.
  void write(JsonWriter& json) const;

 private:
  struct Heading {
    std::string currency;
    std::chrono::sys_days day;
    std::string reason;

    bool operator<(const Heading& other) const {
      return std::tie(currency, day, reason) < std::tie(other.currency, other.day, other.reason);
    }
  };

  /// Wide, since a thousand of the largest amounts would wrap 64 bits.
  struct Flow {
    Wide sources = 0;
    Wide sinks = 0;

    [[nodiscard]] std::string net() const;
  };

  std::map<Heading, Flow> flows_;
};

}  // namespace coffer
