#include "engine/flows.hpp"

#include "game/movements.hpp"

namespace coffer {

void Flows::add(const Entry& entry, const Names& names) {
  for (const Change& change : entry.changes) {
    if (change.key.kind() != Kind::balance || change.after == change.before) {
      continue;
    }
    const std::string& currency = names[change.key.name()];
    const std::string_view reason = reason_for(change, entry.op);
    auto flow = std::ranges::find_if(
        flows_, [&](const Flow& each) { return each.currency == currency && each.reason == reason; });
    if (flow == flows_.end()) {
      flow = flows_.insert(flow, {currency, std::string(reason)});
    }
    (change.after > change.before ? flow->source : flow->sink) +=
        static_cast<double>(std::abs(change.after - change.before));
  }
}

}  // namespace coffer
