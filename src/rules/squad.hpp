// The backpack and its equip slots. Pets whose species has left the file are kept, but count for nothing.
#pragma once

#include <optional>
#include <vector>

#include "rules/draft.hpp"

namespace coffer {

struct OwnedPet {
  std::uint32_t number = 0;
  const PetKind* kind = nullptr;

  [[nodiscard]] Key key(Kind fact) const { return {fact, kind->stored, number}; }

  /// By power, and the older of equals.
  [[nodiscard]] bool is_better_than(const OwnedPet& other) const {
    return kind->power != other.kind->power ? kind->power > other.kind->power : number < other.number;
  }
};

/// The values of a `Kind::pet` fact.
inline constexpr std::int64_t pet_unlocked = 1;
inline constexpr std::int64_t pet_locked = 2;

/// By number: every pet for `Kind::pet`, the equipped ones for `Kind::squad`.
std::vector<OwnedPet> pets_in(const Draft& draft, Kind kind);

std::optional<OwnedPet> find_pet(const Draft& draft, Amount number);

/// The equipped pets, by number.
using Squad = std::vector<OwnedPet>;

inline Squad squad_of(const Draft& draft) {
  return pets_in(draft, Kind::squad);
}

Amount power_of(const Squad& squad);

/// Whether the command has equipped or unequipped a pet.
bool has_changed_squad(const Draft& draft);

/// How many species and variants the player has ever held.
Amount index_size(const Draft& draft);

/// The slots that the best index tier reached adds.
Amount index_slots(const Draft& draft);

Amount slots_of(const Draft& draft);
Amount backpack_of(const Draft& draft);

/// How many of `wanted` more pets a backpack of this size takes.
Amount room_for_pets(const Draft& draft, Amount backpack, Amount wanted);

/// Adds new pets. Each takes a free slot, or that of the weakest if it is stronger.
void adopt(Draft& draft, const PetKind& kind, Amount count, Cause cause = Cause::command);

/// The strongest pets that there are slots for, the best first.
Squad best_pets(const Draft& draft);

/// Unequips the weakest pets until the rest have slots.
void fit_squad(Draft& draft, Cause cause = Cause::command);

}  // namespace coffer
