#include "coffer/economy.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "core/guard.hpp"
#include "economy/declarations.hpp"
#include "economy/derive.hpp"
#include "economy/document.hpp"
#include "economy/reader.hpp"

namespace coffer {
namespace {

constexpr std::size_t largest_file_mib = 16;
constexpr std::size_t largest_file = largest_file_mib << 20U;

Error file_error(std::string_view file_name, std::string_view message) {
  return {Code::bad_economy, fmt::format("{}: {}", file_name, message)};
}

/// A file's bytes. Reading stops soon after `largest_file`.
Result<std::string> read_file(const std::string& name) {
  const std::filesystem::path path(std::u8string(name.begin(), name.end()));
  std::error_code ignored;
  const std::filesystem::file_type type = std::filesystem::status(path, ignored).type();
  if (type == std::filesystem::file_type::not_found) {
    return file_error(name, "there is no such file; check the path");
  }
  if (type == std::filesystem::file_type::directory) {
    return file_error(name, "this is a directory; name the economy file inside it");
  }
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 4096> block{};
  while (file && bytes.size() <= largest_file) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.is_open() || file.bad()) {
    return file_error(name, "this file cannot be read; check its permissions");
  }
  return bytes;
}

void read_rulebook(const Node& root, Rulebook& book, Faults& faults) {
  Ids ids(root, book.names, faults);
  read_keys(root, ids, faults, [&](Keys& keys) { declare_file(keys, book); });
  measure_loot(book, root[key_of(Sort::loot)], faults);
  count_breakables(book, root[key_of(Sort::zone)], faults);
  if (ids.empty() && faults.count() == 0) {
    faults.add({}, "this file defines nothing; start with a currency, such as [currency.coins]");
  }
}

}  // namespace

Result<Economy> Economy::load(const std::string& path) noexcept {
  return guarded([&]() -> Result<Economy> {
    const Result<std::string> bytes = read_file(path);
    return bytes ? parse(*bytes, path) : bytes.error();
  });
}

Result<Economy> Economy::parse(std::string_view text, std::string_view file_name) noexcept {
  return guarded([&]() -> Result<Economy> {
    if (text.size() > largest_file) {
      return file_error(file_name,
                        fmt::format("an economy file may have at most {} MiB; shorten it", largest_file_mib));
    }
    const std::string plain = plain_text(text);
    auto book = std::make_shared<Rulebook>();
    Faults faults;
    if (const std::optional<Node> root = read_document(plain, faults)) {
      read_rulebook(*root, *book, faults);
    }
    if (faults.count() > 0) {
      return Error{Code::bad_economy, faults.report(file_name, plain)};
    }
    complete(*book);
    return Economy(std::move(book));
  });
}

}  // namespace coffer
