#include "game/dispatch.hpp"

#include "game/command_list.hpp"
#include "game/receipts.hpp"
#include "game/worlds.hpp"
#include "rules/ads.hpp"
#include "rules/boosts.hpp"
#include "rules/game_data.hpp"
#include "rules/levels.hpp"
#include "rules/loot.hpp"
#include "rules/pets.hpp"
#include "rules/run_commands.hpp"
#include "rules/shop.hpp"
#include "rules/squad.hpp"
#include "rules/state.hpp"
#include "rules/streaks.hpp"
#include "rules/wallet.hpp"

namespace coffer {
namespace {

template <class Any>
concept ChangesPlayer = requires(Draft& draft, const Any& command) { coffer::apply(draft, command); };

template <class Any>
concept ReadsPlayer = requires(const Draft& draft, const Any& command) { view(draft, command); };

template <class Any>
constexpr Role role() {
  if constexpr (ChangesPlayer<Any>) {
    return Role::changes_player;
  } else if constexpr (std::is_same_v<Any, All>) {
    return Role::has_steps;
  } else if constexpr (ReadsPlayer<Any>) {
    return Role::reads_player;
  } else if constexpr (std::is_same_v<Any, Catalog>) {
    return Role::reads_economy;
  } else if constexpr (std::is_same_v<Any, History> || std::is_same_v<Any, Events>) {
    return Role::reads_journal;
  } else {
    static_assert(
        Worlds::has_rule_for<Any>(),
        "A command needs an `apply` or a `view` whose header is included here, or a `Worlds::run`.");
    return Role::in_world;
  }
}

Error misrouted() {
  return {Code::internal, "the command has no such rule"};
}

}  // namespace

Role role_of(const Command& command) {
  return std::visit([]<class Any>(const Any&) { return role<Any>(); }, command);
}

std::string_view name_of(const Command& command) {
  return std::visit([]<class Any>(const Any&) { return described<Any>.name; }, command);
}

bool is_read(const Command& command) {
  return std::visit([]<class Any>(const Any&) { return !std::is_base_of_v<Outcome, typename Any::Reply>; },
                    command);
}

bool has_player(const Command& command) {
  return std::visit([]<class Any>(const Any&) { return described<Any>.has_player; }, command);
}

std::string_view reason_of(const Command& command) {
  return std::visit(
      [](const auto& any) -> std::string_view {
        if constexpr (requires { any.reason; }) {
          return any.reason;
        }
        return {};
      },
      command);
}

Refusal apply_any(Draft& draft, const Command& command) {
  Refusal refusal = std::visit(
      [&]<class Any>(const Any& any) -> Refusal {
        if constexpr (ChangesPlayer<Any>) {
          return coffer::apply(draft, any);
        }
        return misrouted();
      },
      command);
  if (has_changed_power(draft)) {
    draft.note(Kind::power, power_of(draft));
  }
  return refusal;
}

Result<Reply> reply_to(const Command& command, const Entry& entry, const Names& names, bool is_replay) {
  return std::visit(
      [&]<class Any>(const Any&) {
        Result<Reply> reply(std::in_place, std::in_place_type<typename Any::Reply>);
        if constexpr (ChangesPlayer<Any>) {
          auto& typed = std::get<typename Any::Reply>(*reply);
          fill(typed, entry, names);
          typed.replayed = is_replay;
        }
        return reply;
      },
      command);
}

Result<Reply> view_any(const Draft& draft, const Command& command) {
  return std::visit(
      [&]<class Any>(const Any& any) -> Result<Reply> {
        if constexpr (ReadsPlayer<Any>) {
          return any_reply(view(draft, any));
        }
        return misrouted();
      },
      command);
}

Outcome* outcome_of(Reply& reply) {
  return std::visit(
      []<class Any>(Any& any) -> Outcome* {
        if constexpr (std::is_base_of_v<Outcome, Any>) {
          return &any;
        }
        return nullptr;
      },
      reply);
}

}  // namespace coffer
