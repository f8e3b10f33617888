-- Written by scripts/reference. To change it, edit the descriptions in src/ and run that.

--- A player, their User, or their UserId.
export type Who = Player | User | number | string

--- The type of `Coffer.null`.
export type Null = { isNull: true }

--- Any command, with its `op`.
export type Command = { [string]: any }

export type CatalogCommand = {
	--- The most definitions to return; all when absent.
	limit: number?,
	--- The `next` of the page before.
	cursor: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type StateCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type ShopCommand = {
	--- Which items and offers to list, in this order; all when absent.
	items: { string }?,
	--- The most listings to return; all when absent.
	limit: number?,
	--- The `next` of the page before.
	cursor: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type EnrollCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type GrantCommand = {
	--- Currencies, items, boosts, pets, and loot tables to roll.
	amounts: { [string]: number },
	--- Why, for the history and the totals.
	reason: string?,
	--- Passes every ceiling, for goods that real money has paid for.
	overfill: boolean?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type SpendCommand = {
	--- Currencies and items.
	amounts: { [string]: number },
	--- Why, for the history and the totals.
	reason: string?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type SetCommand = {
	--- Currencies and items; 0 is allowed.
	amounts: { [string]: number },
	--- Why, for the history and the totals.
	reason: string?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type BuyCommand = {
	--- An item or an offer.
	item: string,
	--- How many.
	count: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type SellCommand = {
	--- An item.
	item: string,
	--- How many.
	count: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type EquipCommand = {
	--- An item with a slot.
	item: string,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type UnequipCommand = {
	--- An item with a slot.
	item: string,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type StartRunCommand = {
	--- A game.
	game: string,
	--- Which of its levels.
	level: number?,
	--- Currencies and items to spend in the same step.
	boosters: { [string]: number }?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type LoseLifeCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type FinishRunCommand = {
	--- A game.
	game: string,
	--- Its fraction is dropped.
	score: number,
	--- A game with `win`, `lose` or `first_win` needs it. A lost run pays nothing.
	won: boolean?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type ClaimAdCommand = {
	--- An ad.
	ad: string,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type OpenCommand = {
	--- A loot table.
	loot: string,
	--- How many rolls.
	count: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type OddsCommand = {
	--- A loot table.
	loot: string,
	--- As for `open`. The chances are those of the first roll.
	count: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type MergeCommand = {
	--- The pets' numbers.
	pets: { number },
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type EquipPetCommand = {
	--- The pet's number.
	pet: number,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type UnequipPetCommand = {
	--- The pet's number.
	pet: number,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type EquipBestCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type LockPetCommand = {
	--- The pet's number.
	pet: number,
	--- False unlocks it.
	locked: boolean?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type DeletePetsCommand = {
	--- The pets' numbers.
	pets: { number },
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type IndexCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type OpenWorldCommand = {
	--- The world's name.
	world: string,
	--- By zone: its `center` and `size` in the scene.
	zones: ({ [string]: {
		--- Its centre.
		center: (Vector3 | { number })?,
		--- Its extent along x and z.
		size: { number }?,
	} })?,
	--- By machine: its position in the scene.
	machines: ({ [string]: Vector3 | { number } })?,
	--- By type of breakable: how many models it has.
	stages: { [string]: number }?,
	--- The ground at each of the points; null for the zone's height.
	heights: ({ number | Null })?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type CloseWorldCommand = {
	--- The world's name.
	world: string,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type JoinCommand = {
	--- The world's name.
	world: string,
	--- Where the player is.
	position: Vector3 | { number },
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type MoveCommand = {
	--- Where the player is.
	position: Vector3 | { number },
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type ClickCommand = {
	--- The breakable's id.
	target: number,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type LeaveCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type AdvanceCommand = {
	--- The world's name.
	world: string,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type WorldCommand = {
	--- The world's name.
	world: string,
	--- An earlier reply's `revision`, to get only what has changed.
	since: number?,
	--- Lists the breakables of this zone alone.
	zone: string?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type HistoryCommand = {
	--- The most entries to return.
	limit: number?,
	--- The `next` of the page before.
	cursor: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type EventsCommand = {
	--- That reply's `cursor`. Without it, the reply has a `snapshot`.
	cursor: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type WorldEventsCommand = {
	--- The world's name.
	world: string,
	--- That reply's `cursor`. Without it, the reply has a `snapshot`.
	cursor: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type AbandonRunCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type ContinueRunCommand = {
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type LevelsCommand = {
	--- A game.
	game: string,
	--- The lowest level to list.
	from: number?,
	--- The most levels to return.
	limit: number?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type ClaimStreakCommand = {
	--- A streak.
	streak: string,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type SaveCommand = {
	--- Texts by key; null removes one.
	data: { [string]: string | Null },
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type LoadCommand = {
	--- Which to read; all when absent.
	keys: { string }?,
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type AllCommand = {
	--- The commands, without `player`, `id`, `at` or `preview`.
	commands: { Command },
	--- Makes a retry safe.
	id: string?,
	--- Answers, and changes nothing.
	preview: boolean?,
}

export type ErrorCode =
	"bad_request"
	| "forbidden"
	| "id_conflict"
	| "unknown_id"
	| "not_for_sale"
	| "already_owned"
	| "sold_out"
	| "not_owned"
	| "no_run"
	| "implausible_score"
	| "bad_merge"
	| "locked"
	| "already_open"
	| "not_in_world"
	| "not_alive"
	| "out_of_range"
	| "full"
	| "cooldown"
	| "insufficient_funds"
	| "outcome_unknown"
	| "storage_failed"
	| "bad_economy"
	| "internal"
	| "unreachable"
	| "unavailable"
	| "unauthorized"
	| "not_found"
	| "too_large"

export type Definitions = {
	ok: true,
	name: string,
	description: string,
	meta: { [string]: any },
	ad_guard_ms: number,
	currencies: { CurrencyDefinition },
	items: { ItemDefinition },
	offers: { OfferDefinition },
	games: { GameDefinition },
	ads: { AdDefinition },
	loot: { LootDefinition },
	pets: { PetDefinition },
	variants: { [string]: number },
	merge: number,
	breakables: { BreakableDefinition },
	zones: { ZoneDefinition },
	machines: { MachineDefinition },
	boosts: { BoostDefinition },
	streaks: { StreakDefinition },
	next: number?,
}

export type PlayerState = {
	ok: true,
	regen: { [string]: RegenTimer },
	ads: { [string]: Cooldown },
	loot: { [string]: Cooldown },
	paused_for_ms: number,
	offers: { [string]: Cooldown },
	boosts: { [string]: BoostTimer },
	streaks: { [string]: StreakTimer },
	balances: { [string]: number },
	display: { [string]: string },
	items: { [string]: number },
	equipped: { [string]: string },
	best: { [string]: number },
	trophies: { [string]: string },
	run: Run?,
	lives: { [string]: number },
	power: number,
	pets: { Pet },
	pet_slots: number,
	backpack: number,
	levels: { [string]: number },
	locked: Locks,
}

export type Listings = {
	ok: true,
	listings: { Listing },
	next: number?,
}

export type Receipt = {
	ok: true,
	events: { Event },
	paid: { [string]: number },
	earned: { [string]: number },
	clipped: { [string]: number },
	replayed: true?,
}

export type RunProgress = {
	ok: true,
	events: { Event },
	paid: { [string]: number },
	earned: { [string]: number },
	clipped: { [string]: number },
	run: Run,
	replayed: true?,
}

export type RunResult = {
	ok: true,
	events: { Event },
	paid: { [string]: number },
	earned: { [string]: number },
	clipped: { [string]: number },
	score: number,
	best: number,
	new_best: boolean,
	trophy: string?,
	won: boolean?,
	level_best: number?,
	first_win: boolean?,
	replayed: true?,
}

export type Opened = {
	ok: true,
	events: { Event },
	paid: { [string]: number },
	earned: { [string]: number },
	clipped: { [string]: number },
	rolls: { Roll },
	replayed: true?,
}

export type Chances = {
	ok: true,
	rows: { OddsRow },
	luck: number,
	pity_in: number?,
}

export type Merged = {
	ok: true,
	events: { Event },
	paid: { [string]: number },
	earned: { [string]: number },
	clipped: { [string]: number },
	percent: number,
	success: boolean?,
	replayed: true?,
}

export type PetIndex = {
	ok: true,
	entries: { IndexEntry },
	found: number,
	slots: number,
	next_tier: number?,
}

export type WorldOpened = {
	ok: true,
	events: { Event },
	points: { { number } },
	replayed: true?,
}

export type Advanced = {
	ok: true,
	events: { Event },
	tick: number,
	replayed: true?,
}

export type Presence = {
	ok: true,
	events: { Event },
	shares: { [string]: number },
	replayed: true?,
}

export type WorldView = {
	ok: true,
	tick: number,
	revision: number,
	breakables: { BreakableView },
	players: { MemberView }?,
	machines: { [string]: { number } },
}

export type Statement = {
	ok: true,
	entries: { StatementEntry },
	next: number?,
}

export type PlayerNews = {
	ok: true,
	events: { Event },
	cursor: number,
	snapshot: PlayerState?,
	world: string?,
}

export type WorldNews = {
	ok: true,
	events: { Event },
	cursor: number,
	snapshot: WorldView?,
}

export type LevelRecords = {
	ok: true,
	levels: { LevelRecord },
	next: number?,
}

export type StreakClaimed = {
	ok: true,
	events: { Event },
	paid: { [string]: number },
	earned: { [string]: number },
	clipped: { [string]: number },
	days: number,
	replayed: true?,
}

export type Outcome = {
	ok: true,
	events: { Event },
	replayed: true?,
}

export type GameData = {
	ok: true,
	data: { [string]: string },
}

export type AllDone = {
	ok: true,
	events: { Event },
	replies: { Receipt | RunProgress | RunResult | Opened | Merged | WorldOpened | Presence | Advanced | StreakClaimed | Outcome | AllDone },
	replayed: true?,
}

export type Refusal = {
	ok: false,
	error: ErrorCode,
	message: string,
	missing: { [string]: number }?,
	retry_in_ms: number?,
	needs: { Need }?,
	--- When the command may have happened: the id with which to send it again.
	id: string?,
}

export type CurrencyDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	start: number,
	max: number?,
	regen: RegenDefinition?,
}

export type ItemDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	slot: string?,
	max: number?,
	price: { [string]: number }?,
	sell: { [string]: number }?,
	luck: number,
	pet_slots: number,
	backpack: number,
	needs: { Need },
}

export type OfferDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	price: { [string]: number }?,
	gives: { [string]: number },
	limit: number?,
	cooldown_ms: number,
	daily_limit: number?,
	weekly_limit: number?,
	from: number?,
	["until"]: number?,
	refill: string?,
	needs: { Need },
}

export type GameDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	pays: { [string]: number },
	trophies: { [string]: number },
	price: { [string]: number },
	lives: LivesDefinition?,
	max_score: number?,
	min_duration_ms: number,
	needs_start: boolean,
	win: { [string]: number },
	lose: { [string]: number },
	first_win: { [string]: number },
	pays_improvement: { [string]: number },
	continues: { { [string]: number } },
	max_level: number?,
	needs: { Need },
}

export type AdDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	gives: { [string]: number },
	cooldown_ms: number,
	trust_client: boolean,
	daily_limit: number?,
	weekly_limit: number?,
}

export type LootDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	price: { [string]: number }?,
	cooldown_ms: number,
	max_count: number,
	pity: number?,
	needs: { Need },
}

export type PetDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	power: number,
}

export type BreakableDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	hp: number,
	reward: number,
	currency: string,
	respawn_ms: number,
	hit_interval_ms: number,
	ring_radius: number,
	max_range: number?,
	stages: number,
}

export type ZoneDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	center: { number },
	size: { number },
	needs: { Need },
}

export type MachineDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	panel: string,
	position: { number },
	range: number,
	variant: string?,
}

export type BoostDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	duration_ms: number,
	unlimited: string?,
	earn: { [string]: number },
	regen: { [string]: number },
	luck: number,
	power: number,
}

export type StreakDefinition = {
	name: string,
	description: string,
	meta: { [string]: any },
	id: string,
	rewards: { { [string]: number } },
	grace: number,
	["repeat"]: boolean,
}

export type RegenTimer = {
	next_in_ms: number,
	full_in_ms: number,
}

export type Cooldown = {
	ready_in_ms: number,
}

export type BoostTimer = {
	ends_in_ms: number,
}

export type StreakTimer = {
	days: number,
	gives: { [string]: number },
	ready_in_ms: number,
	lost_in_ms: number,
}

export type Run = {
	game: string,
	lives: number,
	lives_lost: number,
	level: number?,
	continue_price: { [string]: number }?,
}

export type Pet = {
	id: number,
	pet: string,
	variant: string,
	power: number,
	equipped: boolean,
	locked: boolean,
}

export type Locks = {
	games: { [string]: { Need } },
	loot: { [string]: { Need } },
	zones: { [string]: { Need } },
}

export type Listing = {
	name: string,
	description: string,
	meta: { [string]: any },
	item: string,
	action: "buy" | "save_up" | "equip" | "equipped" | "sold_out" | "wait" | "locked",
	price: { [string]: number },
	gives: { [string]: number },
	missing: { [string]: number },
	owned: number,
	slot: string?,
	refusal: string?,
	full_price: { [string]: number }?,
	left: number?,
	ready_in_ms: number?,
	ends_in_ms: number?,
	needs: { Need }?,
}

export type Event =
	BalanceChanged
	| BalanceSet
	| BalanceEmpty
	| ItemChanged
	| SlotChanged
	| NewBest
	| TrophyWon
	| LifeLost
	| PetAdded
	| PetRemoved
	| PetEquipped
	| PetLocked
	| PetDiscovered
	| PowerChanged
	| StageChanged
	| BreakableBroken
	| BreakableRespawned
	| PanelOpened
	| PanelClosed
	| Timers
	| RunEnded
	| BoostStarted
	| BoostEnded
	| DataSaved

export type Roll = {
	gives: { [string]: number },
}

export type OddsRow = {
	gives: { [string]: number },
	percent: number,
}

export type IndexEntry = {
	pet: string,
	variant: string,
	found: boolean,
}

export type BreakableView = {
	id: number,
	type: string,
	zone: string,
	position: { number },
	alive: boolean,
	hp: number,
	full_hp: number,
	stage: number,
	stages: number,
	fraction: number,
	color: string,
	hit_interval_ms: number,
	respawn_in_ms: number,
	pets: { RingPlace },
}

export type MemberView = {
	player: string,
	position: { number },
	power: number,
	shares: { [string]: number },
	machine: string?,
}

export type StatementEntry = {
	sequence: number,
	at: number,
	op: string,
	reason: string,
	id: string?,
	movements: { Movement },
}

export type LevelRecord = {
	level: number,
	won: boolean,
	best: number,
	lives_lost: number,
}

export type Need = {
	kind: "holding" | "trophy" | "level",
	id: string,
	count: number,
	trophy: string?,
}

export type RegenDefinition = {
	every_ms: number,
	amount: number,
	["until"]: number,
}

export type LivesDefinition = {
	currency: string,
	per_run: number,
}

export type BalanceChanged = {
	type: "balance_changed",
	player: string,
	currency: string,
	balance: number,
	previous: number,
	reason: string,
}

export type BalanceSet = {
	type: "balance_set",
	player: string,
	currency: string,
	balance: number,
}

export type BalanceEmpty = {
	type: "balance_empty",
	player: string,
	currency: string,
}

export type ItemChanged = {
	type: "item_changed",
	player: string,
	item: string,
	count: number,
	previous: number,
	reason: string,
}

export type SlotChanged = {
	type: "slot_changed",
	player: string,
	slot: string,
	item: string,
	equipped: boolean,
}

export type NewBest = {
	type: "new_best",
	player: string,
	game: string,
	best: number,
	previous: number,
}

export type TrophyWon = {
	type: "trophy_won",
	player: string,
	game: string,
	trophy: string,
}

export type LifeLost = {
	type: "life_lost",
	player: string,
	game: string,
	lives: number,
	lives_lost: number,
}

export type PetAdded = {
	type: "pet_added",
	player: string,
	id: number,
	pet: string,
	variant: string,
}

export type PetRemoved = {
	type: "pet_removed",
	player: string,
	id: number,
	pet: string,
	variant: string,
}

export type PetEquipped = {
	type: "pet_equipped",
	player: string,
	id: number,
	pet: string,
	variant: string,
	equipped: boolean,
}

export type PetLocked = {
	type: "pet_locked",
	player: string,
	id: number,
	pet: string,
	variant: string,
	locked: boolean,
}

export type PetDiscovered = {
	type: "pet_discovered",
	player: string,
	pet: string,
	variant: string,
}

export type PowerChanged = {
	type: "power_changed",
	player: string,
	power: number,
}

export type StageChanged = {
	type: "stage_changed",
	world: string,
	breakable: number,
	tick: number,
	stage: number,
}

export type BreakableBroken = {
	type: "breakable_broken",
	world: string,
	breakable: number,
	tick: number,
	currency: string,
	payouts: { [string]: number },
	clipped: { [string]: number },
}

export type BreakableRespawned = {
	type: "breakable_respawned",
	world: string,
	breakable: number,
	tick: number,
}

export type PanelOpened = {
	type: "panel_opened",
	player: string,
	machine: string,
	panel: string,
	variant: string?,
}

export type PanelClosed = {
	type: "panel_closed",
	player: string,
	machine: string,
	panel: string,
	variant: string?,
}

export type Timers = {
	type: "timers",
	regen: { [string]: RegenTimer },
	ads: { [string]: Cooldown },
	loot: { [string]: Cooldown },
	paused_for_ms: number,
	offers: { [string]: Cooldown },
	boosts: { [string]: BoostTimer },
	streaks: { [string]: StreakTimer },
	player: string,
}

export type RunEnded = {
	type: "run_ended",
	player: string,
	game: string,
	won: boolean,
	level: number?,
}

export type BoostStarted = {
	type: "boost_started",
	player: string,
	boost: string,
	ends_in_ms: number,
}

export type BoostEnded = {
	type: "boost_ended",
	player: string,
	boost: string,
}

export type DataSaved = {
	type: "data_saved",
	player: string,
	key: string,
}

export type RingPlace = {
	player: string,
	id: number,
	pet: string,
	variant: string,
	position: { number },
	leap_in_ms: number,
}

export type Movement = {
	id: string,
	change: number,
	balance: number?,
	reason: string,
}

return {}
