#include "game/rights.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "game/command_list.hpp"
#include "game/request.hpp"
#include "rules/game_data.hpp"
#include "rules/lookup.hpp"

namespace coffer {
namespace {

Refusal check_trust(const Rulebook& book, const Game& game) {
  const bool has_duration = game.min_duration > Duration{};
  if (game.max_score && has_duration) {
    return {};
  }
  const char* const lack = game.max_score ? "a min_duration" : "a max_score";
  return Error{
      Code::forbidden,
      fmt::format("a token cannot finish a run of {}; give the game {}, or send finish_run with the key",
                  quote(book.names[game.id]),
                  game.max_score || has_duration ? lack : "a max_score and a min_duration")};
}

Refusal check_trust(const Rulebook& book, const Ad& ad) {
  if (ad.trust_client) {
    return {};
  }
  return Error{
      Code::forbidden,
      fmt::format("a token cannot claim the ad {}; {}", quote(book.names[ad.id]),
                  ad.has_network ? "its network's callback pays it"
                                 : "give it an admob_unit, a unity_secret_env or trust_client = true")};
}

Refusal check_trust(const Rulebook& book, Name ware) {
  const Item* item = book.items.find(ware);
  const Offer* offer = book.offers.find(ware);
  const auto is_free = [](const Ware* each) {
    return each != nullptr && each->price && each->price->empty();
  };
  const bool is_endless =
      (is_free(item) && (item->max == max_amount || item->sell)) ||
      (is_free(offer) && !offer->limit && !offer->has_wait() && offer->price_rise.empty());
  if (!is_endless) {
    return {};
  }
  return Error{
      Code::forbidden,
      fmt::format("a token cannot buy {}, which is free without limit; give it a {}", quote(book.names[ware]),
                  item != nullptr ? "price, or a max and no sell" : "price, a limit or a cooldown")};
}

struct Conditions;
Refusal check_player_rights(const Conditions& conditions, const Command& command);

/// The condition of a command that is `for_players` on one. An unknown id is left for its rule to report.
struct Conditions {
  const Rulebook& book;
  const Worlds& worlds;
  const std::string& player;

  [[nodiscard]] Refusal check(const FinishRun& finish) const {
    const Game* game = find(book, book.games, finish.game);
    return game != nullptr ? check_trust(book, *game) : Refusal();
  }

  [[nodiscard]] Refusal check(const ClaimAd& claim) const {
    const Ad* ad = find(book, book.ads, claim.ad);
    return ad != nullptr ? check_trust(book, *ad) : Refusal();
  }

  [[nodiscard]] Refusal check(const Buy& buy) const { return check_trust(book, book.names.find(buy.item)); }

  static Refusal check(const Save& save) {
    const bool is_servers =
        std::ranges::any_of(save.data, [](const auto& row) { return row.first.starts_with(servers_prefix); });
    return is_servers ? Error{Code::forbidden, R"(a token cannot write a key that starts with "server.")"}
                      : Refusal();
  }

  [[nodiscard]] Refusal check(const All& all) const {
    for (std::size_t index = 0; index < all.commands.size(); ++index) {
      if (Refusal refusal = check_player_rights(*this, all.commands[index].command)) {
        return in_step(index, *std::move(refusal));
      }
    }
    return {};
  }

  [[nodiscard]] Refusal check(const ViewWorld& view) const { return check_presence(view.world); }
  [[nodiscard]] Refusal check(const WorldEvents& events) const { return check_presence(events.world); }

  [[nodiscard]] Refusal check_presence(const std::string& world) const {
    if (worlds.place_of(player) == world) {
      return {};
    }
    return Error{Code::forbidden, "a token sees only the world that its player is in; send join first"};
  }
};

template <class Any>
Refusal check_declared(const Conditions& conditions, const Any& command) {
  if constexpr (!described<Any>.trust) {
    return Error{Code::forbidden, fmt::format("a token cannot send {}; use the key", described<Any>.name)};
  } else if constexpr (described<Any>.trust->empty()) {
    return {};
  } else {
    return conditions.check(command);
  }
}

Refusal check_player_rights(const Conditions& conditions, const Command& command) {
  return std::visit([&](const auto& any) { return check_declared(conditions, any); }, command);
}

}  // namespace

Refusal check_rights(const Rulebook& book, const Worlds& worlds, const Request& request) {
  const Caller caller = request.options.caller;
  if (caller == Caller::player) {
    return check_player_rights({book, worlds, request.player}, request.command);
  }
  if (caller == Caller::host ||
      (caller == Caller::ad_network && std::holds_alternative<ClaimAd>(request.command))) {
    return {};
  }
  return Error{Code::forbidden, "this caller cannot send that command"};
}

Event for_bystanders(Event event) {
  if (auto* broken = std::get_if<BreakableBroken>(&event)) {
    broken->clipped = {};
  }
  return event;
}

std::vector<std::string> limits_of_tokens(const Rulebook& book) {
  std::vector<std::string> limits;
  for (const Game& game : book.games) {
    if (const Refusal refusal = check_trust(book, game)) {
      limits.push_back(refusal->message);
    }
  }
  for (const Ad& ad : book.ads) {
    if (const Refusal refusal = ad.has_network ? Refusal() : check_trust(book, ad)) {
      limits.push_back(refusal->message);
    }
  }
  for (const Name ware : book.for_sale) {
    if (const Refusal refusal = check_trust(book, ware)) {
      limits.push_back(refusal->message);
    }
  }
  if (!book.zones.empty()) {
    limits.emplace_back(
        "a token cannot open a world; serve with --world NAME, or send open_world with the key");
  }
  return limits;
}

}  // namespace coffer
