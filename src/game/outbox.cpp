#include "game/outbox.hpp"

#include <fmt/core.h>

namespace coffer {

void Outbox::add(const Venue& venue, const Happenings& happenings) {
  for (const Happening& happening : happenings.all) {
    const Breakable& type = *venue.world.layout().spots[happening.target].type;
    Notice& notice = queues_[venue.name].notices.emplace_back(Notice{happening, type.currency});
    for (const Portion& portion :
         std::span(happenings.portions).subspan(happening.first_portion, happening.portion_count)) {
      notice.payouts.push_back({venue.guests[portion.member].player,
                                {type.currency, portion.amount},
                                fmt::format("{}/{}/{}", venue.name, happening.target, happening.tick)});
    }
  }
}

void Outbox::send(const Rulebook& book, const std::string& world, Treasury& treasury,
                  std::vector<Event>& events) {
  const auto found = queues_.find(world);
  if (found == queues_.end()) {
    return;
  }
  for (Queue& queue = found->second; queue.sent < queue.notices.size(); ++queue.sent) {
    Notice& notice = queue.notices[queue.sent];
    const BreakableEvent about{world, notice.happening.target, notice.happening.tick};
    if (notice.happening.is_respawn) {
      events.emplace_back(BreakableRespawned{about});
    }
    events.emplace_back(StageChanged{about, notice.happening.stage});
    if (notice.happening.stage > 0) {
      continue;
    }
    BreakableBroken broken{about, book.names[notice.currency]};
    const std::size_t place = events.size();
    events.emplace_back();
    for (Payout& payout : notice.payouts) {
      Receipt receipt = payout.reward.count > 0 ? treasury.pay(payout) : Receipt();
      broken.payouts.add(payout.player, receipt.earned[broken.currency]);
      if (!receipt.clipped.empty()) {
        broken.clipped.add(payout.player, receipt.clipped[broken.currency]);
      }
      std::ranges::move(receipt.events, std::back_inserter(events));
    }
    events[place] = std::move(broken);
  }
}

bool Outbox::has(const std::string& world) const {
  const auto found = queues_.find(world);
  return found != queues_.end() && found->second.sent < found->second.notices.size();
}

void Outbox::copy(const Outbox& other, const std::string& world) {
  if (other.has(world)) {
    queues_[world] = other.queues_.at(world);
  }
}

void Outbox::end_batch(bool is_durable) {
  for (auto& [world, queue] : queues_) {
    if (is_durable) {
      queue.notices.erase(queue.notices.begin(),
                          queue.notices.begin() + static_cast<std::ptrdiff_t>(queue.sent));
    }
    queue.sent = 0;
  }
  std::erase_if(queues_, [](const auto& each) { return each.second.notices.empty(); });
}

}  // namespace coffer
