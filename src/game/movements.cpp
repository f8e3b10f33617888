#include "game/movements.hpp"

namespace coffer {
namespace {

/// Pets come and go one by one; a run of them is one movement.
void add_pet_movement(std::vector<Movement>& movements, Movement movement) {
  Movement* last = movements.empty() ? nullptr : &movements.back();
  if (last != nullptr && last->id == movement.id && last->reason == movement.reason) {
    last->change += movement.change;
  } else {
    movements.push_back(std::move(movement));
  }
}

}  // namespace

std::string_view reason_for(const Change& change, std::string_view commanded) {
  switch (change.cause) {
    case Cause::start:
      return "start";
    case Cause::regen:
      return "regen";
    case Cause::upkeep:
      return "upkeep";
    default:
      return commanded;
  }
}

std::vector<Movement> movements_of(const Entry& entry, const Names& names) {
  std::vector<Movement> movements;
  for (const Change& change : entry.changes) {
    const std::string& id = names[change.key.name()];
    const std::string reason(reason_for(change, entry.purpose()));
    if (change.key.is_holding()) {
      movements.push_back({id, change.after - change.before, change.after, reason});
    } else if (change.key.kind() == Kind::pet && (change.before == 0 || change.after == 0)) {
      add_pet_movement(movements, {id, change.before == 0 ? 1 : -1, std::nullopt, reason});
    }
  }
  return movements;
}

}  // namespace coffer
