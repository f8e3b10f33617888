#include "cli/run.hpp"

#include <fmt/core.h>

#include "cli/line_reader.hpp"
#include "game/dispatch.hpp"
#include "protocol/replies.hpp"
#include "protocol/requests.hpp"

namespace coffer {
namespace {

/// How many changes share a commit. A read counts for more, since its reply may list a whole economy.
constexpr std::size_t batch_weight = 1024;
constexpr std::size_t read_weight = 16;

/// Lines that were waiting together.
struct Lines {
  std::vector<Refusal> faults;    ///< One for each line.
  std::vector<Request> requests;  ///< One for each line without a fault.
};

class Session {
 public:
  Session(LineReader& input, Engine& engine) : input_(input), engine_(engine) {}

  Exit run() {
    for (Lines lines = read(); !lines.faults.empty(); lines = read()) {
      write(lines.faults, engine_.run_all(std::move(lines.requests)));
    }
    return status_;
  }

 private:
  Lines read() {
    Lines lines;
    std::size_t weight = 0;
    for (auto line = input_.next(); line;
         line = weight < batch_weight ? input_.next_waiting() : std::nullopt) {
      Request& request = lines.requests.emplace_back();
      const bool is_faulty = lines.faults.emplace_back(parse(*line, request)).has_value();
      weight +=
          (role_of(request.command) == Role::changes_player ? 1 : read_weight) + line->text.size() / 4096;
      if (is_faulty) {
        lines.requests.pop_back();
      }
    }
    return lines;
  }

  Refusal parse(const Line& line, Request& request) {
    if (line.is_too_long) {
      return Error{Code::bad_request, fmt::format("the line is longer than {} bytes", longest_command_bytes)};
    }
    const Result<const JsonValue*> json = parser_.parse(line.text);
    return json ? read_request(**json, request) : json.error();
  }

  void write(const std::vector<Refusal>& faults, const std::vector<Result<Reply>>& replies) {
    output_.clear();
    std::size_t answered = 0;
    for (const Refusal& fault : faults) {
      if (fault) {
        write_reply(output_, *fault);
      } else {
        write_reply(output_, replies.at(answered));
        notice_failure(replies[answered++]);
      }
      output_.end_line();
    }
    print(output_.bytes());
  }

  /// A refusal is an answer, but a failure of the store must also reach whoever started the program.
  void notice_failure(const Result<Reply>& reply) {
    if (!reply && reply.error().code >= Code::outcome_unknown && status_ == Exit::done) {
      status_ = complain(Exit::failed, reply.error().message);
    }
  }

  LineReader& input_;
  Engine& engine_;
  JsonParser parser_;
  JsonWriter output_;
  Exit status_ = Exit::done;
};

}  // namespace

Exit run_commands(const RunOptions& options) {
  const Result<Economy> economy = Economy::load(options.economy);
  if (!economy) {
    return complain(Exit::bad_usage, economy.error().message);
  }
  LineReader input(options.input, longest_command_bytes);
  Result<Engine> engine = Engine::open(*economy, options.settings);
  if (!engine) {
    return complain(Exit::failed, engine.error().message);
  }
  return Session(input, *engine).run();
}

}  // namespace coffer
