# Written by scripts/reference. To change it, edit the descriptions in src/ and run that.
@abstract
class_name CofferCommands
extends Node
## A method for each command, and a signal for each event. [CofferClient] carries them.
##
## A parameter that is -1, empty or null is left out of the command. [code]options[/code] may hold
## [code]id[/code], [code]preview[/code] and, in the game's own engine, another [code]player[/code].

# Parameters take the names of fields, and Godot cannot tell that an abstract method is a coroutine.
@warning_ignore_start("shadowed_variable", "redundant_await")

signal balance_changed(currency: String, balance: int, previous: int, reason: String)
signal balance_set(currency: String, balance: int)
signal balance_empty(currency: String)
signal item_changed(item: String, count: int, previous: int, reason: String)
signal slot_changed(slot: String, item: String, equipped: bool)
signal new_best(game: String, best: int, previous: int)
signal trophy_won(game: String, trophy: String)
signal life_lost(game: String, lives: int, lives_lost: int)
signal pet_added(id: int, pet: String, variant: String)
signal pet_removed(id: int, pet: String, variant: String)
signal pet_equipped(id: int, pet: String, variant: String, equipped: bool)
signal pet_locked(id: int, pet: String, variant: String, locked: bool)
signal pet_discovered(pet: String, variant: String)
signal power_changed(power: int)
signal stage_changed(world: String, breakable: int, tick: int, stage: int)
signal breakable_broken(
	world: String,
	breakable: int,
	tick: int,
	currency: String,
	payouts: Dictionary,
	clipped: Dictionary,
)
signal breakable_respawned(world: String, breakable: int, tick: int)
signal panel_opened(machine: String, panel: String, variant: String)
signal panel_closed(machine: String, panel: String, variant: String)
signal timers(countdowns: CofferTimers)
signal run_ended(game: String, won: bool, level: int)
signal boost_started(boost: String, ends_in_ms: int)
signal boost_ended(boost: String)
signal data_saved(key: String)

## The commands that change something, and so need an id.
const CHANGES: Array[Variant] = [
	"enroll",
	"grant",
	"spend",
	"set",
	"buy",
	"sell",
	"equip",
	"unequip",
	"start_run",
	"lose_life",
	"finish_run",
	"claim_ad",
	"open",
	"merge",
	"equip_pet",
	"unequip_pet",
	"equip_best",
	"lock_pet",
	"delete_pets",
	"open_world",
	"close_world",
	"join",
	"move",
	"click",
	"leave",
	"advance",
	"abandon_run",
	"continue_run",
	"claim_streak",
	"save",
	"all",
]


## Sends any command, and returns its reply as it came.
@abstract func send(command: Dictionary) -> Dictionary


## Reads the definitions that a UI needs. A token may send it.
## [br][param limit]: The most definitions to return; all when absent.
## [br][param cursor]: The [code]next[/code] of the page before.
func catalog(limit: int = -1, cursor: int = -1, options: Dictionary = {}) -> CofferDefinitions:
	var command := {"op": "catalog"}
	if limit != -1:
		command["limit"] = limit
	if cursor != -1:
		command["cursor"] = cursor
	return CofferDefinitions.new(await send(command.merged(options)))


## Reads everything that a HUD shows. It never fails for a new player. A token may send it.
func state(options: Dictionary = {}) -> CofferPlayerState:
	var command := {"op": "state"}
	return CofferPlayerState.new(await send(command.merged(options)))


## Lists what is for sale, with what each button does. A token may send it.
## [br][param items]: Which items and offers to list, in this order; all when absent.
## [br][param limit]: The most listings to return; all when absent.
## [br][param cursor]: The [code]next[/code] of the page before.
func shop(
	items: PackedStringArray = [],
	limit: int = -1,
	cursor: int = -1,
	options: Dictionary = {},
) -> CofferListings:
	var command := {"op": "shop"}
	if not items.is_empty():
		command["items"] = items
	if limit != -1:
		command["limit"] = limit
	if cursor != -1:
		command["cursor"] = cursor
	return CofferListings.new(await send(command.merged(options)))


