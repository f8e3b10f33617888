// What a player does with their pets.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "rules/draft.hpp"

namespace coffer {

Refusal apply(Draft& draft, const EquipPet& equip);
Refusal apply(Draft& draft, const UnequipPet& unequip);
Refusal apply(Draft& draft, const EquipBest& equip);
Refusal apply(Draft& draft, const LockPet& lock);
Refusal apply(Draft& draft, const DeletePets& deletion);
Refusal apply(Draft& draft, const Merge& merge);
Result<PetIndex> view(const Draft& draft, const Index& index);

}  // namespace coffer
