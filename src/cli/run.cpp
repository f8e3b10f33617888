#include "cli/run.hpp"

#include <fmt/core.h>

#include "cli/line_reader.hpp"
#include "core/codes.hpp"
#include "engine/pipeline.hpp"
#include "game/dispatch.hpp"
#include "postgres/open.hpp"
#include "protocol/replies.hpp"
#include "protocol/requests.hpp"

namespace coffer {
namespace {

/// How many changes share a commit. A read counts for more, since its reply may list a whole economy.
constexpr std::size_t batch_weight = 1024;
constexpr std::size_t read_weight = 16;

class Session {
 public:
  Session(LineReader& input, Pipeline& pipeline) : input_(input), pipeline_(pipeline) {}

  Exit run() {
    for (Batch batch = read(); !batch.requests.empty(); batch = read()) {
      pipeline_.run(batch);
      write(batch.replies);
    }
    return status_;
  }

 private:
  /// The lines that are waiting together.
  Batch read() {
    Batch batch;
    std::size_t weight = 0;
    for (auto line = input_.next(); line;
         line = weight < batch_weight ? input_.next_waiting() : std::nullopt) {
      Request& request = batch.add();
      batch.faults.back() = parse(*line, request);
      weight +=
          (role_of(request.command) == Role::changes_player ? 1 : read_weight) + line->text.size() / 4096;
    }
    batch.stamp(system_time());
    return batch;
  }

  Refusal parse(const Line& line, Request& request) {
    if (line.is_too_long) {
      return bad_request(fmt::format("the line is longer than {} bytes", longest_command_bytes));
    }
    const Result<const JsonValue*> json = parser_.parse_line(line.text);
    return json ? read_request(**json, request) : json.error();
  }

  void write(const std::vector<Result<Reply>>& replies) {
    output_.clear();
    for (const Result<Reply>& reply : replies) {
      write_reply(output_, reply);
      output_.end_line();
      notice_failure(reply);
    }
    print(output_.bytes());
  }

  /// A refusal is an answer, but a failure of the store must also reach whoever started the program.
  void notice_failure(const Result<Reply>& reply) {
    if (is_failure(reply) && status_ == Exit::done) {
      status_ = complain(Exit::failed, reply.error().message);
    }
  }

  LineReader& input_;
  Pipeline& pipeline_;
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
  Pipeline pipeline(*economy, options.settings, {open_any_store});
  return Session(input, pipeline).run();
}

}  // namespace coffer
