#include "rules/pets.hpp"

#include <fmt/core.h>

#include "rules/rolls.hpp"
#include "rules/squad.hpp"

namespace coffer {
namespace {

Error no_such_pet(Amount number, Code code = Code::not_owned) {
  return {code, fmt::format("the player has no pet {}", number)};
}

bool is_equipped(const Draft& draft, const OwnedPet& pet) {
  return draft.get(pet.key(Kind::squad)) != 0;
}

bool is_locked(const Draft& draft, const OwnedPet& pet) {
  return draft.get(pet.key(Kind::pet)) == pet_locked;
}

void remove(Draft& draft, const OwnedPet& pet) {
  draft.set(pet.key(Kind::squad), 0);
  draft.set(pet.key(Kind::pet), 0);
}

/// Why `pet` cannot be merged with others of `kind`, or nothing.
std::string_view objection_to(const Draft& draft, const OwnedPet& pet, const PetKind& kind) {
  if (pet.kind != &kind) {
    return "is of another species or variant";
  }
  if (kind.next == Name::none) {
    return "is of the last variant";
  }
  if (is_equipped(draft, pet)) {
    return "is equipped";
  }
  return is_locked(draft, pet) ? "is locked" : "";
}

}  // namespace

Refusal apply(Draft& draft, const EquipPet& equip) {
  const std::optional<OwnedPet> pet = find_pet(draft, equip.pet);
  if (!pet) {
    return no_such_pet(equip.pet);
  }
  draft.set(pet->key(Kind::squad), 1);
  if (const Amount slots = slots_of(draft); std::ssize(squad_of(draft)) > slots) {
    return Error{Code::full, fmt::format("all {} slots are taken; unequip a pet first", slots)};
  }
  return {};
}

Refusal apply(Draft& draft, const UnequipPet& unequip) {
  const std::optional<OwnedPet> pet = find_pet(draft, unequip.pet);
  if (!pet) {
    return no_such_pet(unequip.pet);
  }
  draft.set(pet->key(Kind::squad), 0);
  return {};
}

Refusal apply(Draft& draft, const EquipBest& /*equip*/) {
  const Squad best = best_pets(draft);
  for (const OwnedPet& pet : squad_of(draft)) {
    if (best.empty() || best.back().is_better_than(pet)) {
      draft.set(pet.key(Kind::squad), 0);
    }
  }
  for (const OwnedPet& pet : best) {
    draft.set(pet.key(Kind::squad), 1);
  }
  return {};
}

Refusal apply(Draft& draft, const LockPet& lock) {
  const std::optional<OwnedPet> pet = find_pet(draft, lock.pet);
  if (!pet) {
    return no_such_pet(lock.pet);
  }
  draft.set(pet->key(Kind::pet), lock.locked ? pet_locked : pet_unlocked);
  return {};
}

Refusal apply(Draft& draft, const DeletePets& deletion) {
  // The newest go first, so that removing one moves none of the facts of those to follow.
  std::vector<Amount> numbers = deletion.pets;
  std::ranges::sort(numbers, std::greater<>());
  for (const Amount number : numbers) {
    const std::optional<OwnedPet> pet = find_pet(draft, number);
    if (!pet) {
      return no_such_pet(number);
    }
    if (is_locked(draft, *pet)) {
      return Error{Code::locked, fmt::format("pet {} is locked; unlock it first", number)};
    }
    remove(draft, *pet);
  }
  return {};
}

Refusal apply(Draft& draft, const Merge& merge) {
  const Amount count = std::ssize(merge.pets);
  const Amount certain = draft.book().pets.merge;
  if (count < 1 || count > certain) {
    return Error{Code::bad_merge, fmt::format("a merge takes 1 to {} pets, not {}", certain, count)};
  }
  const PetKind* kind = nullptr;
  for (const Amount number : merge.pets) {
    const std::optional<OwnedPet> pet = find_pet(draft, number);
    if (!pet) {
      return std::ranges::count(merge.pets, number) > 1
                 ? Error{Code::bad_merge, fmt::format("pet {} is listed twice", number)}
                 : no_such_pet(number, Code::bad_merge);
    }
    kind = kind != nullptr ? kind : pet->kind;
    if (const std::string_view objection = objection_to(draft, *pet, *kind); !objection.empty()) {
      return Error{Code::bad_merge, fmt::format("pet {} {}", number, objection)};
    }
    remove(draft, *pet);
  }
  draft.mark_rolled();
  draft.note({Kind::chance, Name::none, static_cast<std::uint32_t>(certain)}, count);
  if (draft.occasion().is_preview) {
    return {};
  }
  draft.note(Kind::rolled, 1);
  if (kind != nullptr && is_lucky(draft, count, certain)) {
    adopt(draft, *draft.book().pet_kinds.find(kind->next), 1);
  }
  return {};
}

Result<PetIndex> view(const Draft& draft, const Index& /*index*/) {
  const Rulebook& book = draft.book();
  PetIndex index{.found = index_size(draft), .slots = index_slots(draft)};
  for (const PetKind& kind : book.pet_kinds) {
    index.entries.push_back({draft.text(kind.species), book.pets.variants[kind.variant].name,
                             draft.get({Kind::indexed, kind.stored}) != 0});
  }
  for (const IndexTier& tier : book.pets.index_slots) {
    if (tier.entries > index.found) {
      index.next_tier = std::min(index.next_tier.value_or(max_amount), tier.entries);
    }
  }
  return index;
}

}  // namespace coffer