## Stores a new player, which starts the timers of currencies that begin below full. A token may send it.
func enroll(options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "enroll"}
	return CofferReceipt.new(await send(command.merged(options)))


## Adds amounts, whole or not at all. A token may not send it.
## [br][param amounts]: Currencies, items, boosts, pets, and loot tables to roll.
## [br][param reason]: Why, for the history and the totals.
## [br][param overfill]: Passes every ceiling, for goods that real money has paid for.
func grant(
	amounts: Dictionary,
	reason: String = "",
	overfill: bool = false,
	options: Dictionary = {},
) -> CofferReceipt:
	var command := {"op": "grant", "amounts": amounts, "overfill": overfill}
	if not reason.is_empty():
		command["reason"] = reason
	return CofferReceipt.new(await send(command.merged(options)))


## Takes amounts, whole or not at all. A token may send it.
## [br][param amounts]: Currencies and items.
## [br][param reason]: Why, for the history and the totals.
func spend(amounts: Dictionary, reason: String = "", options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "spend", "amounts": amounts}
	if not reason.is_empty():
		command["reason"] = reason
	return CofferReceipt.new(await send(command.merged(options)))


## Sets holdings outright. A token may not send it.
## [br][param amounts]: Currencies and items; 0 is allowed.
## [br][param reason]: Why, for the history and the totals.
func set_amounts(amounts: Dictionary, reason: String = "", options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "set", "amounts": amounts}
	if not reason.is_empty():
		command["reason"] = reason
	return CofferReceipt.new(await send(command.merged(options)))


## Pays for an item or an offer and receives it. A token may send it if it is not free without limit.
## [br][param item]: An item or an offer.
## [br][param count]: How many.
func buy(item: String, count: int = 1, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "buy", "item": item, "count": count}
	return CofferReceipt.new(await send(command.merged(options)))


## Gives up an item for its [code]sell[/code] amounts. A token may send it.
## [br][param item]: An item.
## [br][param count]: How many.
func sell(item: String, count: int = 1, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "sell", "item": item, "count": count}
	return CofferReceipt.new(await send(command.merged(options)))


## Puts a held item in its slot, in place of what is there. A token may send it.
## [br][param item]: An item with a slot.
func equip(item: String, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "equip", "item": item}
	return CofferReceipt.new(await send(command.merged(options)))


## Takes a held item out of its slot. A token may send it.
## [br][param item]: An item with a slot.
func unequip(item: String, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "unequip", "item": item}
	return CofferReceipt.new(await send(command.merged(options)))


## Pays a game's entry price and opens a run, in place of any open one, which is lost. A token may send it.
## [br][param game]: A game.
## [br][param level]: Which of its levels.
## [br][param boosters]: Currencies and items to spend in the same step.
func start_run(
	game: String,
	level: int = -1,
	boosters: Dictionary = {},
	options: Dictionary = {},
) -> CofferRunProgress:
	var command := {"op": "start_run", "game": game}
	if level != -1:
		command["level"] = level
	if not boosters.is_empty():
		command["boosters"] = boosters
	return CofferRunProgress.new(await send(command.merged(options)))


## Takes a life from the open run, and a heart with it. A token may send it.
func lose_life(options: Dictionary = {}) -> CofferRunProgress:
	var command := {"op": "lose_life"}
	return CofferRunProgress.new(await send(command.merged(options)))


## Turns a score into rewards, and keeps the best. A token may send it if the game has both
## [code]max_score[/code] and [code]min_duration[/code].
## [br][param game]: A game.
## [br][param score]: Its fraction is dropped.
## [br][param won]: A game with [code]win[/code], [code]lose[/code] or [code]first_win[/code] needs it. A lost
## run pays nothing.
func finish_run(game: String, score: float, won: Variant = null, options: Dictionary = {}) -> CofferRunResult:
	var command := {"op": "finish_run", "game": game, "score": score}
	if won != null:
		command["won"] = won
	return CofferRunResult.new(await send(command.merged(options)))


