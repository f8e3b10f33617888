// The command line's grammar. This is the only file that includes CLI11.
#include <functional>

#include <CLI/CLI.hpp>

#include "cli/authoring.hpp"
#include "cli/operating.hpp"
#include "cli/run.hpp"
#include "core/text.hpp"

namespace coffer {
namespace {

class Program {
 public:
  Program() {
    app_.set_version_flag("--version", "coffer " COFFER_VERSION);
    app_.require_subcommand(0, 1);
    add_init();
    add_check();
    add_run();
    add_schema();
    add_history();
    add_bookkeeping();
    add_transfers();
  }

  Exit run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ExtrasError&) {
      return complain(Exit::bad_usage, advice_on(app_.remaining(true).at(0)));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Exit::done : Exit::bad_usage;
    }
    return action_ ? action_() : complain(Exit::bad_usage, app_.help());
  }

 private:
  [[nodiscard]] std::string advice_on(const std::string& unexpected) const {
    if (const std::vector<CLI::App*> chosen = app_.get_subcommands(); !chosen.empty()) {
      return quote(unexpected) + " was not expected.\n" + chosen.front()->help("coffer");
    }
    Nearest nearest(unexpected);
    for (const CLI::App* command : app_.get_subcommands({})) {
      nearest.consider(command->get_name());
    }
    return "unknown command " + quote(unexpected) + nearest.hint();
  }

  /// Adds a subcommand that runs `action` once the whole line is parsed.
  CLI::App& add(const std::string& name, const std::string& meaning, std::function<Exit()> action) {
    return *app_.add_subcommand(name, meaning)->callback([this, action = std::move(action)] {
      action_ = action;
    });
  }

  void add_init() {
    auto& command = add("init", "Write a commented economy file to start from",
                        [this] { return init_economy(template_, new_file_); });
    command.add_option("FILE", new_file_, "The file to create, or - to print it")->capture_default_str();
    command.add_option("--template", template_, "One of those below")->capture_default_str();
    command.footer("Templates:\n" + describe_templates());
  }

  void add_check() {
    auto& command =
        add("check", "Report every error in an economy file", [this] { return check_economy(run_.economy); });
    command.add_option("ECONOMY", run_.economy, "The economy file")->required();
  }

  void add_run() {
    auto& command =
        add("run", "Answer JSON Lines commands, one reply line each", [this] { return run_commands(run_); });
    command.add_option("ECONOMY", run_.economy, "The economy file")->required();
    command.add_option("FILE", run_.input, "The commands; standard input when absent");
    command.add_option("--data", run_.settings.data, "The data file, or :memory: to keep nothing")
        ->capture_default_str();
    command.add_option("--seed", run_.settings.seed, "Make rolls repeatable; secret and random when absent");
    command
        .add_option("--memory", run_.settings.memory_bytes,
                    "The most that caches may take, such as 64MiB [512MiB]")
        ->transform(CLI::AsSizeValue(false));
  }

  void add_schema() {
    auto& command = add("schema", "Print the economy file's JSON Schema, or the command manifest",
                        [this] { return print_schema(schema_ == "commands"); });
    command.add_option("WHICH", schema_, "What to describe")
        ->check(CLI::IsMember({"economy", "commands"}))
        ->capture_default_str();
  }

  /// Adds a subcommand that works on a data file.
  CLI::App& add_tool(const std::string& name, const std::string& meaning, std::function<Exit()> action) {
    auto& command = add(name, meaning, std::move(action));
    command.group("Tools, which work while a game has the data file open");
    command.add_option("--data", data_, "The data file")->capture_default_str();
    return command;
  }

  void add_formats(CLI::App& command) {
    auto* csv = command.add_flag_callback(
        "--csv", [this] { format_ = Format::csv; }, "For a spreadsheet");
    command
        .add_flag_callback(
            "--json", [this] { format_ = Format::json; }, "As JSON Lines")
        ->excludes(csv);
  }

  void add_history() {
    auto& command = add_tool("history", "Show a player's changes, newest first",
                             [this] { return show_history(data_, history_, format_); });
    command.add_option("PLAYER", history_.player, "Whose changes")->required();
    auto* limit = command.add_option("--limit", history_.limit, "How many entries")
                      ->check(CLI::Range(1, 100'000))
                      ->capture_default_str();
    command.add_option("--cursor", history_.cursor, "Go on from where an earlier page ended");
    command.add_flag("--all", history_.all, "Go on to the oldest entry")->excludes(limit);
    add_formats(command);
  }

  void add_bookkeeping() {
    add_formats(add_tool("totals", "Sum each currency's sources and sinks by day and reason",
                         [this] { return show_totals(data_, format_); }));
    add_tool("audit", "Recompute every holding from the journal and compare",
             [this] { return audit_data(data_); });
    add_tool("backup", "Copy the data file as of one moment", [this] { return back_up_data(data_, backup_); })
        .add_option("FILE", backup_, "The copy, which must not exist yet")
        ->required();
    add_tool("erase", "Remove players and their entries for good",
             [this] { return erase_players(data_, players_); })
        .add_option("PLAYER", players_, "Whom to erase")
        ->required();
  }

  void add_transfers() {
    add_tool("export", "Print players with their entries, as JSON Lines", [this] {
      return export_players(data_, players_);
    }).add_option("PLAYER", players_, "Whom to export; everyone when absent");
    auto& command = add_tool("import", "Add players from an export or from a game's old saves, all or none",
                             [this] { return import_players(data_, run_.input, run_.economy); });
    command.add_option("FILE", run_.input, "JSON Lines; standard input when absent");
    command.add_option("--economy", run_.economy, "Refuse saves with ids that this economy file lacks");
  }

  CLI::App app_{"Coffer: a game's economy, from one TOML file.", "coffer"};
  std::function<Exit()> action_;
  RunOptions run_;
  std::string template_ = "starter";
  std::string new_file_ = "economy.toml";
  std::string schema_ = "economy";
  std::string data_ = Settings().data;
  Format format_ = Format::table;
  HistoryOptions history_;
  std::string backup_;
  std::vector<std::string> players_;
};

}  // namespace
}  // namespace coffer

int main(int count, char** arguments) {
  try {
    return static_cast<int>(coffer::Program().run(count, arguments));
  } catch (const std::exception& error) {
    return static_cast<int>(coffer::complain(coffer::Exit::failed, error.what()));
  }
}
