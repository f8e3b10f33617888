#include "server/sign_in.hpp"

#include "game/request.hpp"
#include "protocol/requests.hpp"
#include "server/service.hpp"

namespace coffer::server {
namespace {

/// The one field of a body such as {"player":"ana"}; empty if it has none.
Result<std::string> read_only_field(Service& service, std::string_view body, std::string_view name) {
  const Result<const JsonValue*> json = service.desk.parse(body.empty() ? "{}" : body);
  return json ? coffer::read_only_field(**json, name) : json.error();
}

void give_token(Service& service, const Client& client, const std::string& player,
                std::string_view secret = {}) {
  const Duration lifetime = service.options.token_lifetime;
  JsonWriter json;
  json.begin_table();
  json.field("ok").boolean(true);
  json.field("player").text(player);
  json.field("token").text(service.credentials.make_token(player, system_time() + lifetime));
  json.field("expires_in_ms").number(lifetime.count());
  if (!secret.empty()) {
    json.field("secret").text(secret);
  }
  json.end_table();
  client->respond({json.value()});
}

}  // namespace

void start_session(Service& service, const HttpRequest& request, const Client& client) {
  const Result<std::string> player = read_only_field(service, request.body, "player");
  if (const Refusal refusal = player ? check_player(*player) : player.error()) {
    return client->refuse({Status::bad_request, refusal->message});
  }
  give_token(service, client, *player);
}

void sign_guest_in(Service& service, const HttpRequest& request, const Client& client) {
  if (!service.options.has_guests) {
    return client->refuse({Status::forbidden, "this server takes no guests; start it with --guests"});
  }
  if (const std::optional<Problem> problem = service.guest_throttle.admit(request.address, 1)) {
    return client->refuse(*problem);
  }
  const Result<std::string> given = read_only_field(service, request.body, "secret");
  if (!given) {
    return client->refuse({Status::bad_request, given.error().message});
  }
  const std::string secret = given->empty() ? random_secret() : *given;
  const std::optional<std::string> player = guest_named_by(secret);
  if (!player) {
    return client->refuse(
        {Status::bad_request, "secret is not one that a sign-in gave; leave it out for a new guest"});
  }
  give_token(service, client, *player, secret);
}

}  // namespace coffer::server
