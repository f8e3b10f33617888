// The half of `World` that time drives: stages, breaks and respawns.
#include "world/world.hpp"

namespace coffer {
namespace {

Wide full_health(const Spot& spot) {
  return Wide(spot.type->hp) * Rate::scale;
}

template <class Shares>
bool erase_share(Shares& shares, TargetId target) {
  const auto share = std::ranges::find(shares, target, &Share::target);
  if (share == shares.end()) {
    return false;
  }
  shares.erase(share);
  return true;
}

}  // namespace

World::World(Layout layout)
    : layout_(std::move(layout)), targets_(layout_.spots.size()), due_(layout_.spots.size(), never) {
  for (TargetId id = 0; id < targets_.size(); ++id) {
    set_stage(id, layout_.spots[id].stages);
  }
}

void World::advance(Tick last, Happenings& happenings) {
  happenings.all.clear();
  happenings.portions.clear();
  happenings.unbound.clear();
  if (last <= tick_) {
    return;
  }
  if (first_due_ != never) {
    tick_revision_ = ++revision_;
  }
  // No break raises another share, so each target runs through the ticks by itself.
  if (first_due_ <= last) {
    Tick first_due = never;
    for (TargetId id = 0; id < due_.size(); ++id) {
      if (due_[id] <= last) {
        run_target(id, last, happenings);
      }
      first_due = std::min(first_due, due_[id]);
    }
    first_due_ = first_due;
  }
  if (last > tick_ + 1) {
    std::ranges::stable_sort(happenings.all, {}, &Happening::tick);
  }
  tick_ = last;
}

Wide World::health(TargetId id) const {
  return targets_[id].stage == 0 ? Wide(0)
                                 : full_health(layout_.spots[id]) - targets_[id].damage.after(tick_);
}

bool World::has_changed(TargetId id, Revision since) const {
  return targets_[id].revision > since || (targets_[id].damage.rate() != 0 && tick_revision_ > since);
}

void World::set_stage(TargetId id, Amount stage) {
  const Spot& spot = layout_.spots[id];
  const Wide full = full_health(spot);
  Target& target = targets_[id];
  target.stage = stage;
  target.stage_limit = stage > 1 ? full - full * Wide(stage - 1) / Wide(spot.stages) : full;
  target.revision = revision_;
}

Tick World::next_fall(TargetId id, Tick from) const {
  const Target& target = targets_[id];
  if (target.damage.rate() == 0) {
    return never;
  }
  return from + 1 + narrow((target.stage_limit - target.damage.after(from) - 1) / target.damage.rate());
}

void World::run_target(TargetId id, Tick last, Happenings& happenings) {
  const Spot& spot = layout_.spots[id];
  const Target& target = targets_[id];
  Tick due = due_[id] == 0 ? next_fall(id, tick_) : due_[id];
  while (due <= last) {
    Happening happening{.tick = due, .target = id, .is_respawn = target.stage == 0};
    const Wide full = full_health(spot);
    const Wide damage = target.damage.after(due);
    if (damage < full) {
      set_stage(id, 1 + static_cast<Amount>(((full - damage) * Wide(spot.stages) - 1) / full));
      due = next_fall(id, due);
    } else {
      smash(happening, happenings);
      due += divide_up(spot.type->respawn.count(), tick_length.count());
    }
    happening.stage = static_cast<std::int32_t>(target.stage);
    happenings.all.push_back(happening);
  }
  due_[id] = due;
}

void World::smash(Happening& happening, Happenings& happenings) {
  std::vector<Portion>& portions = happenings.portions;
  const TargetId id = happening.target;
  Target& target = targets_[id];
  happening.first_portion = static_cast<std::uint32_t>(portions.size());
  split_reward(*layout_.spots[id].type, target.contributions, target.damage, happening.tick, portions);
  happening.portion_count = static_cast<std::uint32_t>(portions.size()) - happening.first_portion;

  for (const Contribution& contribution : target.contributions) {
    Member& member = members_[contribution.member];
    if (!erase_share(member.shares, id) && erase_share(member.ended, id) && member.ended.empty()) {
      happenings.unbound.push_back(contribution.member);
    }
    for (const Share& share : member.shares) {
      targets_[share.target].revision = revision_;  // The member's pets are dealt out anew.
    }
  }
  members_revision_ = revision_;
  target.contributions.clear();
  target.damage = {};
  set_stage(id, 0);
}

}  // namespace coffer
