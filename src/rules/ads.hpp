// Rewarded ads: one guard for all of them, and a cooldown for each.
#pragma once

#include "coffer/commands.hpp"
#include "core/codes.hpp"
#include "rules/draft.hpp"

namespace coffer {

Refusal apply(Draft& draft, const ClaimAd& claim);

/// How long until `ad` may pay.
Duration wait_for_ad(const Draft& draft, const Ad& ad);

}  // namespace coffer
