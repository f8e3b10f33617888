// Every command, described once. The checks, the fingerprint, the JSON reader and the manifest come from
// here.
//
// To add a command: give it a struct and a place in `Command`, describe it here, and write its rule as an
// overload of `apply` (it changes a player), `view` (it reads one) or `Worlds::run`. A player's token may
// send it only if it is marked `for_players`.
#pragma once

#include "coffer/commands.hpp"
#include "economy/definitions.hpp"
#include "game/fields.hpp"

namespace coffer {

inline constexpr Amount longest_reason = 256;
inline constexpr Amount most_steps = 100;

template <class Owner>
inline constexpr auto reason_field =
    may_have("reason", &Owner::reason, "Why, for the history and the totals.").from(0, longest_reason);

template <class Owner>
inline constexpr auto world_field = needs("world", &Owner::world, "The world's name.").from(1, longest_id);

template <class Owner>
inline constexpr auto pet_field = needs("pet", &Owner::pet, "The pet's number.").from(1);

template <class Owner>
inline constexpr auto cursor_field =
    may_have("cursor", &Owner::cursor, "That reply's `cursor`. Without it, the reply has a `snapshot`.");

template <class Owner>
inline constexpr auto page_field =
    may_have("cursor", &Owner::cursor, "The `next` of the page before.").from(1);

// clang-format off

template <> inline constexpr auto described<Catalog> = command(
    "catalog", "Reads the definitions that a UI needs.",
    may_have("limit", &Catalog::limit, "The most definitions to return; all when absent.").from(1),
    page_field<Catalog>).without_player().for_players();

template <> inline constexpr auto described<State> = command(
    "state", "Reads everything that a HUD shows. It never fails for a new player.").for_players();

template <> inline constexpr auto described<Shop> = command(
    "shop", "Lists what is for sale, with what each button does.",
    may_have("items", &Shop::items, "Which items and offers to list, in this order; all when absent."),
    may_have("limit", &Shop::limit, "The most listings to return; all when absent.").from(1),
    page_field<Shop>).for_players();

template <> inline constexpr auto described<Enroll> = command(
    "enroll", "Stores a new player, which starts the timers of currencies that begin below full.").for_players();

template <> inline constexpr auto described<Grant> = command(
    "grant", "Adds amounts, whole or not at all.",
    needs("amounts", &Grant::amounts, "Currencies, items, boosts, pets, and loot tables to roll.").from(1),
    reason_field<Grant>,
    may_have("overfill", &Grant::overfill, "Passes every ceiling, for goods that real money has paid for."));

template <> inline constexpr auto described<Spend> = command(
    "spend", "Takes amounts, whole or not at all.",
    needs("amounts", &Spend::amounts, "Currencies and items.").from(1),
    reason_field<Spend>).for_players();

template <> inline constexpr auto described<Set> = command(
    "set", "Sets holdings outright.",
    needs("amounts", &Set::amounts, "Currencies and items; 0 is allowed."),
    reason_field<Set>);

template <> inline constexpr auto described<Buy> = command(
    "buy", "Pays for an item or an offer and receives it.",
    needs("item", &Buy::item, "An item or an offer."),
    may_have("count", &Buy::count, "How many.").from(1))
    .for_players("it is not free without limit");

template <> inline constexpr auto described<Sell> = command(
    "sell", "Gives up an item for its `sell` amounts.",
    needs("item", &Sell::item, "An item."),
    may_have("count", &Sell::count, "How many.").from(1)).for_players();

template <> inline constexpr auto described<Equip> = command(
    "equip", "Puts a held item in its slot, in place of what is there.",
    needs("item", &Equip::item, "An item with a slot.")).for_players();

template <> inline constexpr auto described<Unequip> = command(
    "unequip", "Takes a held item out of its slot.",
    needs("item", &Unequip::item, "An item with a slot.")).for_players();

template <> inline constexpr auto described<StartRun> = command(
    "start_run", "Pays a game's entry price and opens a run, in place of any open one, which is lost.",
    needs("game", &StartRun::game, "A game."),
    may_have("level", &StartRun::level, "Which of its levels.").from(1, most_levels),
    may_have("boosters", &StartRun::boosters, "Currencies and items to spend in the same step.").from(1)).for_players();

template <> inline constexpr auto described<LoseLife> = command(
    "lose_life", "Takes a life from the open run, and a heart with it.").for_players();

template <> inline constexpr auto described<FinishRun> = command(
    "finish_run", "Turns a score into rewards, and keeps the best.",
    needs("game", &FinishRun::game, "A game."),
    needs("score", &FinishRun::score, "Its fraction is dropped."),
    may_have("won", &FinishRun::won, "A game with `win`, `lose` or `first_win` needs it. A lost run pays nothing."))
    .for_players("the game has both `max_score` and `min_duration`");

template <> inline constexpr auto described<AbandonRun> = command(
    "abandon_run", "Loses the open run.").for_players();

template <> inline constexpr auto described<ContinueRun> = command(
    "continue_run", "Pays the open run's next continue, which restores its lives.").for_players();

template <> inline constexpr auto described<Levels> = command(
    "levels", "Reads a page of the levels that the player has played.",
    needs("game", &Levels::game, "A game."),
    may_have("from", &Levels::from, "The lowest level to list.").from(1, most_levels),
    may_have("limit", &Levels::limit, "The most levels to return.").from(1, 1000)).for_players();

template <> inline constexpr auto described<ClaimStreak> = command(
    "claim_streak", "Pays today's reward of a streak.",
    needs("streak", &ClaimStreak::streak, "A streak.")).for_players();

template <> inline constexpr auto described<Save> = command(
    "save", "Writes the game's own texts for the player.",
    needs("data", &Save::data, "Texts by key; null removes one."))
    .for_players("no key starts with `server.`");

template <> inline constexpr auto described<Load> = command(
    "load", "Reads the game's own texts for the player.",
    may_have("keys", &Load::keys, "Which to read; all when absent.")).for_players();

template <> inline constexpr auto described<All> = command(
    "all", "Runs commands that change the player as one step: every one happens, or none.",
    needs("commands", &All::commands, "The commands, without `player`, `id`, `at` or `preview`.").from(1, most_steps))
    .for_players("it may send each of them");

template <> inline constexpr auto described<ClaimAd> = command(
    "claim_ad", "Pays a watched ad's reward.",
    needs("ad", &ClaimAd::ad, "An ad."))
    .for_players("the ad has `trust_client = true`");

template <> inline constexpr auto described<Open> = command(
    "open", "Pays a loot table's price and rolls it. The player's pets leave their targets.",
    needs("loot", &Open::loot, "A loot table."),
    may_have("count", &Open::count, "How many rolls.").from(1, most_opens)).for_players();

template <> inline constexpr auto described<Odds> = command(
    "odds", "Reads the player's chances for a loot table's next roll.",
    needs("loot", &Odds::loot, "A loot table."),
    may_have("count", &Odds::count, "As for `open`. The chances are those of the first roll.").from(1, most_opens)).for_players();

template <> inline constexpr auto described<Merge> = command(
    "merge", "Gives up pets of one kind for a chance at one of the next variant. A preview shows the chance.",
    needs("pets", &Merge::pets, "The pets' numbers.").from(1)).for_players();

template <> inline constexpr auto described<EquipPet> = command(
    "equip_pet", "Puts a pet in a free slot.",
    pet_field<EquipPet>).for_players();

template <> inline constexpr auto described<UnequipPet> = command(
    "unequip_pet", "Takes a pet out of its slot.",
    pet_field<UnequipPet>).for_players();

template <> inline constexpr auto described<EquipBest> = command(
    "equip_best", "Fills the slots with the strongest pets.").for_players();

template <> inline constexpr auto described<LockPet> = command(
    "lock_pet", "Protects a pet from merging and deleting, or ends that.",
    pet_field<LockPet>,
    may_have("locked", &LockPet::locked, "False unlocks it.")).for_players();

template <> inline constexpr auto described<DeletePets> = command(
    "delete_pets", "Removes pets for good.",
    needs("pets", &DeletePets::pets, "The pets' numbers.").from(1)).for_players();

template <> inline constexpr auto described<Index> = command(
    "index", "Reads which species and variants the player has ever held.").for_players();

inline constexpr Amount farthest_units = farthest / length_scale;

template <> inline constexpr auto described<ZoneGeometry> = command(
    "zone", "A zone's place in the scene.",
    may_have("center", &ZoneGeometry::center, "Its centre."),
    may_have("size", &ZoneGeometry::size, "Its extent along x and z.").from(0, 2 * farthest_units));

template <> inline constexpr auto described<OpenWorld> = command(
    "open_world", "Lays out a fresh copy of every zone. A preview returns the points and opens nothing.",
    world_field<OpenWorld>,
    may_have("zones", &OpenWorld::zones, "By zone: its `center` and `size` in the scene."),
    may_have("machines", &OpenWorld::machines, "By machine: its position in the scene."),
    may_have("stages", &OpenWorld::stages, "By type of breakable: how many models it has.").from(1, most_stages),
    may_have("heights", &OpenWorld::heights, "The ground at each of the points; null for the zone's height.")
        .from(-farthest_units, farthest_units)).without_player();

template <> inline constexpr auto described<CloseWorld> = command(
    "close_world", "Ends a world. Damage to what is not broken pays nothing.",
    world_field<CloseWorld>).without_player();

template <> inline constexpr auto described<Join> = command(
    "join", "Enters a world, and leaves the last one.",
    world_field<Join>,
    needs("position", &Join::position, "Where the player is.")).for_players();

template <> inline constexpr auto described<Move> = command(
    "move", "Says where the player is now.",
    needs("position", &Move::position, "Where the player is.")).for_players();

template <> inline constexpr auto described<Click> = command(
    "click", "Sends more of the squad at a breakable.",
    needs("target", &Click::target, "The breakable's id.")).for_players();

template <> inline constexpr auto described<Leave> = command(
    "leave", "Leaves the world. Damage done still earns its part.").for_players();

template <> inline constexpr auto described<Advance> = command(
    "advance", "Runs the ticks that are due, and pays for what breaks. Send it each frame.",
    world_field<Advance>).without_player();

template <> inline constexpr auto described<ViewWorld> = command(
    "world", "Reads what a renderer draws.",
    world_field<ViewWorld>,
    may_have("since", &ViewWorld::since, "An earlier reply's `revision`, to get only what has changed."),
    may_have("zone", &ViewWorld::zone, "Lists the breakables of this zone alone.")).without_player()
    .for_players("the player is in that world");

template <> inline constexpr auto described<History> = command(
    "history", "Reads a page of the player's changes, newest first.",
    may_have("limit", &History::limit, "The most entries to return.").from(1, 1000),
    page_field<History>).for_players();

template <> inline constexpr auto described<Events> = command(
    "events", "Reads what has happened to the player since an earlier reply.",
    cursor_field<Events>).for_players();

template <> inline constexpr auto described<WorldEvents> = command(
    "world_events", "Reads what has happened to a world's breakables since an earlier reply.",
    world_field<WorldEvents>,
    cursor_field<WorldEvents>).without_player()
    .for_players("the player is in that world");

// clang-format on

}  // namespace coffer
