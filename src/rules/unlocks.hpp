// What must come first. Nothing is spent.
#pragma once

#include <vector>

#include "core/codes.hpp"
#include "rules/draft.hpp"

namespace coffer {

/// All that `needs` asks for.
std::vector<Need> list_needs(const Rulebook& book, const Requirements& needs);

/// The part of it that the player lacks.
std::vector<Need> unmet(const Draft& draft, const Requirements& needs);

/// `locked`, if anything is missing.
Refusal refuse_for(const Draft& draft, Name subject, std::vector<Need> missing);

/// `locked` unless the player has all that `subject` needs.
inline Refusal check_needs(const Draft& draft, Name subject, const Requirements& needs) {
  return mostly(needs.empty()) ? Refusal() : refuse_for(draft, subject, unmet(draft, needs));
}

}  // namespace coffer
