#include "server/routes.hpp"

#include <array>

#include <fmt/core.h>

#include "core/text.hpp"
#include "game/request.hpp"
#include "server/ad_payment.hpp"
#include "server/console_page.hpp"
#include "server/query.hpp"
#include "server/service.hpp"
#include "server/sign_in.hpp"

namespace coffer::server {
namespace {

constexpr std::string_view all_is_well = R"({"ok":true})";

void run_commands(Service& service, const HttpRequest& request, const Client& client) {
  Desk& desk = service.desk;
  const auto answer = [client](std::string_view replies) { client->respond({replies}); };
  if (const std::optional<Problem> problem = desk.take(desk.parse(request.body), request.caller, answer)) {
    client->refuse(*problem);
  }
}

void open_socket(Service& service, const HttpRequest& request, const Client& client) {
  Parameters parameters = parse_query(request.query).value_or(Parameters());
  if (const Refusal refusal =
          parameters.contains("player") ? check_player(parameters["player"]) : Refusal()) {
    return client->refuse({Status::bad_request, refusal->message});
  }
  if (const std::optional<Problem> problem = service.desk.admit(request.caller)) {
    return client->refuse(*problem);
  }
  client->upgrade(parameters["player"]);
}

void reload(Service& service, const HttpRequest& /*request*/, const Client& client) {
  service.reload([client](const Refusal& refusal) {
    if (refusal) {
      return client->refuse({Status::bad_request, refusal->message, {}, to_string(Code::bad_economy)});
    }
    client->respond({all_is_well});
  });
}

void report_health(Service& service, const HttpRequest& /*request*/, const Client& client) {
  if (service.dispatcher.is_store_failing()) {
    return client->refuse({Status::unavailable, "the store is failing"});
  }
  client->respond({all_is_well});
}

void report_metrics(Service& service, const HttpRequest& /*request*/, const Client& client) {
  client->respond({.body = service.metrics.render(), .type = "text/plain; version=0.0.4; charset=utf-8"});
}

void show_console(Service& /*service*/, const HttpRequest& /*request*/, const Client& client) {
  client->respond({.body = console_page(), .type = "text/html; charset=utf-8", .headers = console_headers()});
}

struct Route {
  std::string_view method;
  std::string_view path;
  Rank needs;  ///< The key has every rank's rights.
  void (*handle)(Service&, const HttpRequest&, const Client&);
};

constexpr std::array routes{
    Route{"POST", "/v1/commands", Rank::player, run_commands},
    Route{"GET", "/v1/socket", Rank::nobody, open_socket},
    Route{"POST", "/v1/sessions", Rank::key, start_session},
    Route{"POST", "/v1/guests", Rank::nobody, sign_guest_in},
    Route{"GET", "/v1/ads/admob", Rank::nobody, hear_admob},
    Route{"GET", "/v1/ads/unity", Rank::nobody, hear_unity},
    Route{"POST", "/v1/reload", Rank::key, reload},
    Route{"GET", "/healthz", Rank::nobody, report_health},
    Route{"GET", "/metrics", Rank::monitor, report_metrics},
    Route{"GET", "/console", Rank::nobody, show_console},
};

}  // namespace

void route(Service& service, const HttpRequest& request, const Client& client) {
  const std::string_view path = request.path == "/console/" ? "/console" : request.path;
  const auto route = std::ranges::find(routes, path, &Route::path);
  if (route == routes.end() && service.site.takes(request)) {
    return service.site.serve(request, client);
  }
  if (route == routes.end()) {
    return client->refuse({Status::not_found, "there is no such route; commands go to POST /v1/commands"});
  }
  if (request.method == "OPTIONS") {
    return client->respond(
        {.status = Status::no_content,
         .headers = fmt::format("Access-Control-Allow-Methods: {}\r\nAccess-Control-Max-Age: 7200\r\n"
                                "Access-Control-Allow-Headers: Authorization, Content-Type\r\n",
                                route->method)});
  }
  if (request.method != route->method) {
    return client->refuse({Status::wrong_method, fmt::format("{} takes {}", route->path, route->method)},
                          fmt::format("Allow: {}\r\n", route->method));
  }
  const Rank rank = request.caller.rank;
  if (route->needs != Rank::nobody && rank != route->needs && rank != Rank::key) {
    return client->refuse(rank == Rank::nobody ? request.caller.unauthorized()
                                               : Problem{Status::forbidden, "this needs the server's key"});
  }
  if (service.desk.is_closed()) {
    return client->refuse({Status::unavailable, "the server is stopping"});
  }
  route->handle(service, request, client);
}

bool is_origin_allowed(const Options& options, std::string_view origin, std::string_view host) {
  const std::string asking = lower_case(origin);
  return asking.ends_with("://" + lower_case(host)) ||
         std::ranges::any_of(options.origins, [&](const std::string& allowed) {
           return allowed == "*" || lower_case(allowed) == asking || lower_case(allowed) == asking + '/';
         });
}

}  // namespace coffer::server
