// A game's rules, read from its TOML file.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "coffer/result.hpp"

namespace coffer {

struct Rulebook;

/// A checked economy file. It never changes, is cheap to copy, and may be shared between threads.
class Economy {
 public:
  /// Reads the file at `path`. A `bad_economy` error lists every fault with its line and remedy.
  [[nodiscard]] static Result<Economy> load(const std::string& path) noexcept;

  /// Reads an economy from text, for games that keep it in an archive. Errors cite `file_name`.
  [[nodiscard]] static Result<Economy> parse(std::string_view text,
                                             std::string_view file_name = "economy.toml") noexcept;

  /// The definitions, for Coffer's own use.
  [[nodiscard]] const Rulebook& rulebook() const { return *rulebook_; }

 private:
  explicit Economy(std::shared_ptr<const Rulebook> rulebook) : rulebook_(std::move(rulebook)) {}

  std::shared_ptr<const Rulebook> rulebook_;
};

}  // namespace coffer
