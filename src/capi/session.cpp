#include "capi/session.hpp"

#include <fmt/core.h>

#include "core/codes.hpp"
#include "core/time.hpp"
#include "protocol/replies.hpp"
#include "protocol/requests.hpp"
#include "protocol/settings.hpp"

namespace coffer::capi {

Refusal Session::open(const Economy& economy, std::string_view settings_json) {
  Settings settings{.clock = [this] { return held_time_ ? *held_time_ : system_time(); }};
  const Result<const JsonValue*> json = parse_bounded(parser_, settings_json);
  if (Refusal refusal = json ? read_settings(**json, settings) : json.error()) {
    return refusal;
  }
  Result<Engine> engine = Engine::open(economy, std::move(settings));
  if (!engine) {
    return engine.error();
  }
  engine_ = *std::move(engine);
  return {};
}

Refusal Session::set_time(std::int64_t milliseconds) {
  if (milliseconds < -1 || milliseconds > to_number(latest_instant)) {
    return bad_request("the time takes milliseconds from 1970 to 9999, or -1 for the system clock");
  }
  held_time_ = milliseconds < 0 ? std::nullopt : std::optional(to_instant(milliseconds));
  return {};
}

std::string_view Session::run(std::string_view command) {
  Request request;
  const Refusal refusal = parse_request(parser_, command, request);
  const Result<Reply> reply = refusal ? Result<Reply>(*refusal) : engine().run(std::move(request));
  output_.clear();
  write_reply(output_, reply);
  return output_.value();
}

Result<std::int64_t> Session::submit(std::string_view command) {
  Request request;
  if (const Refusal refusal = parse_request(parser_, command, request)) {
    return *refusal;
  }
  const std::int64_t ticket = ++last_number_;
  engine().submit(std::move(request),
                  [this, ticket](Result<Reply> reply) { arrivals_.push_back({ticket, std::move(reply)}); });
  return ticket;
}

Result<std::int64_t> Session::subscribe(std::string_view topic_json) {
  Topic topic;
  const Result<const JsonValue*> json = parse_bounded(parser_, topic_json);
  if (const Refusal refusal = json ? read_topic(**json, topic) : json.error()) {
    return *refusal;
  }
  const std::int64_t number = ++last_number_;
  Result<Subscription> subscription = engine().subscribe(
      std::move(topic), [this, number](const Event& event) { arrivals_.push_back({number, event}); });
  if (!subscription) {
    return subscription.error();
  }
  subscriptions_.emplace(number, *std::move(subscription));
  return number;
}

Refusal Session::unsubscribe(std::int64_t subscription) {
  if (subscriptions_.erase(subscription) == 0) {
    return bad_request(fmt::format("this engine has no subscription {}", subscription));
  }
  std::erase_if(arrivals_, [&](const Arrival& arrival) { return arrival.number == subscription; });
  return {};
}

std::string_view Session::poll() {
  engine().poll();
  if (arrivals_.empty()) {
    return {};
  }
  output_.clear();
  output_.begin_list();
  for (const Arrival& arrival : arrivals_) {
    write(arrival);
  }
  output_.end_list();
  return output_.value();
}

void Session::write(const Arrival& arrival) {
  output_.begin_table();
  if (const auto* event = std::get_if<Event>(&arrival.content)) {
    output_.field("subscription").number(arrival.number);
    write_event(output_.field("event"), *event);
  } else {
    output_.field("ticket").number(arrival.number);
    write_reply(output_.field("reply"), std::get<Result<Reply>>(arrival.content));
  }
  output_.end_table();
}

}  // namespace coffer::capi
