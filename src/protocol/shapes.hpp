// The fields of every reply and event. The JSON writer and the manifest come from here.
// JSON spells a field as C++ does, with "_ms" after a duration, and an event's type in snake case.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>

#include "coffer/commands.hpp"

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define COFFER_SHAPE(Type, bases, fields)                                    \
  BOOST_DESCRIBE_STRUCT(Type, bases, fields)                                 \
  constexpr std::string_view shape_name(std::type_identity<Type> /*type*/) { \
    return #Type;                                                            \
  }

namespace coffer {

COFFER_SHAPE(Label, (), (name, description, meta))
COFFER_SHAPE(RegenTimer, (), (next_in, full_in))
COFFER_SHAPE(Cooldown, (), (ready_in))
COFFER_SHAPE(BoostTimer, (), (ends_in))
COFFER_SHAPE(StreakTimer, (), (days, gives, ready_in, lost_in))
COFFER_SHAPE(Countdowns, (), (regen, ads, loot, paused_for, offers, boosts, streaks))
COFFER_SHAPE(Need, (), (kind, id, count, trophy))
BOOST_DESCRIBE_ENUM(Need::Kind, holding, trophy, level)

COFFER_SHAPE(BalanceChanged, (), (player, currency, balance, previous, reason))
COFFER_SHAPE(BalanceSet, (), (player, currency, balance))
COFFER_SHAPE(BalanceEmpty, (), (player, currency))
COFFER_SHAPE(ItemChanged, (), (player, item, count, previous, reason))
COFFER_SHAPE(SlotChanged, (), (player, slot, item, equipped))
COFFER_SHAPE(NewBest, (), (player, game, best, previous))
COFFER_SHAPE(TrophyWon, (), (player, game, trophy))
COFFER_SHAPE(LifeLost, (), (player, game, lives, lives_lost))
COFFER_SHAPE(RunEnded, (), (player, game, won, level))
COFFER_SHAPE(BoostStarted, (), (player, boost, ends_in))
COFFER_SHAPE(BoostEnded, (), (player, boost))
COFFER_SHAPE(DataSaved, (), (player, key))
COFFER_SHAPE(PetEvent, (), (player, id, pet, variant))
COFFER_SHAPE(PetAdded, (PetEvent), ())
COFFER_SHAPE(PetRemoved, (PetEvent), ())
COFFER_SHAPE(PetEquipped, (PetEvent), (equipped))
COFFER_SHAPE(PetLocked, (PetEvent), (locked))
COFFER_SHAPE(PetDiscovered, (), (player, pet, variant))
COFFER_SHAPE(PowerChanged, (), (player, power))
COFFER_SHAPE(BreakableEvent, (), (world, breakable, tick))
COFFER_SHAPE(StageChanged, (BreakableEvent), (stage))
COFFER_SHAPE(BreakableBroken, (BreakableEvent), (currency, payouts, clipped))
COFFER_SHAPE(BreakableRespawned, (BreakableEvent), ())
COFFER_SHAPE(PanelEvent, (), (player, machine, panel, variant))
COFFER_SHAPE(PanelOpened, (PanelEvent), ())
COFFER_SHAPE(PanelClosed, (PanelEvent), ())
COFFER_SHAPE(Timers, (Countdowns), (player))

COFFER_SHAPE(Outcome, (), (events))
COFFER_SHAPE(Receipt, (Outcome), (paid, earned, clipped))
COFFER_SHAPE(Run, (), (game, lives, lives_lost, level, continue_price))
COFFER_SHAPE(RunProgress, (Receipt), (run))
COFFER_SHAPE(RunResult, (Receipt), (score, best, new_best, trophy, won, level_best, first_win))
COFFER_SHAPE(LevelRecord, (), (level, won, best, lives_lost))
COFFER_SHAPE(LevelRecords, (), (levels, next))
COFFER_SHAPE(StreakClaimed, (Receipt), (days))
COFFER_SHAPE(GameData, (), (data))
COFFER_SHAPE(AllDone, (Outcome), (replies))
COFFER_SHAPE(Locks, (), (games, loot, zones))
COFFER_SHAPE(Roll, (), (gives))
COFFER_SHAPE(Opened, (Receipt), (rolls))
COFFER_SHAPE(OddsRow, (), (gives, percent))
COFFER_SHAPE(Chances, (), (rows, luck, pity_in))
COFFER_SHAPE(Merged, (Receipt), (percent, success))
COFFER_SHAPE(Pet, (), (id, pet, variant, power, equipped, locked))
COFFER_SHAPE(IndexEntry, (), (pet, variant, found))
COFFER_SHAPE(PetIndex, (), (entries, found, slots, next_tier))
COFFER_SHAPE(PlayerState, (Countdowns),
             (balances, display, items, equipped, best, trophies, run, lives, power, pets, pet_slots,
              backpack, levels, locked))
COFFER_SHAPE(News, (), (events, cursor))
COFFER_SHAPE(PlayerNews, (News), (snapshot, world))
COFFER_SHAPE(Listing, (Label),
             (item, action, price, gives, missing, owned, slot, refusal, full_price, left, ready_in, ends_in,
              needs))
COFFER_SHAPE(Listings, (), (listings, next))
COFFER_SHAPE(Movement, (), (id, change, balance, reason))
COFFER_SHAPE(StatementEntry, (), (sequence, at, op, reason, id, movements))
COFFER_SHAPE(Statement, (), (entries, next))
BOOST_DESCRIBE_ENUM(Action, buy, save_up, equip, equipped, sold_out, wait, locked)

COFFER_SHAPE(WorldOpened, (Outcome), (points))
COFFER_SHAPE(Presence, (Outcome), (shares))
COFFER_SHAPE(Advanced, (Outcome), (tick))
COFFER_SHAPE(RingPlace, (), (player, id, pet, variant, position, leap_in))
COFFER_SHAPE(BreakableView, (),
             (id, type, zone, position, alive, hp, full_hp, stage, stages, fraction, color, hit_interval,
              respawn_in, pets))
COFFER_SHAPE(MemberView, (), (player, position, power, shares, machine))
COFFER_SHAPE(WorldView, (), (tick, revision, breakables, players, machines))
COFFER_SHAPE(WorldNews, (News), (snapshot))

COFFER_SHAPE(Definition, (Label), (id))
COFFER_SHAPE(RegenDefinition, (), (every, amount, until))
COFFER_SHAPE(CurrencyDefinition, (Definition), (start, max, regen))
COFFER_SHAPE(ItemDefinition, (Definition), (slot, max, price, sell, luck, pet_slots, backpack, needs))
COFFER_SHAPE(OfferDefinition, (Definition),
             (price, gives, limit, cooldown, daily_limit, weekly_limit, from, until, refill, needs))
COFFER_SHAPE(LivesDefinition, (), (currency, per_run))
COFFER_SHAPE(GameDefinition, (Definition),
             (pays, trophies, price, lives, max_score, min_duration, needs_start, win, lose, first_win,
              pays_improvement, continues, max_level, needs))
COFFER_SHAPE(AdDefinition, (Definition), (gives, cooldown, trust_client, daily_limit, weekly_limit))
COFFER_SHAPE(BoostDefinition, (Definition), (duration, unlimited, earn, regen, luck, power))
COFFER_SHAPE(StreakDefinition, (Definition), (rewards, grace, repeat))
COFFER_SHAPE(LootDefinition, (Definition), (price, cooldown, max_count, pity, needs))
COFFER_SHAPE(PetDefinition, (Definition), (power))
COFFER_SHAPE(BreakableDefinition, (Definition),
             (hp, reward, currency, respawn, hit_interval, ring_radius, max_range, stages))
COFFER_SHAPE(ZoneDefinition, (Definition), (center, size, needs))
COFFER_SHAPE(MachineDefinition, (Definition), (panel, position, range, variant))
COFFER_SHAPE(Definitions, (Label),
             (ad_guard, currencies, items, offers, games, ads, loot, pets, variants, merge, breakables, zones,
              machines, boosts, streaks, next))

template <class Type>
concept HasShape = requires { shape_name(std::type_identity<Type>()); };

/// Calls `visit(name, member)` for each field, with its name in JSON and the pointer to it.
template <HasShape Type, class Visitor>
void for_each_member(Visitor&& visit) {
  using namespace boost::describe;
  boost::mp11::mp_for_each<describe_members<Type, mod_public | mod_inherited>>([&](auto member) {
    using Value = std::remove_cvref_t<decltype(std::declval<Type>().*member.pointer)>;
    if constexpr (std::is_same_v<Value, Duration> || std::is_same_v<Value, std::optional<Duration>>) {
      static const std::string name = std::string(member.name) + "_ms";
      visit(std::string_view(name), member.pointer);
    } else {
      visit(std::string_view(member.name), member.pointer);
    }
  });
}

/// "balance_changed" for "BalanceChanged".
std::string snake_case(std::string_view name);

}  // namespace coffer