## Pays a watched ad's reward. A token may send it if the ad has [code]trust_client = true[/code].
## [br][param ad]: An ad.
func claim_ad(ad: String, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "claim_ad", "ad": ad}
	return CofferReceipt.new(await send(command.merged(options)))


## Pays a loot table's price and rolls it. The player's pets leave their targets. A token may send it.
## [br][param loot]: A loot table.
## [br][param count]: How many rolls.
func open(loot: String, count: int = 1, options: Dictionary = {}) -> CofferOpened:
	var command := {"op": "open", "loot": loot, "count": count}
	return CofferOpened.new(await send(command.merged(options)))


## Reads the player's chances for a loot table's next roll. A token may send it.
## [br][param loot]: A loot table.
## [br][param count]: As for [code]open[/code]. The chances are those of the first roll.
func odds(loot: String, count: int = 1, options: Dictionary = {}) -> CofferChances:
	var command := {"op": "odds", "loot": loot, "count": count}
	return CofferChances.new(await send(command.merged(options)))


## Gives up pets of one kind for a chance at one of the next variant. A preview shows the chance. A token may
## send it.
## [br][param pets]: The pets' numbers.
func merge(pets: PackedInt64Array, options: Dictionary = {}) -> CofferMerged:
	var command := {"op": "merge", "pets": pets}
	return CofferMerged.new(await send(command.merged(options)))


## Puts a pet in a free slot. A token may send it.
## [br][param pet]: The pet's number.
func equip_pet(pet: int, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "equip_pet", "pet": pet}
	return CofferReceipt.new(await send(command.merged(options)))


## Takes a pet out of its slot. A token may send it.
## [br][param pet]: The pet's number.
func unequip_pet(pet: int, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "unequip_pet", "pet": pet}
	return CofferReceipt.new(await send(command.merged(options)))


## Fills the slots with the strongest pets. A token may send it.
func equip_best(options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "equip_best"}
	return CofferReceipt.new(await send(command.merged(options)))


## Protects a pet from merging and deleting, or ends that. A token may send it.
## [br][param pet]: The pet's number.
## [br][param locked]: False unlocks it.
func lock_pet(pet: int, locked: bool = true, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "lock_pet", "pet": pet, "locked": locked}
	return CofferReceipt.new(await send(command.merged(options)))


## Removes pets for good. A token may send it.
## [br][param pets]: The pets' numbers.
func delete_pets(pets: PackedInt64Array, options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "delete_pets", "pets": pets}
	return CofferReceipt.new(await send(command.merged(options)))


## Reads which species and variants the player has ever held. A token may send it.
func index(options: Dictionary = {}) -> CofferPetIndex:
	var command := {"op": "index"}
	return CofferPetIndex.new(await send(command.merged(options)))


## Lays out a fresh copy of every zone. A preview returns the points and opens nothing. A token may not send
## it.
## [br][param world]: The world's name.
## [br][param zones]: By zone: its [code]center[/code] and [code]size[/code] in the scene.
## [br][param machines]: By machine: its position in the scene.
## [br][param stages]: By type of breakable: how many models it has.
## [br][param heights]: The ground at each of the points; null for the zone's height.
func open_world(
	world: String,
	zones: Dictionary = {},
	machines: Dictionary = {},
	stages: Dictionary = {},
	heights: Array = [],
	options: Dictionary = {},
) -> CofferWorldOpened:
	var command := {"op": "open_world", "world": world}
	if not zones.is_empty():
		command["zones"] = zones
	if not machines.is_empty():
		command["machines"] = machines
	if not stages.is_empty():
		command["stages"] = stages
	if not heights.is_empty():
		command["heights"] = heights
	return CofferWorldOpened.new(await send(command.merged(options)))


## Ends a world. Damage to what is not broken pays nothing. A token may not send it.
## [br][param world]: The world's name.
func close_world(world: String, options: Dictionary = {}) -> CofferAdvanced:
	var command := {"op": "close_world", "world": world}
	return CofferAdvanced.new(await send(command.merged(options)))


