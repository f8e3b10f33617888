// The command line's grammar. This is the only file that includes CLI11.
#include <functional>

#include <CLI/CLI.hpp>

#include "cli/authoring.hpp"
#include "cli/run.hpp"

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
  }

  Exit run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Exit::done : Exit::bad_usage;
    }
    return action_ ? action_() : complain(Exit::bad_usage, app_.help());
  }

 private:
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

  CLI::App app_{"Coffer: a game's economy, from one TOML file.", "coffer"};
  std::function<Exit()> action_;
  RunOptions run_;
  std::string template_ = "starter";
  std::string new_file_ = "economy.toml";
  std::string schema_ = "economy";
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
