#include "game/receipts.hpp"

#include <array>

#include "core/percent.hpp"
#include "game/events.hpp"

namespace coffer {

void fill(Outcome& outcome, const Entry& entry, const Names& names) {
  outcome.events = events_of(entry, names);
}

void fill(Receipt& receipt, const Entry& entry, const Names& names) {
  for (const Change& change : entry.changes) {
    if (change.cause == Cause::command && change.key.is_holding()) {
      Amounts& side = change.after > change.before ? receipt.earned : receipt.paid;
      side.add(names[change.key.name()], std::abs(change.after - change.before));
    }
  }
  for (const Fact& note : entry.notes) {
    if (note.key.kind() == Kind::adopted) {
      receipt.earned.add(names[note.key.name()], note.value);
    } else if (note.key.kind() == Kind::clipped) {
      receipt.clipped.add(names[note.key.name()], note.value);
    }
  }
  fill(static_cast<Outcome&>(receipt), entry, names);
}

void fill(RunProgress& progress, const Entry& entry, const Names& names) {
  fill(static_cast<Receipt&>(progress), entry, names);
  progress.run = {names[note_of(entry, Kind::run).key.name()], note_of(entry, Kind::lives).value,
                  note_of(entry, Kind::lives_lost).value};
  for (const auto& [key, value] : entry.notes) {
    if (key.kind() == Kind::run_level) {
      progress.run.level = value;
    } else if (key == Kind::next_price) {
      progress.run.continue_price.emplace();
    } else if (key.kind() == Kind::next_price && progress.run.continue_price) {
      progress.run.continue_price->add(names[key.name()], value);
    }
  }
}

void fill(RunResult& result, const Entry& entry, const Names& names) {
  fill(static_cast<Receipt&>(result), entry, names);
  result.score = note_of(entry, Kind::score).value;
  result.best = note_of(entry, Kind::best).value;
  result.new_best = std::ranges::any_of(
      result.events, [](const Event& event) { return std::holds_alternative<NewBest>(event); });
  if (const Fact trophy = note_of(entry, Kind::trophy); trophy.value != 0) {
    result.trophy = Pair::split(names[trophy.key.name()]).second;
  }
  if (const auto [key, ending] = note_of(entry, Kind::outcome); ending != 0) {
    result.won = static_cast<Ending>(ending) != Ending::lost;
    result.first_win =
        key.number() != 0 ? std::optional(static_cast<Ending>(ending) == Ending::first_win) : std::nullopt;
  }
  if (const Amount stored = note_of(entry, Kind::level_best).value; stored != 0) {
    result.level_best = stored - 1;
  }
}

void fill(StreakClaimed& claimed, const Entry& entry, const Names& names) {
  fill(static_cast<Receipt&>(claimed), entry, names);
  claimed.days = note_of(entry, Kind::streak_days).value;
}

void fill(Opened& opened, const Entry& entry, const Names& names) {
  fill(static_cast<Receipt&>(opened), entry, names);
  for (const Fact& note : entry.notes) {
    if (note.key.kind() != Kind::rolled) {
      continue;
    }
    if (note.key.name() == Name::none) {
      opened.rolls.resize(note.value);
    } else {
      opened.rolls.resize(note.key.number() + 1);
      opened.rolls.back().gives.add(names[note.key.name()], note.value);
    }
  }
}

void fill(Merged& merged, const Entry& entry, const Names& names) {
  fill(static_cast<Receipt&>(merged), entry, names);
  const Fact chance = note_of(entry, Kind::chance);
  merged.percent =
      to_percents(std::array{Wide(chance.value), Wide(chance.key.number() - chance.value)}).front();
  if (note_of(entry, Kind::rolled).value != 0) {
    merged.success = !merged.earned.empty();
  }
}

}  // namespace coffer
