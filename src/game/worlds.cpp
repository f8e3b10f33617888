#include "game/worlds.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "game/dispatch.hpp"
#include "game/rights.hpp"
#include "world/geometry.hpp"

namespace coffer {
namespace {

Error not_in_world() {
  return {Code::not_in_world, "the player is in no world; send join first"};
}

MemberId admit(Venue& venue, const std::string& player) {
  const auto [place, is_new] = venue.members.try_emplace(player);
  if (is_new) {
    place->second = venue.world.add_member();
    venue.guests.resize(std::max<std::size_t>(venue.guests.size(), place->second + 1));
  }
  venue.guests[place->second].player = player;
  venue.guests[place->second].is_present = true;
  return place->second;
}

void forget_if_gone(Venue& venue, MemberId member) {
  Guest& guest = venue.guests[member];
  if (!guest.is_present && venue.world.try_remove(member)) {
    venue.members.erase(guest.player);
    guest = {};
  }
}

void show_panel(const Venue& venue, Guest& guest, const Machine* machine, std::vector<Event>& events) {
  if (machine == guest.machine) {
    return;
  }
  const auto about = [&](const Machine& each) {
    return PanelEvent{guest.player, venue.text(each.id), each.panel, each.variant};
  };
  if (guest.machine != nullptr) {
    events.emplace_back(PanelClosed{about(*guest.machine)});
  }
  if (machine != nullptr) {
    events.emplace_back(PanelOpened{about(*machine)});
  }
  guest.machine = machine;
}

/// Far above the cursors of a world that an earlier process opened, and far enough below `max_amount`.
Amount first_cursor(Instant opened) {
  return to_number(opened) % 8'000'000'000'000 * 1000;
}

}  // namespace

const std::string& world_of(const Command& command) {
  static const std::string none;
  return std::visit(
      [](const auto& any) -> const std::string& {
        if constexpr (requires { any.world; }) {
          return any.world;
        }
        return none;
      },
      command);
}

Result<Reply> Worlds::answer(const Request& request, Treasury& treasury) {
  const Call call{request.player, request.options.at.value_or(Instant{}), request.options.caller, treasury};
  const auto answer_in = [&](Worlds& worlds) {
    return std::visit(
        [&]<class Any>(const Any& any) -> Result<Reply> {
          if constexpr (has_rule_for<Any>()) {
            return any_reply(worlds.run(call, any));
          }
          return Error{Code::internal, "the command is not a world's"};
        },
        request.command);
  };
  if (!request.options.preview || is_read(request.command)) {
    return answer_in(*this);
  }
  Worlds copy = excerpt(request.player, world_of(request.command));
  return answer_in(copy);
}

void Worlds::tick_all(Instant at) {
  for (auto& [name, venue] : venues_) {
    tick(venue, at);
  }
}

void Worlds::pay_all(Treasury& treasury, std::vector<Event>& events) {
  for (const std::string& world : outbox_.worlds()) {
    pay(world, treasury, events);
  }
}

std::string_view Worlds::place_of(const std::string& player) const {
  const Seat* seat = find_seat(player);
  return seat != nullptr ? seat->venue->name : std::string_view();
}

std::vector<std::string> Worlds::players() const {
  std::vector<std::string> players;
  for (const auto& [player, seat] : seats_) {
    players.push_back(player);
  }
  return players;
}

void Worlds::set_strength(const std::string& player, Strength strength) {
  const Seat seat = *find_seat(player);
  coffer::set_strength(*seat.venue, seat.member, std::move(strength));
}

void Worlds::follow(const std::string& player, const Command& command, const Draft& draft) {
  const Seat* seat = seats_.empty() ? nullptr : find_seat(player);
  if (seat == nullptr) {
    return;
  }
  if (std::holds_alternative<Open>(command)) {
    seat->venue->world.release(seat->member);
  }
  keep_lapsed_boosts(*seat->venue, seat->member, draft);
  if (has_changed_power(draft)) {
    set_strength(player, strength_of(draft));
  }
}

void Worlds::end_batch(bool is_durable, std::vector<Seating>& seatings) {
  outbox_.end_batch(is_durable);
  if (!is_durable) {
    for (auto& [name, venue] : venues_) {
      venue.log.take_back(batch_);
    }
  }
  ++batch_;
  std::ranges::move(seatings_, std::back_inserter(seatings));
  seatings_.clear();
}

Result<WorldOpened> Worlds::run(const Call& call, const OpenWorld& open) {
  Result<Layout> layout = lay_out(economy_.rulebook(), open);
  if (!layout) {
    return layout.error();
  }
  if (venues_.contains(open.world)) {
    return Error{Code::already_open, "world " + quote(open.world) + " is open already"};
  }
  WorldOpened opened;
  for (const Spot& spot : layout->spots) {
    opened.points.push_back(to_position(spot.position));
  }
  venues_.emplace(open.world,
                  Venue{open.world, economy_, call.at, closed_revision_ + 1, World(*std::move(layout)),
                        WorldLog(std::max(first_cursor(call.at), closed_cursor_ + 1))});
  return opened;
}

Result<Advanced> Worlds::run(const Call& call, const CloseWorld& close) {
  Venue* venue = find_venue(close.world);
  if (venue == nullptr && !outbox_.has(close.world)) {
    return unknown_world(close.world);
  }
  Advanced closed;
  pay(close.world, call.treasury, closed.events);
  if (venue != nullptr) {
    for (MemberId member = 0; member < venue->guests.size(); ++member) {
      if (venue->guests[member].is_present) {
        unseat({venue, member}, closed.events);
      }
    }
    closed.tick = venue->world.tick();
    closed_revision_ = std::max(closed_revision_, venue->first_revision + venue->world.revision());
    closed_cursor_ = std::max(closed_cursor_, venue->log.end());
    venues_.erase(close.world);
  }
  return closed;
}

Result<Presence> Worlds::run(const Call& call, const Join& join) {
  Venue* venue = find_venue(join.world);
  if (venue == nullptr && call.caller == Caller::player) {
    return Error{Code::unknown_id,
                 "no world " + quote(join.world) + " is open"};  // A hint would name others.
  }
  if (venue == nullptr) {
    return unknown_world(join.world);
  }
  Strength strength = call.treasury.strength_of(call.player);
  std::vector<Event> events;
  if (const Seat* last = find_seat(call.player); last != nullptr && last->venue != venue) {
    unseat(*last, events);
  }
  const Seat seat{venue, admit(*venue, call.player)};
  seats_[call.player] = seat;
  seatings_.push_back({call.player, join.world});
  venue->world.release(seat.member);
  set_strength(call.player, std::move(strength));
  return place(seat, join.position, std::move(events));
}

Result<Presence> Worlds::run(const Call& call, const Move& move) {
  const Seat* seat = find_seat(call.player);
  if (seat == nullptr) {
    return not_in_world();
  }
  return place(*seat, move.position, {});
}

Result<Presence> Worlds::run(const Call& call, const Click& click) {
  const Seat* seat = find_seat(call.player);
  if (seat == nullptr) {
    return not_in_world();
  }
  World& world = seat->venue->world;
  if (const Amount count = std::ssize(world.layout().spots); click.target >= count) {
    return Error{Code::unknown_id,
                 fmt::format("unknown target {}; the world has {}, numbered from 0", click.target, count)};
  }
  if (!economy_.rulebook().locked_zones.empty()) {
    const std::string& zone = seat->venue->text(world.layout().spots[click.target].zone);
    if (Refusal refusal = call.treasury.check_zone(call.player, zone)) {
      return *std::move(refusal);
    }
  }
  if (const std::optional<Code> code = world.click(seat->member, static_cast<TargetId>(click.target))) {
    return Error{*code, fmt::format("target {} is {}", click.target,
                                    code == Code::not_alive ? "broken" : "too far away")};
  }
  return Presence{{}, shares_of(world.member(seat->member))};
}

Result<Presence> Worlds::run(const Call& call, const Leave& /*leave*/) {
  const Seat* seat = find_seat(call.player);
  if (seat == nullptr) {
    return not_in_world();
  }
  Presence presence;
  unseat(*seat, presence.events);
  return presence;
}

Result<Advanced> Worlds::run(const Call& call, const Advance& advance) {
  Venue* venue = find_venue(advance.world);
  if (venue == nullptr) {
    return unknown_world(advance.world);
  }
  tick(*venue, call.at);
  Advanced advanced{{}, venue->world.tick()};
  pay(advance.world, call.treasury, advanced.events);
  return advanced;
}

Result<WorldView> Worlds::run(const Call& call, const ViewWorld& view) {
  const Venue* venue = find_venue(view.world);
  if (venue == nullptr) {
    return unknown_world(view.world);
  }
  return view_world(economy_.rulebook(), *venue, view, call.at);
}

Result<WorldNews> Worlds::run(const Call& call, const WorldEvents& events) {
  Venue* venue = find_venue(events.world);
  if (venue == nullptr) {
    return unknown_world(events.world);
  }
  std::optional<std::vector<Event>> missed = venue->log.since(events.cursor, reach_for(call.caller));
  if (!missed) {
    return WorldNews{{{}, venue->log.end()}, *run(call, ViewWorld{events.world})};
  }
  if (call.caller == Caller::player) {
    std::ranges::transform(*missed, missed->begin(), for_bystanders);
  }
  return WorldNews{{*std::move(missed), venue->log.end()}};
}

void Worlds::tick(Venue& venue, Instant at) {
  run_ticks(venue, at, happenings_, [&] {
    outbox_.add(venue, happenings_);
    for (const MemberId member : happenings_.unbound) {
      forget_if_gone(venue, member);
    }
  });
}

void Worlds::pay(const std::string& world, Treasury& treasury, std::vector<Event>& events) {
  const std::size_t first = events.size();
  outbox_.send(world, treasury, events);
  if (Venue* venue = find_venue(world)) {
    venue->log.add(std::span(events).subspan(first), venue->world.tick(), batch_);
  }
}

Worlds Worlds::excerpt(const std::string& player, const std::string& world) const {
  Worlds copy(economy_);
  copy.outbox_.copy(outbox_, world);
  if (const auto named = venues_.find(world); named != venues_.end()) {
    copy.venues_.insert(*named);
  }
  if (const Seat* seat = find_seat(player)) {
    Venue& venue = copy.venues_.try_emplace(seat->venue->name, *seat->venue).first->second;
    copy.seats_[player] = {&venue, seat->member};
  }
  return copy;
}

Venue* Worlds::find_venue(const std::string& world) {
  const auto found = venues_.find(world);
  return found == venues_.end() ? nullptr : &found->second;
}

const Worlds::Seat* Worlds::find_seat(const std::string& player) const {
  const auto found = seats_.find(player);
  return found == seats_.end() ? nullptr : &found->second;
}

Error Worlds::unknown_world(const std::string& world) const {
  Nearest nearest(world);
  for (const auto& [name, venue] : venues_) {
    nearest.consider(name);
  }
  return {Code::unknown_id, "no world " + quote(world) + " is open" +
                                (nearest.is_close() ? nearest.hint() : "; send open_world first")};
}

Presence Worlds::place(Seat seat, Position position, std::vector<Event> events) {
  World& world = seat.venue->world;
  const Point point = to_point(position);
  world.move(seat.member, point);
  show_panel(*seat.venue, seat.venue->guests[seat.member], machine_at(world.layout(), point), events);
  return {{std::move(events)}, shares_of(world.member(seat.member))};
}

void Worlds::unseat(Seat seat, std::vector<Event>& events) {
  Guest& guest = seat.venue->guests[seat.member];
  show_panel(*seat.venue, guest, nullptr, events);
  seat.venue->world.release(seat.member);
  seats_.erase(guest.player);
  seatings_.push_back({guest.player});
  guest.is_present = false;
  guest.squad.clear();
  guest.boost = whole;
  if (std::exchange(guest.was_boosted, false)) {
    std::erase_if(seat.venue->turns, [&](const auto& turn) { return turn.second.member == seat.member; });
  }
  forget_if_gone(*seat.venue, seat.member);
}

}  // namespace coffer
