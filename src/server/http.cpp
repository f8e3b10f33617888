#include "server/http.hpp"

#include <array>
#include <ctime>
#include <utility>

#include <fmt/core.h>

namespace coffer::server {

void Responder::refuse(const Problem& problem, std::string headers) {
  if (problem.status == Status::unauthorized) {
    headers += "WWW-Authenticate: Bearer\r\n";
  }
  if (problem.retry_in > Duration{}) {
    headers +=
        fmt::format("Retry-After: {}\r\n", std::chrono::ceil<std::chrono::seconds>(problem.retry_in).count());
  }
  respond({.body = problem.to_json(), .status = problem.status, .headers = headers});
}

std::string_view http_date() {
  thread_local std::time_t second = 0;
  thread_local std::array<char, sizeof "Sun, 06 Nov 1994 08:49:37 GMT"> text{};
  if (const std::time_t now = std::time(nullptr); std::exchange(second, now) != now) {
    std::tm parts{};
    std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", ::gmtime_r(&now, &parts));
  }
  return {text.data(), text.size() - 1};
}

}  // namespace coffer::server
