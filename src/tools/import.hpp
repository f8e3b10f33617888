// Brings players in from JSON Lines: exports, hand-written saves, or both.
#pragma once

#include <optional>
#include <string_view>

#include "economy/rulebook.hpp"
#include "store/ledger.hpp"
#include "tools/line_field.hpp"

namespace coffer {

/// Each call throws `BadLine` or `StorageError` for what it cannot take. Nothing may be kept after that.
class Import {
 public:
  /// Saves are dated `at`, and checked against `book` unless it is null. `names` is the ledger's.
  Import(Importer& importer, Names& names, const Rulebook* book, Instant at)
      : importer_(importer), names_(names), book_(book), at_(at) {}

  void take(std::string_view json);

  /// Checks that the input did not stop halfway.
  void finish() const;

  /// Whether lines depend on those before, so that one fault would cause many more.
  [[nodiscard]] bool is_inside_export() const { return awaits_end_ || expected_.has_value(); }

  [[nodiscard]] std::uint64_t players() const { return players_; }
  [[nodiscard]] std::uint64_t entries() const { return entries_; }

 private:
  void take_save(const LineField& line);
  void take_heading(const LineField& line);
  void take_player(const LineField& line);
  void take_entry(const LineField& line);
  void admit(const std::string& player);
  void append(const Entry& entry);
  void require_all_entries() const;

  Importer& importer_;
  Names& names_;
  const Rulebook* book_;
  Instant at_;
  JsonParser parser_;
  std::optional<Account> expected_;  ///< What the entries being read must come to.
  bool awaits_end_ = false;
  std::uint64_t players_ = 0;
  std::uint64_t entries_ = 0;
};

}  // namespace coffer