## Enters a world, and leaves the last one. A token may send it.
## [br][param world]: The world's name.
## [br][param position]: Where the player is.
func join(world: String, position: Vector3, options: Dictionary = {}) -> CofferPresence:
	var command := {"op": "join", "world": world, "position": position}
	return CofferPresence.new(await send(command.merged(options)))


## Says where the player is now. A token may send it.
## [br][param position]: Where the player is.
func move(position: Vector3, options: Dictionary = {}) -> CofferPresence:
	var command := {"op": "move", "position": position}
	return CofferPresence.new(await send(command.merged(options)))


## Sends more of the squad at a breakable. A token may send it.
## [br][param target]: The breakable's id.
func click(target: int, options: Dictionary = {}) -> CofferPresence:
	var command := {"op": "click", "target": target}
	return CofferPresence.new(await send(command.merged(options)))


## Leaves the world. Damage done still earns its part. A token may send it.
func leave(options: Dictionary = {}) -> CofferPresence:
	var command := {"op": "leave"}
	return CofferPresence.new(await send(command.merged(options)))


## Runs the ticks that are due, and pays for what breaks. Send it each frame. A token may not send it.
## [br][param world]: The world's name.
func advance(world: String, options: Dictionary = {}) -> CofferAdvanced:
	var command := {"op": "advance", "world": world}
	return CofferAdvanced.new(await send(command.merged(options)))


## Reads what a renderer draws. A token may send it if the player is in that world.
## [br][param world]: The world's name.
## [br][param since]: An earlier reply's [code]revision[/code], to get only what has changed.
## [br][param zone]: Lists the breakables of this zone alone.
func world(world: String, since: int = -1, zone: String = "", options: Dictionary = {}) -> CofferWorldView:
	var command := {"op": "world", "world": world}
	if since != -1:
		command["since"] = since
	if not zone.is_empty():
		command["zone"] = zone
	return CofferWorldView.new(await send(command.merged(options)))


## Reads a page of the player's changes, newest first. A token may send it.
## [br][param limit]: The most entries to return.
## [br][param cursor]: The [code]next[/code] of the page before.
func history(limit: int = 50, cursor: int = -1, options: Dictionary = {}) -> CofferStatement:
	var command := {"op": "history", "limit": limit}
	if cursor != -1:
		command["cursor"] = cursor
	return CofferStatement.new(await send(command.merged(options)))


## Reads what has happened to the player since an earlier reply. A token may send it.
## [br][param cursor]: That reply's [code]cursor[/code]. Without it, the reply has a [code]snapshot[/code].
func events(cursor: int = -1, options: Dictionary = {}) -> CofferPlayerNews:
	var command := {"op": "events"}
	if cursor != -1:
		command["cursor"] = cursor
	return CofferPlayerNews.new(await send(command.merged(options)))


## Reads what has happened to a world's breakables since an earlier reply. A token may send it if the player
## is in that world.
## [br][param world]: The world's name.
## [br][param cursor]: That reply's [code]cursor[/code]. Without it, the reply has a [code]snapshot[/code].
func world_events(world: String, cursor: int = -1, options: Dictionary = {}) -> CofferWorldNews:
	var command := {"op": "world_events", "world": world}
	if cursor != -1:
		command["cursor"] = cursor
	return CofferWorldNews.new(await send(command.merged(options)))


## Loses the open run. A token may send it.
func abandon_run(options: Dictionary = {}) -> CofferReceipt:
	var command := {"op": "abandon_run"}
	return CofferReceipt.new(await send(command.merged(options)))


## Pays the open run's next continue, which restores its lives. A token may send it.
func continue_run(options: Dictionary = {}) -> CofferRunProgress:
	var command := {"op": "continue_run"}
	return CofferRunProgress.new(await send(command.merged(options)))


