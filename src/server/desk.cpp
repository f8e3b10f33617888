#include "server/desk.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "game/dispatch.hpp"
#include "game/request.hpp"
#include "protocol/replies.hpp"
#include "protocol/requests.hpp"

namespace coffer::server {
namespace {

constexpr std::size_t longest_array = 1000;
constexpr std::size_t heaviest_for_key = 10'000;
constexpr std::size_t heaviest_for_token = 200;
constexpr std::size_t things_per_weight = 100;
constexpr std::size_t reply_bytes_per_weight = std::size_t{16} << 10U;

/// Roughly how many things a request may have to list or copy, if its player has this many `pets`.
std::size_t extent_of(const Request& request, const Rulebook& book, std::size_t pets) {
  constexpr std::size_t events = reach_for(Caller::player).events;
  const std::size_t world = book.breakables_in_zones;
  const auto page = [&](std::optional<Amount> limit) -> std::size_t {
    return std::clamp<Amount>(limit.value_or(max_amount), 0, std::ssize(book.names));
  };
  return std::visit(
      [&]<class Any>(const Any& any) -> std::size_t {
        if constexpr (std::is_same_v<Any, History> || std::is_same_v<Any, Levels>) {
          return std::clamp<Amount>(any.limit, 0, 1000);
        } else if constexpr (std::is_same_v<Any, Events> || std::is_same_v<Any, WorldEvents>) {
          return std::max(events, std::is_same_v<Any, Events> ? pets : world);
        } else if constexpr (std::is_same_v<Any, Shop>) {
          return any.items.empty() ? page(any.limit) : any.items.size();
        } else if constexpr (std::is_same_v<Any, Catalog>) {
          return page(any.limit);
        } else if constexpr (std::is_same_v<Any, All>) {
          return any.commands.size() * things_per_weight;
        } else if constexpr (std::is_same_v<Any, Load>) {
          return most_data_keys;
        } else if constexpr (std::is_same_v<Any, State>) {
          return pets;
        } else if constexpr (std::is_same_v<Any, ViewWorld> || std::is_same_v<Any, Join>) {
          return world;  // A socket is shown the world that its player joins.
        } else if constexpr (std::is_base_of_v<Outcome, typename Any::Reply>) {
          return request.options.preview && role_of(request.command) == Role::in_world ? world : 0;
        } else {
          return book.names.size();
        }
      },
      request.command);
}

/// Makes a request the caller's. What would overrule the server is `forbidden`, unless it is malformed too.
Refusal sign(Request& request, const Identity& caller) {
  const char* complaint = request.options.at ? "time is the server's; leave at out" : nullptr;
  if (caller.rank == Rank::player) {
    request.options.caller = Caller::player;
    if (request.player.empty()) {
      request.player = caller.player;
    } else if (request.player != caller.player) {
      complaint = "a token acts for its own player alone; leave player out";
    }
  }
  if (complaint == nullptr) {
    return {};
  }
  const Refusal malformed = check_request(request);
  return malformed ? *malformed : Error{Code::forbidden, complaint};
}

/// A failure's own message may name a file or a host.
Error without_details(const Error& failure) {
  return {failure.code, std::string(std::ranges::find(all_codes(), failure.code, &CodeInfo::code)->meaning)};
}

}  // namespace

Result<const JsonValue*> Desk::parse(std::string_view body) {
  return parser_.parse(without_byte_order_mark(body));
}

std::optional<Problem> Desk::take(const Result<const JsonValue*>& body, const Identity& caller,
                                  Answer answer) {
  if (!body) {
    return admit(caller).value_or(Problem{Status::bad_request, body.error().message});
  }
  if (is_closed_ || dispatcher_.is_full()) {
    return Problem{Status::unavailable,
                   is_closed_ ? "the server is stopping" : "too many commands are waiting",
                   std::chrono::seconds(1)};
  }
  Burden burden;
  const std::optional<Problem> fault = read_all(**body, caller, burden);
  const std::optional<Problem> haste = admit(caller, fault ? 1 : std::max<std::size_t>(burden.weight, 1));
  if (haste || fault) {
    dispatcher_.withdraw();
    return haste ? haste : fault;
  }
  dispatcher_.submit(burden.bulk,
                     [this, is_list = (*body)->type == JsonValue::Type::list, player = caller.player,
                      answer = std::move(answer)](auto replies) { answer(write(replies, is_list, player)); });
  return std::nullopt;
}

std::optional<Problem> Desk::admit(const Identity& caller, std::size_t weight) {
  return caller.rank == Rank::player ? throttle_.admit(caller.player, weight) : std::nullopt;
}

std::optional<Problem> Desk::read_all(const JsonValue& body, const Identity& caller, Burden& burden) {
  if (body.type == JsonValue::Type::table) {
    read(body, caller, burden);
    return std::nullopt;
  }
  if (body.type != JsonValue::Type::list) {
    return Problem{Status::bad_request, R"(send a command such as {"op":"state"}, or an array of them)"};
  }
  const std::size_t heaviest = caller.rank == Rank::key ? heaviest_for_key : heaviest_for_token;
  for (const JsonValue& command : body) {
    read(command, caller, burden);
    if (burden.commands > longest_array || (burden.bulk > heaviest && burden.commands > 1)) {
      return Problem{Status::too_large,
                     fmt::format("an array may have {} commands that weigh {} in all; split it up",
                                 std::min(longest_array, heaviest), heaviest)};
    }
  }
  return std::nullopt;
}

/// Adds a command to the dispatcher's call, and to `burden`.
void Desk::read(const JsonValue& json, const Identity& caller, Burden& burden) {
  const auto [request, fault] = dispatcher_.add();
  fault = read_request(json, request,
                       caller.rank == Rank::player ? PlayerField::optional : PlayerField::required);
  if (!fault) {
    fault = sign(request, caller);
  } else if (!has_known_op(json)) {
    dispatcher_.note_unknown_op();
  }
  const Rulebook& book = host_.economy().rulebook();
  const auto weigh = [&](std::size_t pets) {
    return 1 + (fault ? 0 : extent_of(request, book, pets) / things_per_weight);
  };
  ++burden.commands;
  burden.weight += weigh(0);  // The pets that are really there count by the reply's bytes.
  burden.bulk += weigh(book.pets.backpack / 10);  // Few backpacks are anywhere near full.
}

/// `player` is the token's, or empty for the key.
std::string_view Desk::write(std::span<const Result<Reply>> replies, bool is_list,
                             const std::string& player) {
  json_.clear();
  if (is_list) {
    json_.begin_list();
  }
  for (const Result<Reply>& reply : replies) {
    if (!player.empty() && is_failure(reply)) {
      write_reply(json_, without_details(reply.error()));
    } else {
      write_reply(json_, reply);
    }
  }
  if (is_list) {
    json_.end_list();
  }
  if (!player.empty() && json_.bytes().size() > reply_bytes_per_weight) {
    throttle_.charge(player, json_.bytes().size() / reply_bytes_per_weight);
  }
  return json_.value();
}

}  // namespace coffer::server
