#include "cli/operating.hpp"

#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "cli/line_reader.hpp"
#include "coffer/economy.hpp"
#include "core/guard.hpp"
#include "core/text.hpp"
#include "engine/statement.hpp"
#include "game/request.hpp"
#include "postgres/open.hpp"
#include "protocol/replies.hpp"
#include "tools/export.hpp"
#include "tools/import.hpp"
#include "tools/reports.hpp"

namespace coffer {
namespace {

constexpr std::size_t entries_per_page = 1000;
constexpr std::size_t longest_import_line = std::size_t{64} << 20U;  // Room for the largest backpack.
constexpr std::size_t most_import_faults = 20;
constexpr std::size_t longest_message = 1000;

/// A data file or a database, with the names that it has mentioned so far.
struct Data {
  explicit Data(const std::string& data) : ledger(open_any_ledger(data, names, IfMissing::fail)) {}

  Names names;
  std::unique_ptr<Ledger> ledger;
};

std::string players_and_entries(std::uint64_t players, std::uint64_t entries) {
  return fmt::format("{} {} with {} {}", players, players == 1 ? "player" : "players", entries,
                     entries == 1 ? "entry" : "entries");
}

Exit no_such_player(const std::string& data, const std::string& player) {
  return complain(Exit::failed, fmt::format("{} has no player {}", shown_name(data), quote(player)));
}

void print_sheet(const Sheet& sheet, Format format, bool is_first) {
  if (format == Format::csv) {
    print((is_first ? csv_heading(sheet) : "") + csv_rows(sheet));
  } else {
    print(fmt::format("{}{}", is_first ? "" : "\n", to_table(sheet)));
  }
}

void print_page(const Statement& page, Format format, bool is_first) {
  if (format != Format::json) {
    print_sheet(to_sheet(page), format, is_first);
    return;
  }
  JsonWriter json;
  write_reply(json, Reply(page));
  json.end_line();
  print(json.bytes());
}

/// Feeds every line to `intake`, and reports the faults that it can tell apart. Whether there were none.
bool feed(Import& intake, LineReader& lines, std::string_view input) {
  std::size_t faults = 0;
  std::size_t number = 0;
  const auto report = [&](const std::exception& fault) {
    complain(Exit::failed, fmt::format("{}:{}: {}", input, number, printable(fault.what(), longest_message)));
    ++faults;
  };
  while (const std::optional<Line> line = lines.next()) {
    number = line->number;
    try {
      if (line->is_too_long) {
        throw BadLine(fmt::format("the line is longer than {} bytes", longest_import_line));
      }
      intake.take(line->text);
    } catch (const BadLine& fault) {
      report(fault);
      if (faults == most_import_faults) {
        complain(Exit::failed, fmt::format("Stopped after {} errors; later lines were not checked.", faults));
      }
      if (intake.is_inside_export() || faults == most_import_faults) {
        return false;
      }
    } catch (const StorageError& fault) {
      report(fault);
      return false;
    }
  }
  if (number == 0) {
    throw BadLine(fmt::format("{} is empty. Nothing was imported.", input));  // As a failed export leaves it.
  }
  try {
    intake.finish();
  } catch (const BadLine& fault) {
    report(fault);
  }
  return faults == 0;
}

/// A missing file appears only if the import succeeds.
void import_into(const std::string& data, Names& names, const std::function<void(Importer&)>& fill) {
  std::error_code ignored;
  if (is_database_url(data) || std::filesystem::exists(std::filesystem::symlink_status(data, ignored))) {
    open_any_ledger(data, names, IfMissing::create)->import_entries(fill);
  } else {
    create_data_file(data, names, fill);
  }
}

Exit import_with(const std::string& data, const std::string& input, const Rulebook* book) {
  LineReader lines(input, longest_import_line);
  Names names;
  const Instant now = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  std::string summary;
  import_into(data, names, [&](Importer& importer) {
    Import intake(importer, names, book, now);
    if (!feed(intake, lines, input == "-" ? "standard input" : input)) {
      throw BadLine("Nothing was imported.");
    }
    summary = players_and_entries(intake.players(), intake.entries());
  });
  print(fmt::format("Imported {} into {}.\n", summary, shown_name(data)));
  return Exit::done;
}

}  // namespace

Exit show_history(const std::string& data, const HistoryOptions& options, Format format) {
  const Data source(data);
  if (source.ledger->account(options.player).sequence == 0) {
    return no_such_player(data, options.player);
  }
  std::uint64_t cursor = options.cursor;
  do {
    const auto page =
        source.ledger->history(options.player, cursor, options.all ? entries_per_page : options.limit);
    if (!page) {
      return complain(Exit::bad_usage, "--cursor is not from a page of this player's history");
    }
    print_page(to_statement(*page, source.names), format, cursor == options.cursor);
    cursor = page->next;
  } while (options.all && cursor != 0);

  if (cursor != 0 && format != Format::json) {
    return complain(Exit::done, fmt::format("For older entries, add --cursor {} or --all.", cursor));
  }
  return Exit::done;
}

Exit show_totals(const std::string& data, Format format) {
  const Data source(data);
  const Totals totals(*source.ledger, source.names);
  if (format == Format::json) {
    JsonWriter json;
    totals.write(json);
    print(json.bytes());
  } else {
    print_sheet(totals.to_sheet(), format, true);
  }
  return Exit::done;
}

Exit audit_data(const std::string& data) {
  const Audit audit = Data(data).ledger->audit();
  if (audit.problems.empty()) {
    print(fmt::format("{} is sound: {}, and {} erased entries.\n", shown_name(data),
                      players_and_entries(audit.players, audit.entries), audit.erased_entries));
    return Exit::done;
  }
  for (const std::string& problem : audit.problems) {
    print(printable(problem, longest_message) + '\n');
  }
  const bool is_cut = audit.problems.size() == Audit::most_problems;
  return complain(Exit::failed, fmt::format("{} failed its audit{}.", shown_name(data),
                                            is_cut ? "; only the first problems are listed" : ""));
}

Exit back_up_data(const std::string& data, const std::string& path) {
  Data(data).ledger->backup(path);
  print(fmt::format("Copied {} to {}.\n", shown_name(data), path));
  return Exit::done;
}

Exit erase_players(const std::string& data, const std::vector<std::string>& players) {
  const Data target(data);
  Exit status = Exit::done;
  for (const std::string& player : players) {
    if (target.ledger->account(player).sequence == 0) {
      status = no_such_player(data, player);
    }
  }
  // Even with nobody left to erase, this finishes an erasure that was interrupted.
  const Erasure erasure = target.ledger->erase(players);
  print(fmt::format("Erased {} from {}.\n", players_and_entries(erasure.players, erasure.entries),
                    shown_name(data)));
  return status;
}

Exit export_players(const std::string& data, const std::vector<std::string>& players,
                    const std::optional<std::string>& new_name) {
  if (new_name && players.size() != 1) {
    return complain(Exit::bad_usage, "--as renames one player; name that one");
  }
  if (const Refusal refusal = new_name ? check_player(*new_name) : Refusal()) {
    return complain(Exit::bad_usage, "--as: " + refusal->message);
  }
  const Data source(data);
  std::vector<Account> accounts;
  for (const std::string& player : std::set(players.begin(), players.end())) {
    if (accounts.emplace_back(source.ledger->account(player)).sequence == 0) {
      return no_such_player(data, player);
    }
  }
  Export lines(*source.ledger, source.names, print);
  for (const Account& account : accounts) {
    lines.add(account, new_name.value_or(account.name));
  }
  if (players.empty()) {
    source.ledger->for_each_player([&](const Account& account) { lines.add(account, account.name); });
  }
  lines.finish();
  return Exit::done;
}

Exit import_players(const std::string& data, const std::string& input, const std::string& economy) {
  if (economy.empty()) {
    return import_with(data, input, nullptr);
  }
  const Result<Economy> loaded = Economy::load(economy);
  return loaded ? import_with(data, input, &loaded->rulebook())
                : complain(Exit::bad_usage, loaded.error().message);
}

}  // namespace coffer