## Reads a page of the levels that the player has played. A token may send it.
## [br][param game]: A game.
## [br][param from]: The lowest level to list.
## [br][param limit]: The most levels to return.
func levels(game: String, from: int = 1, limit: int = 100, options: Dictionary = {}) -> CofferLevelRecords:
	var command := {"op": "levels", "game": game, "from": from, "limit": limit}
	return CofferLevelRecords.new(await send(command.merged(options)))


## Pays today's reward of a streak. A token may send it.
## [br][param streak]: A streak.
func claim_streak(streak: String, options: Dictionary = {}) -> CofferStreakClaimed:
	var command := {"op": "claim_streak", "streak": streak}
	return CofferStreakClaimed.new(await send(command.merged(options)))


## Writes the game's own texts for the player. A token may send it if no key starts with [code]server.[/code].
## [br][param data]: Texts by key; null removes one.
func save_data(data: Dictionary, options: Dictionary = {}) -> CofferOutcome:
	var command := {"op": "save", "data": data}
	return CofferOutcome.new(await send(command.merged(options)))


## Reads the game's own texts for the player. A token may send it.
## [br][param keys]: Which to read; all when absent.
func load_data(keys: PackedStringArray = [], options: Dictionary = {}) -> CofferGameData:
	var command := {"op": "load"}
	if not keys.is_empty():
		command["keys"] = keys
	return CofferGameData.new(await send(command.merged(options)))


## Runs commands that change the player as one step: every one happens, or none. A token may send it if it may
## send each of them.
## [br][param commands]: The commands, without [code]player[/code], [code]id[/code], [code]at[/code] or
## [code]preview[/code].
func all(commands: Array, options: Dictionary = {}) -> CofferAllDone:
	var command := {"op": "all", "commands": commands}
	return CofferAllDone.new(await send(command.merged(options)))


func _announce(event: Dictionary) -> void:
	match event["type"]:
		"balance_changed":
			balance_changed.emit(event["currency"], event["balance"], event["previous"], event["reason"])
		"balance_set":
			balance_set.emit(event["currency"], event["balance"])
		"balance_empty":
			balance_empty.emit(event["currency"])
		"item_changed":
			item_changed.emit(event["item"], event["count"], event["previous"], event["reason"])
		"slot_changed":
			slot_changed.emit(event["slot"], event["item"], event["equipped"])
		"new_best":
			new_best.emit(event["game"], event["best"], event["previous"])
		"trophy_won":
			trophy_won.emit(event["game"], event["trophy"])
		"life_lost":
			life_lost.emit(event["game"], event["lives"], event["lives_lost"])
		"pet_added":
			pet_added.emit(event["id"], event["pet"], event["variant"])
		"pet_removed":
			pet_removed.emit(event["id"], event["pet"], event["variant"])
		"pet_equipped":
			pet_equipped.emit(event["id"], event["pet"], event["variant"], event["equipped"])
		"pet_locked":
			pet_locked.emit(event["id"], event["pet"], event["variant"], event["locked"])
		"pet_discovered":
			pet_discovered.emit(event["pet"], event["variant"])
		"power_changed":
			power_changed.emit(event["power"])
		"stage_changed":
			stage_changed.emit(event["world"], event["breakable"], event["tick"], event["stage"])
		"breakable_broken":
			breakable_broken.emit(
				event["world"],
				event["breakable"],
				event["tick"],
				event["currency"],
				event["payouts"],
				event["clipped"],
			)
		"breakable_respawned":
			breakable_respawned.emit(event["world"], event["breakable"], event["tick"])
		"panel_opened":
			panel_opened.emit(event["machine"], event["panel"], event.get("variant", ""))
		"panel_closed":
			panel_closed.emit(event["machine"], event["panel"], event.get("variant", ""))
		"timers":
			timers.emit(CofferTimers.new(event))
		"run_ended":
			run_ended.emit(event["game"], event["won"], event.get("level", -1))
		"boost_started":
			boost_started.emit(event["boost"], event["ends_in_ms"])
		"boost_ended":
			boost_ended.emit(event["boost"])
		"data_saved":
			data_saved.emit(event["key"])
