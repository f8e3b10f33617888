#include "game/events.hpp"

#include <boost/container/small_vector.hpp>

#include "rules/squad.hpp"

namespace coffer {
namespace {

using Changes = boost::container::small_vector<Change, 8>;

/// The command's own changes, where a holding that was both paid and given moves in one step.
Changes net_changes(const Entry& entry) {
  Changes net;
  std::size_t paid = 0;  // The price is taken first, so later changes need no search.
  for (const Change& change : entry.changes) {
    if (!change.is_commanded()) {
      continue;
    }
    if (change.key.is_holding() && change.cause == Cause::command && change.after > change.before) {
      const auto price = std::span(net.data(), paid);
      if (const auto same = std::ranges::find(price, change.key, &Change::key); same != price.end()) {
        same->after = change.after;
        continue;
      }
    }
    net.push_back(change);
    paid = change.after < change.before && change.key.is_holding() ? net.size() : paid;
  }
  return net;
}

class Narrator {
 public:
  Narrator(const Entry& entry, const Names& names, std::vector<Event>& events)
      : entry_(entry), names_(names), events_(events) {}

  void tell(const Change& change) {
    const std::string& name = names_[change.key.name()];
    switch (change.key.kind()) {
      case Kind::balance:
        return tell_balance(change, name);
      case Kind::item:
        if (change.after != change.before) {
          add<ItemChanged>(entry_.player, name, change.after, change.before, entry_.purpose());
        }
        return;
      case Kind::worn:
        return add<SlotChanged>(entry_.player, first(name), second(name), change.after != 0);
      case Kind::best:
        return add<NewBest>(entry_.player, name, change.after, change.before);
      case Kind::lives_lost:
        if (change.after > change.before) {
          add<LifeLost>(entry_.player, names_[note_of(entry_, Kind::run).key.name()],
                        note_of(entry_, Kind::lives).value, change.after);
        }
        return;
      case Kind::indexed:
        return add<PetDiscovered>(entry_.player, first(name), second(name));
      case Kind::squad:
        return add<PetEquipped>(about_pet(change.key), change.after != 0);
      case Kind::pet:
        return tell_pet(change);
      default:
        return;
    }
  }

  void tell(const Fact& note) {
    const std::string& name = names_[note.key.name()];
    if (note.key.kind() == Kind::trophy && note.value == 2) {
      add<TrophyWon>(entry_.player, first(name), second(name));
    } else if (note.key.kind() == Kind::power) {
      add<PowerChanged>(entry_.player, note.value);
    } else if (note.key.kind() == Kind::boost_ends) {
      add<BoostStarted>(entry_.player, name, Duration{note.value});
    } else if (note.key.kind() == Kind::outcome) {
      const auto level = note.key.number() != 0 ? std::optional<Amount>(note.key.number()) : std::nullopt;
      add<RunEnded>(entry_.player, name, static_cast<Ending>(note.value) != Ending::lost, level);
    }
  }

 private:
  static std::string first(std::string_view pair) { return std::string(Pair::split(pair).first); }
  static std::string second(std::string_view pair) { return std::string(Pair::split(pair).second); }

  /// Makes the event where it is to stay, since moving its texts costs as much as copying them.
  template <class Any, class... Fields>
  void add(Fields&&... fields) {
    events_.emplace_back(std::in_place_type<Any>, std::forward<Fields>(fields)...);
  }

  void tell_balance(const Change& change, const std::string& currency) {
    if (change.cause == Cause::set) {
      add<BalanceSet>(entry_.player, currency, change.after);
    } else if (change.after != change.before) {
      add<BalanceChanged>(entry_.player, currency, change.after, change.before, entry_.purpose());
    }
    if (change.after == 0 && change.before > 0) {
      add<BalanceEmpty>(entry_.player, currency);
    }
  }

  [[nodiscard]] PetEvent about_pet(Key key) const {
    const std::string& kind = names_[key.name()];
    return {entry_.player, key.number(), first(kind), second(kind)};
  }

  void tell_pet(const Change& change) {
    if (change.before == 0) {
      add<PetAdded>(about_pet(change.key));
    } else if (change.after == 0) {
      add<PetRemoved>(about_pet(change.key));
    } else {
      add<PetLocked>(about_pet(change.key), change.after == pet_locked);
    }
  }

  const Entry& entry_;
  const Names& names_;
  std::vector<Event>& events_;
};

}  // namespace

Fact note_of(const Entry& entry, Kind kind) {
  const auto note =
      std::ranges::find_if(entry.notes, [&](const Fact& each) { return each.key.kind() == kind; });
  return note != entry.notes.end() ? *note : Fact{kind};
}

std::vector<Event> events_of(const Entry& entry, const Names& names) {
  const Changes changes = net_changes(entry);
  std::vector<Event> events;
  events.reserve(changes.size());
  Narrator narrator(entry, names, events);
  for (const Change& change : changes) {
    narrator.tell(change);
  }
  for (const Fact& note : entry.notes) {
    narrator.tell(note);
  }
  for (const Write& write : entry.writes) {
    events.emplace_back(DataSaved{entry.player, write.key});
  }
  return events;
}

}  // namespace coffer
