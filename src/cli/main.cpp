// The command line's grammar. This is the only file that includes CLI11.
#include <functional>

#include <CLI/CLI.hpp>

#include "cli/authoring.hpp"
#include "cli/operating.hpp"
#include "cli/run.hpp"
#include "cli/serve.hpp"
#include "cli/simulate.hpp"
#include "cli/tune.hpp"
#include "core/text.hpp"
#include "core/time.hpp"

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
    add_serve();
    add_simulate();
    add_tune();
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
    auto& command = add("check", "Report every error in an economy file, and advise on its balance",
                        [this] { return check_economy(check_); });
    command.add_option("ECONOMY", check_.economy, "The economy file")->required();
    command.add_option("--personas", check_.personas, "A file of personas and goals [NAME.personas.toml]");
    command.add_flag("--strict", check_.is_strict, "Exit with 1 if there is any advice");
    command.add_flag("--online", check_.is_online,
                     "Also list what a player's token could not do on a server");
  }

  void add_run() {
    auto& command =
        add("run", "Answer JSON Lines commands, one reply line each", [this] { return run_commands(run_); });
    command.add_option("ECONOMY", run_.economy, "The economy file")->required();
    command.add_option("FILE", run_.input, "The commands; standard input when absent");
    add_settings(command, run_.settings);
  }

  static void add_settings(CLI::App& command, Settings& settings) {
    command
        .add_option("--data", settings.data,
                    "The data file, a postgresql:// URL, or :memory: to keep nothing")
        ->capture_default_str();
    command.add_option("--seed", settings.seed, "Make rolls repeatable; secret and random when absent");
    command
        .add_option("--memory", settings.memory_bytes,
                    "The most that caches may take, such as 64MiB [512MiB]")
        ->transform(CLI::AsSizeValue(false));
  }

  static void add_duration(CLI::App& command, const std::string& name, Duration& value,
                           const std::string& meaning) {
    const auto read = [&value, name](const std::string& text) {
      const Result<Duration> duration = parse_duration(text);
      if (!duration || *duration == Duration{}) {
        throw CLI::ValidationError(name, duration ? "must be above 0" : duration.error().message);
      }
      value = *duration;
    };
    command.add_option_function<std::string>(name, read, meaning)
        ->type_name("DURATION")
        ->default_str(to_string(value));
  }

  void add_serve() {
    auto& command =
        add("serve", "Answer commands over HTTP and WebSocket", [this] { return serve_economy(serve_); });
    command.option_defaults()->always_capture_default();
    command.add_option("ECONOMY", serve_.economy, "The economy file")->required();
    command.add_option("--listen", serve_.listen, "HOST:PORT; port 0 takes a free one");
    command.add_option("--site", serve_.site, "Serve this folder's files, such as a web game, at /");
    command.add_flag("--guests", serve_.has_guests, "Let anyone sign in as a guest");
    add_list(command, "--world", serve_.worlds, "Open a world of this name; may be repeated");
    add_list(command, "--allow-origin", serve_.origins, "Let pages of this origin call; may be repeated");
    add_duration(command, "--token-lifetime", serve_.token_lifetime, "How long a player's token lasts");
    command
        .add_option("--rate", serve_.rate,
                    "Weight a second for each player with a token; most commands weigh 1")
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--connections", serve_.connections, "The most at once")
        ->check(CLI::Range(1, 1'000'000));
    add_duration(command, "--timeout", serve_.timeout, "The time to send a request or take an answer");
    command.add_option("--admob-keys", serve_.admob_keys, "The URL of AdMob's public keys");
    command.option_defaults()->always_capture_default(false);
    add_settings(command, serve_.settings);
    command.footer("The key comes from COFFER_SERVER_KEY, or else from a file that is made beside the data.");
  }

  static void add_list(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                       const std::string& meaning) {
    command.add_option(name, values, meaning)->allow_extra_args(false)->default_str("");
  }

  void add_simulate() {
    auto& command = add("simulate", "Play many players for many days, and check the goals",
                        [this] { return simulate_economy(simulate_); });
    balance::Setup& setup = simulate_.setup;
    command.add_option("ECONOMY", simulate_.economy, "The economy file")->required();
    command.add_option("--players", setup.players, "How many")
        ->check(CLI::Range(Amount{1}, balance::most_players))
        ->capture_default_str();
    command.add_option("--days", simulate_.days, "How long [30, or as many as the goals need]")
        ->check(CLI::Range(Amount{1}, most_days));
    command.add_option("--seed", setup.seed, "Chooses the random players")->capture_default_str();
    command.add_option("--threads", setup.threads, "It changes no result [one for each core]")
        ->check(CLI::Range(1, 1024));
    command.add_option("--start", simulate_.start, "The first day, such as 2027-03-20")->type_name("DATE");
    const auto add_file = [&](const std::string& name, std::string& path, const std::string& meaning) {
      return command.add_option(name, path, meaning)->type_name("FILE");
    };
    add_file("--personas", simulate_.personas, "Personas and goals [NAME.personas.toml, if it exists]");
    add_file("--compare", simulate_.compare, "Show the change from this economy, on the same players");
    command.add_flag("--json", simulate_.is_json, "Print every figure as JSON");
    add_file("--csv", simulate_.csv, "Write every figure for a spreadsheet; - prints them");
    add_file("--report", simulate_.report, "Write a page of charts, as HTML");
    command.add_option("--trace", simulate_.trace, "Only print this player's commands, for coffer run")
        ->check(CLI::Range(Amount{1}, balance::most_players))
        ->excludes("--compare", "--csv", "--report");
    command.footer("The exit status is 1 when a goal is missed.");
  }

  void add_tune() {
    auto& tune = *app_.add_subcommand("tune", "Find numbers for an economy file, and show them as a diff");
    tune.require_subcommand(0, 1)->callback([this, &tune] {
      if (!action_) {
        action_ = [&tune] { return complain(Exit::bad_usage, tune.help("coffer")); };
      }
    });
    const auto add_way = [&](const char* name, const char* meaning, Exit (*way)(const TuneOptions&)) {
      CLI::App* command = tune.add_subcommand(name, meaning);
      command->callback([this, way] { action_ = [this, way] { return way(tune_); }; });
      command->add_option("ECONOMY", tune_.economy, "The economy file")->required();
      command->add_flag("--write", tune_.writes, "Change the file, keeping its comments and layout");
      return command;
    };
    add_rate_options(*add_way("rate", "A game's rate, from its scores", tune_rate), tune_.rate);
    add_breakable_options(*add_way("breakable", "A breakable's hp and reward, from times", tune_breakable),
                          tune_.breakable);
    add_goals_options(*add_way("goals", "Any numbers, searched until the goals hold", tune_goals),
                      tune_.goals);
  }

  static void add_rate_options(CLI::App& command, balance::RateWish& wish) {
    command.add_option("GAME", wish.game, "The game's id")->required();
    auto* mean = command.add_option("--mean", wish.mean, "The mean score");
    auto* data = command.add_option("--data", wish.data, "Or a data file or postgresql:// URL with runs");
    auto* csv = command.add_option("--csv", wish.playtest.path, "Or a playtest's spreadsheet, saved as CSV");
    csv->excludes(mean)->excludes(data->excludes(mean));
    command.add_option("--column", wish.playtest.column, "The heading of its scores [score]")->needs(csv);
    command.add_option("--decimal", wish.playtest.decimal, "Its decimal mark, if the scores leave that open")
        ->check(CLI::IsMember({"point", "comma"}))
        ->needs(csv);
    command.add_option("--target", wish.target, "What a session pays: an amount or a range")
        ->capture_default_str();
    command.add_option("--currency", wish.currency, "What it pays in, if not the game's first currency");
  }

  static void add_breakable_options(CLI::App& command, balance::BreakableWish& wish) {
    command.add_option("TYPE", wish.type, "The breakable's id")->required();
    command.add_option("--power", wish.power, "A player's power at that stage")->required();
    command.add_option("--break", wish.to_break, "The time to break one, such as 2s; sets hp");
    command.add_option("--afford", wish.to_afford, "The time to afford an egg, such as 1m; sets reward");
    command.add_option("--egg", wish.egg, "The loot table, item or offer, if not the only egg");
    command.add_option("--zone", wish.zone, "Where they farm, if not the first zone that has it");
    command.add_option("--walk", wish.walk, "The time from one breakable to the next")->capture_default_str();
  }

  void add_goals_options(CLI::App& command, balance::GoalsWish& wish) {
    command.add_option("PATH", wish.numbers, "Such as item.hat.price.coins=10..500, or 'item.*.price.coins'")
        ->required();
    command.add_option("--personas", tune_.personas, "A file of personas and goals");
    command.add_option("--players", wish.players, "Of each persona; as many as time allows when absent")
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--days", wish.days, "The last day, for goals that name none [30]")
        ->check(CLI::Range(Amount{1}, most_days));
    command.add_option("--effort", wish.effort, "How many times the usual work it may do [1]")
        ->check(CLI::Range(0.001, 1000.0));
    command.add_option("--seed", wish.seed, "Chooses the players")->capture_default_str();
    command.add_option("--threads", wish.threads, "One on each core when absent")->check(CLI::Range(1, 1024));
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
    command.add_option("--data", data_, "The data file, or a postgresql:// URL")->capture_default_str();
    return command;
  }

  void add_formats(CLI::App& command) {
    auto* csv = command.add_flag_callback("--csv", [this] { format_ = Format::csv; }, "For a spreadsheet");
    command.add_flag_callback("--json", [this] { format_ = Format::json; }, "As JSON Lines")->excludes(csv);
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
    auto& exporting = add_tool("export", "Print players with their entries, as JSON Lines",
                               [this] { return export_players(data_, players_, new_name_); });
    exporting.add_option("PLAYER", players_, "Whom to export; everyone when absent");
    exporting.add_option("--as", new_name_, "Another name for that one player");
    auto& command = add_tool("import", "Add players from an export or from a game's old saves, all or none",
                             [this] { return import_players(data_, run_.input, run_.economy); });
    command.add_option("FILE", run_.input, "JSON Lines; standard input when absent");
    command.add_option("--economy", run_.economy, "Refuse saves with ids that this economy file lacks");
  }

  CLI::App app_{"Coffer: a game's economy, from one TOML file.", "coffer"};
  std::function<Exit()> action_;
  RunOptions run_;
  server::Options serve_;
  SimulateOptions simulate_;
  TuneOptions tune_;
  CheckOptions check_;
  std::string template_ = "starter";
  std::string new_file_ = "economy.toml";
  std::string schema_ = "economy";
  std::string data_ = Settings().data;
  std::optional<std::string> new_name_;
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
