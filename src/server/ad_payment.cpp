#include "server/ad_payment.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "protocol/replies.hpp"
#include "server/service.hpp"

namespace coffer::server {
namespace {

/// A network sends a callback again unless it gets 200, so that is the answer to whatever a retry cannot
/// change.
void pay_for_ad(Service& service, const Verdict& verdict, const Client& client) {
  if (const auto* problem = std::get_if<Problem>(&verdict)) {
    if (!service.log_throttle.admit("ad_refused", 1)) {  // Anyone can send these.
      service.log.write(Level::warning, "ad_refused", problem->message);
    }
    return client->refuse(*problem);
  }
  const auto& viewing = std::get<Viewing>(verdict);
  const auto answer = [&service, client, viewing](const Result<Reply>& reply) {
    if (reply || reply.error().code == Code::id_conflict) {  // The second: it paid when it was another ad's.
      return client->respond({.body = "1", .type = "text/plain"});
    }
    service.log.write(Level::warning, "ad_not_paid",
                      fmt::format("{} of {} for {}: {}", viewing.id, quote(viewing.ad), quote(viewing.player),
                                  reply.error().message));
    if (is_failure(reply)) {
      return client->refuse({Status::unavailable, "the reward could not be stored; send it again"});
    }
    JsonWriter json;
    write_reply(json, reply);
    client->respond({json.value()});
  };
  if (viewing.ad.empty()) {
    return answer(Error{Code::unknown_id, "no ad in the economy file has this ad unit"});
  }
  const std::string id = viewing.id.size() > longest_id ? sha256_hex(viewing.id) : viewing.id;
  service.dispatcher.submit({viewing.player, ClaimAd{viewing.ad}, {.id = id, .caller = Caller::ad_network}},
                            answer);
}

}  // namespace

void hear_admob(Service& service, const HttpRequest& request, const Client& client) {
  service.admob.verify(request.query,
                       [&service, client](const Verdict& verdict) { pay_for_ad(service, verdict, client); });
}

void hear_unity(Service& service, const HttpRequest& request, const Client& client) {
  pay_for_ad(service, service.unity_ads.verify(request.query), client);
}

}  // namespace coffer::server
