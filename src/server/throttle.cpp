#include "server/throttle.hpp"

#include <fmt/core.h>

namespace coffer::server {
namespace {

constexpr Clock::duration allowance = std::chrono::seconds(4);

}  // namespace

Throttle::Throttle(std::size_t rate) : rate_(rate) {}

std::optional<Problem> Throttle::admit(const std::string& name, std::size_t weight) {
  const Clock::time_point now = Clock::now();
  Clock::time_point& full_at = full_at_[name];
  const Clock::duration used = std::max(full_at, now) - now;
  if (const Clock::duration wait = used + std::min(cost_of(weight), allowance) - allowance;
      wait.count() > 0) {
    return Problem{Status::too_fast, fmt::format("the limit is {} a second; wait, then send it again", rate_),
                   std::chrono::ceil<Duration>(wait)};
  }
  full_at = now + used + cost_of(weight);
  return std::nullopt;
}

void Throttle::charge(const std::string& name, std::size_t weight) {
  Clock::time_point& full_at = full_at_[name];
  full_at = std::max(full_at, Clock::now()) + cost_of(weight);
}

void Throttle::sweep() {
  erase_if(full_at_, [now = Clock::now()](const auto& each) { return each.second <= now; });
}

Clock::duration Throttle::cost_of(std::size_t weight) const {
  return Clock::duration(std::chrono::seconds(weight)) / static_cast<Clock::rep>(rate_);
}

}  // namespace coffer::server
