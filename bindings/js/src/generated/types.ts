// Written by scripts/reference. To change it, edit the descriptions in src/ and run that.

/** What every command takes. A token's `player` may be left out. */
export interface CommandOptions {
  /** Whom it is for. */
  player?: string;
  /** Makes a retry safe. */
  id?: string;
  /** Milliseconds since 1970, UTC. */
  at?: number;
  /** Answers, and changes nothing. */
  preview?: boolean;
}

export interface CatalogCommand extends CommandOptions {
  op: "catalog";
  /** The most definitions to return; all when absent. */
  limit?: number;
  /** The `next` of the page before. */
  cursor?: number;
}

export interface StateCommand extends CommandOptions {
  op: "state";
}

export interface ShopCommand extends CommandOptions {
  op: "shop";
  /** Which items and offers to list, in this order; all when absent. */
  items?: string[];
  /** The most listings to return; all when absent. */
  limit?: number;
  /** The `next` of the page before. */
  cursor?: number;
}

export interface EnrollCommand extends CommandOptions {
  op: "enroll";
}

export interface GrantCommand extends CommandOptions {
  op: "grant";
  /** Currencies, items, boosts, pets, and loot tables to roll. */
  amounts: Record<string, number>;
  /** Why, for the history and the totals. */
  reason?: string;
  /** Passes every ceiling, for goods that real money has paid for. */
  overfill?: boolean;
}

export interface SpendCommand extends CommandOptions {
  op: "spend";
  /** Currencies and items. */
  amounts: Record<string, number>;
  /** Why, for the history and the totals. */
  reason?: string;
}

export interface SetCommand extends CommandOptions {
  op: "set";
  /** Currencies and items; 0 is allowed. */
  amounts: Record<string, number>;
  /** Why, for the history and the totals. */
  reason?: string;
}

export interface BuyCommand extends CommandOptions {
  op: "buy";
  /** An item or an offer. */
  item: string;
  /** How many. */
  count?: number;
}

export interface SellCommand extends CommandOptions {
  op: "sell";
  /** An item. */
  item: string;
  /** How many. */
  count?: number;
}

export interface EquipCommand extends CommandOptions {
  op: "equip";
  /** An item with a slot. */
  item: string;
}

export interface UnequipCommand extends CommandOptions {
  op: "unequip";
  /** An item with a slot. */
  item: string;
}

export interface StartRunCommand extends CommandOptions {
  op: "start_run";
  /** A game. */
  game: string;
  /** Which of its levels. */
  level?: number;
  /** Currencies and items to spend in the same step. */
  boosters?: Record<string, number>;
}

export interface LoseLifeCommand extends CommandOptions {
  op: "lose_life";
}

export interface FinishRunCommand extends CommandOptions {
  op: "finish_run";
  /** A game. */
  game: string;
  /** Its fraction is dropped. */
  score: number;
  /** A game with `win`, `lose` or `first_win` needs it. A lost run pays nothing. */
  won?: boolean;
}

export interface ClaimAdCommand extends CommandOptions {
  op: "claim_ad";
  /** An ad. */
  ad: string;
}

export interface OpenCommand extends CommandOptions {
  op: "open";
  /** A loot table. */
  loot: string;
  /** How many rolls. */
  count?: number;
}

export interface OddsCommand extends CommandOptions {
  op: "odds";
  /** A loot table. */
  loot: string;
  /** As for `open`. The chances are those of the first roll. */
  count?: number;
}

export interface MergeCommand extends CommandOptions {
  op: "merge";
  /** The pets' numbers. */
  pets: number[];
}

export interface EquipPetCommand extends CommandOptions {
  op: "equip_pet";
  /** The pet's number. */
  pet: number;
}

export interface UnequipPetCommand extends CommandOptions {
  op: "unequip_pet";
  /** The pet's number. */
  pet: number;
}

export interface EquipBestCommand extends CommandOptions {
  op: "equip_best";
}

export interface LockPetCommand extends CommandOptions {
  op: "lock_pet";
  /** The pet's number. */
  pet: number;
  /** False unlocks it. */
  locked?: boolean;
}

export interface DeletePetsCommand extends CommandOptions {
  op: "delete_pets";
  /** The pets' numbers. */
  pets: number[];
}

export interface IndexCommand extends CommandOptions {
  op: "index";
}

export interface OpenWorldCommand extends CommandOptions {
  op: "open_world";
  /** The world's name. */
  world: string;
  /** By zone: its `center` and `size` in the scene. */
  zones?: Record<string, {
    /** Its centre. */
    center?: [number, number, number];
    /** Its extent along x and z. */
    size?: [number, number];
  }>;
  /** By machine: its position in the scene. */
  machines?: Record<string, [number, number, number]>;
  /** By type of breakable: how many models it has. */
  stages?: Record<string, number>;
  /** The ground at each of the points; null for the zone's height. */
  heights?: (number | null)[];
}

export interface CloseWorldCommand extends CommandOptions {
  op: "close_world";
  /** The world's name. */
  world: string;
}

export interface JoinCommand extends CommandOptions {
  op: "join";
  /** The world's name. */
  world: string;
  /** Where the player is. */
  position: [number, number, number];
}

export interface MoveCommand extends CommandOptions {
  op: "move";
  /** Where the player is. */
  position: [number, number, number];
}

export interface ClickCommand extends CommandOptions {
  op: "click";
  /** The breakable's id. */
  target: number;
}

export interface LeaveCommand extends CommandOptions {
  op: "leave";
}

export interface AdvanceCommand extends CommandOptions {
  op: "advance";
  /** The world's name. */
  world: string;
}

export interface WorldCommand extends CommandOptions {
  op: "world";
  /** The world's name. */
  world: string;
  /** An earlier reply's `revision`, to get only what has changed. */
  since?: number;
  /** Lists the breakables of this zone alone. */
  zone?: string;
}

export interface HistoryCommand extends CommandOptions {
  op: "history";
  /** The most entries to return. */
  limit?: number;
  /** The `next` of the page before. */
  cursor?: number;
}

export interface EventsCommand extends CommandOptions {
  op: "events";
  /** That reply's `cursor`. Without it, the reply has a `snapshot`. */
  cursor?: number;
}

export interface WorldEventsCommand extends CommandOptions {
  op: "world_events";
  /** The world's name. */
  world: string;
  /** That reply's `cursor`. Without it, the reply has a `snapshot`. */
  cursor?: number;
}

export interface AbandonRunCommand extends CommandOptions {
  op: "abandon_run";
}

export interface ContinueRunCommand extends CommandOptions {
  op: "continue_run";
}

export interface LevelsCommand extends CommandOptions {
  op: "levels";
  /** A game. */
  game: string;
  /** The lowest level to list. */
  from?: number;
  /** The most levels to return. */
  limit?: number;
}

export interface ClaimStreakCommand extends CommandOptions {
  op: "claim_streak";
  /** A streak. */
  streak: string;
}

export interface SaveCommand extends CommandOptions {
  op: "save";
  /** Texts by key; null removes one. */
  data: Record<string, string | null>;
}

export interface LoadCommand extends CommandOptions {
  op: "load";
  /** Which to read; all when absent. */
  keys?: string[];
}

export interface AllCommand extends CommandOptions {
  op: "all";
  /** The commands, without `player`, `id`, `at` or `preview`. */
  commands: Command[];
}

export type Command =
  | CatalogCommand
  | StateCommand
  | ShopCommand
  | EnrollCommand
  | GrantCommand
  | SpendCommand
  | SetCommand
  | BuyCommand
  | SellCommand
  | EquipCommand
  | UnequipCommand
  | StartRunCommand
  | LoseLifeCommand
  | FinishRunCommand
  | ClaimAdCommand
  | OpenCommand
  | OddsCommand
  | MergeCommand
  | EquipPetCommand
  | UnequipPetCommand
  | EquipBestCommand
  | LockPetCommand
  | DeletePetsCommand
  | IndexCommand
  | OpenWorldCommand
  | CloseWorldCommand
  | JoinCommand
  | MoveCommand
  | ClickCommand
  | LeaveCommand
  | AdvanceCommand
  | WorldCommand
  | HistoryCommand
  | EventsCommand
  | WorldEventsCommand
  | AbandonRunCommand
  | ContinueRunCommand
  | LevelsCommand
  | ClaimStreakCommand
  | SaveCommand
  | LoadCommand
  | AllCommand;

/** Each command's reply when it succeeds. */
export interface Replies {
  catalog: Definitions;
  state: PlayerState;
  shop: Listings;
  enroll: Receipt;
  grant: Receipt;
  spend: Receipt;
  set: Receipt;
  buy: Receipt;
  sell: Receipt;
  equip: Receipt;
  unequip: Receipt;
  start_run: RunProgress;
  lose_life: RunProgress;
  finish_run: RunResult;
  claim_ad: Receipt;
  open: Opened;
  odds: Chances;
  merge: Merged;
  equip_pet: Receipt;
  unequip_pet: Receipt;
  equip_best: Receipt;
  lock_pet: Receipt;
  delete_pets: Receipt;
  index: PetIndex;
  open_world: WorldOpened;
  close_world: Advanced;
  join: Presence;
  move: Presence;
  click: Presence;
  leave: Presence;
  advance: Advanced;
  world: WorldView;
  history: Statement;
  events: PlayerNews;
  world_events: WorldNews;
  abandon_run: Receipt;
  continue_run: RunProgress;
  levels: LevelRecords;
  claim_streak: StreakClaimed;
  save: Outcome;
  load: GameData;
  all: AllDone;
}

export type ErrorCode =
  | "bad_request"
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
  | "internal";

export interface Definitions {
  ok: true;
  name: string;
  description: string;
  meta: Record<string, unknown>;
  ad_guard_ms: number;
  currencies: CurrencyDefinition[];
  items: ItemDefinition[];
  offers: OfferDefinition[];
  games: GameDefinition[];
  ads: AdDefinition[];
  loot: LootDefinition[];
  pets: PetDefinition[];
  variants: Record<string, number>;
  merge: number;
  breakables: BreakableDefinition[];
  zones: ZoneDefinition[];
  machines: MachineDefinition[];
  boosts: BoostDefinition[];
  streaks: StreakDefinition[];
  next?: number;
}

export interface PlayerState {
  ok: true;
  regen: Record<string, RegenTimer>;
  ads: Record<string, Cooldown>;
  loot: Record<string, Cooldown>;
  paused_for_ms: number;
  offers: Record<string, Cooldown>;
  boosts: Record<string, BoostTimer>;
  streaks: Record<string, StreakTimer>;
  balances: Record<string, number>;
  display: Record<string, string>;
  items: Record<string, number>;
  equipped: Record<string, string>;
  best: Record<string, number>;
  trophies: Record<string, string>;
  run?: Run;
  lives: Record<string, number>;
  power: number;
  pets: Pet[];
  pet_slots: number;
  backpack: number;
  levels: Record<string, number>;
  locked: Locks;
}

export interface Listings {
  ok: true;
  listings: Listing[];
  next?: number;
}

export interface Receipt {
  ok: true;
  events: GameEvent[];
  paid: Record<string, number>;
  earned: Record<string, number>;
  clipped: Record<string, number>;
  replayed?: true;
}

export interface RunProgress {
  ok: true;
  events: GameEvent[];
  paid: Record<string, number>;
  earned: Record<string, number>;
  clipped: Record<string, number>;
  run: Run;
  replayed?: true;
}

export interface RunResult {
  ok: true;
  events: GameEvent[];
  paid: Record<string, number>;
  earned: Record<string, number>;
  clipped: Record<string, number>;
  score: number;
  best: number;
  new_best: boolean;
  trophy?: string;
  won?: boolean;
  level_best?: number;
  first_win?: boolean;
  replayed?: true;
}

export interface Opened {
  ok: true;
  events: GameEvent[];
  paid: Record<string, number>;
  earned: Record<string, number>;
  clipped: Record<string, number>;
  rolls: Roll[];
  replayed?: true;
}

export interface Chances {
  ok: true;
  rows: OddsRow[];
  luck: number;
  pity_in?: number;
}

export interface Merged {
  ok: true;
  events: GameEvent[];
  paid: Record<string, number>;
  earned: Record<string, number>;
  clipped: Record<string, number>;
  percent: number;
  success?: boolean;
  replayed?: true;
}

export interface PetIndex {
  ok: true;
  entries: IndexEntry[];
  found: number;
  slots: number;
  next_tier?: number;
}

export interface WorldOpened {
  ok: true;
  events: GameEvent[];
  points: [number, number, number][];
  replayed?: true;
}

export interface Advanced {
  ok: true;
  events: GameEvent[];
  tick: number;
  replayed?: true;
}

export interface Presence {
  ok: true;
  events: GameEvent[];
  shares: Record<string, number>;
  replayed?: true;
}

export interface WorldView {
  ok: true;
  tick: number;
  revision: number;
  breakables: BreakableView[];
  players?: MemberView[];
  machines: Record<string, [number, number, number]>;
}

export interface Statement {
  ok: true;
  entries: StatementEntry[];
  next?: number;
}

export interface PlayerNews {
  ok: true;
  events: GameEvent[];
  cursor: number;
  snapshot?: PlayerState;
  world?: string;
}

export interface WorldNews {
  ok: true;
  events: GameEvent[];
  cursor: number;
  snapshot?: WorldView;
}

export interface LevelRecords {
  ok: true;
  levels: LevelRecord[];
  next?: number;
}

export interface StreakClaimed {
  ok: true;
  events: GameEvent[];
  paid: Record<string, number>;
  earned: Record<string, number>;
  clipped: Record<string, number>;
  days: number;
  replayed?: true;
}

export interface Outcome {
  ok: true;
  events: GameEvent[];
  replayed?: true;
}

export interface GameData {
  ok: true;
  data: Record<string, string>;
}

export interface AllDone {
  ok: true;
  events: GameEvent[];
  replies: (Receipt | RunProgress | RunResult | Opened | Merged | WorldOpened | Presence | Advanced | StreakClaimed | Outcome | AllDone)[];
  replayed?: true;
}

export interface CommandRefusal {
  ok: false;
  error: ErrorCode;
  message: string;
  missing?: Record<string, number>;
  retry_in_ms?: number;
  needs?: Need[];
}

export interface CurrencyDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  start: number;
  max?: number;
  regen?: RegenDefinition;
}

export interface ItemDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  slot?: string;
  max?: number;
  price?: Record<string, number>;
  sell?: Record<string, number>;
  luck: number;
  pet_slots: number;
  backpack: number;
  needs: Need[];
}

export interface OfferDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  price?: Record<string, number>;
  gives: Record<string, number>;
  limit?: number;
  cooldown_ms: number;
  daily_limit?: number;
  weekly_limit?: number;
  from?: number;
  until?: number;
  refill?: string;
  needs: Need[];
}

export interface GameDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  pays: Record<string, number>;
  trophies: Record<string, number>;
  price: Record<string, number>;
  lives?: LivesDefinition;
  max_score?: number;
  min_duration_ms: number;
  needs_start: boolean;
  win: Record<string, number>;
  lose: Record<string, number>;
  first_win: Record<string, number>;
  pays_improvement: Record<string, number>;
  continues: Record<string, number>[];
  max_level?: number;
  needs: Need[];
}

export interface AdDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  gives: Record<string, number>;
  cooldown_ms: number;
  trust_client: boolean;
  daily_limit?: number;
  weekly_limit?: number;
}

export interface LootDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  price?: Record<string, number>;
  cooldown_ms: number;
  max_count: number;
  pity?: number;
  needs: Need[];
}

export interface PetDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  power: number;
}

export interface BreakableDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  hp: number;
  reward: number;
  currency: string;
  respawn_ms: number;
  hit_interval_ms: number;
  ring_radius: number;
  max_range?: number;
  stages: number;
}

export interface ZoneDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  center: [number, number, number];
  size: [number, number];
  needs: Need[];
}

export interface MachineDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  panel: string;
  position: [number, number, number];
  range: number;
  variant?: string;
}

export interface BoostDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  duration_ms: number;
  unlimited?: string;
  earn: Record<string, number>;
  regen: Record<string, number>;
  luck: number;
  power: number;
}

export interface StreakDefinition {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  id: string;
  rewards: Record<string, number>[];
  grace: number;
  repeat: boolean;
}

export interface RegenTimer {
  next_in_ms: number;
  full_in_ms: number;
}

export interface Cooldown {
  ready_in_ms: number;
}

export interface BoostTimer {
  ends_in_ms: number;
}

export interface StreakTimer {
  days: number;
  gives: Record<string, number>;
  ready_in_ms: number;
  lost_in_ms: number;
}

export interface Run {
  game: string;
  lives: number;
  lives_lost: number;
  level?: number;
  continue_price?: Record<string, number>;
}

export interface Pet {
  id: number;
  pet: string;
  variant: string;
  power: number;
  equipped: boolean;
  locked: boolean;
}

export interface Locks {
  games: Record<string, Need[]>;
  loot: Record<string, Need[]>;
  zones: Record<string, Need[]>;
}

export interface Listing {
  name: string;
  description: string;
  meta: Record<string, unknown>;
  item: string;
  action: "buy" | "save_up" | "equip" | "equipped" | "sold_out" | "wait" | "locked";
  price: Record<string, number>;
  gives: Record<string, number>;
  missing: Record<string, number>;
  owned: number;
  slot?: string;
  refusal?: string;
  full_price?: Record<string, number>;
  left?: number;
  ready_in_ms?: number;
  ends_in_ms?: number;
  needs?: Need[];
}

export type GameEvent =
  | BalanceChanged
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
  | DataSaved;

export interface Roll {
  gives: Record<string, number>;
}

export interface OddsRow {
  gives: Record<string, number>;
  percent: number;
}

export interface IndexEntry {
  pet: string;
  variant: string;
  found: boolean;
}

export interface BreakableView {
  id: number;
  type: string;
  zone: string;
  position: [number, number, number];
  alive: boolean;
  hp: number;
  full_hp: number;
  stage: number;
  stages: number;
  fraction: number;
  color: string;
  hit_interval_ms: number;
  respawn_in_ms: number;
  pets: RingPlace[];
}

export interface MemberView {
  player: string;
  position: [number, number, number];
  power: number;
  shares: Record<string, number>;
  machine?: string;
}

export interface StatementEntry {
  sequence: number;
  at: number;
  op: string;
  reason: string;
  id?: string;
  movements: Movement[];
}

export interface LevelRecord {
  level: number;
  won: boolean;
  best: number;
  lives_lost: number;
}

export interface Need {
  kind: "holding" | "trophy" | "level";
  id: string;
  count: number;
  trophy?: string;
}

export interface RegenDefinition {
  every_ms: number;
  amount: number;
  until: number;
}

export interface LivesDefinition {
  currency: string;
  per_run: number;
}

export interface BalanceChanged {
  type: "balance_changed";
  player: string;
  currency: string;
  balance: number;
  previous: number;
  reason: string;
}

export interface BalanceSet {
  type: "balance_set";
  player: string;
  currency: string;
  balance: number;
}

export interface BalanceEmpty {
  type: "balance_empty";
  player: string;
  currency: string;
}

export interface ItemChanged {
  type: "item_changed";
  player: string;
  item: string;
  count: number;
  previous: number;
  reason: string;
}

export interface SlotChanged {
  type: "slot_changed";
  player: string;
  slot: string;
  item: string;
  equipped: boolean;
}

export interface NewBest {
  type: "new_best";
  player: string;
  game: string;
  best: number;
  previous: number;
}

export interface TrophyWon {
  type: "trophy_won";
  player: string;
  game: string;
  trophy: string;
}

export interface LifeLost {
  type: "life_lost";
  player: string;
  game: string;
  lives: number;
  lives_lost: number;
}

export interface PetAdded {
  type: "pet_added";
  player: string;
  id: number;
  pet: string;
  variant: string;
}

export interface PetRemoved {
  type: "pet_removed";
  player: string;
  id: number;
  pet: string;
  variant: string;
}

export interface PetEquipped {
  type: "pet_equipped";
  player: string;
  id: number;
  pet: string;
  variant: string;
  equipped: boolean;
}

export interface PetLocked {
  type: "pet_locked";
  player: string;
  id: number;
  pet: string;
  variant: string;
  locked: boolean;
}

export interface PetDiscovered {
  type: "pet_discovered";
  player: string;
  pet: string;
  variant: string;
}

export interface PowerChanged {
  type: "power_changed";
  player: string;
  power: number;
}

export interface StageChanged {
  type: "stage_changed";
  world: string;
  breakable: number;
  tick: number;
  stage: number;
}

export interface BreakableBroken {
  type: "breakable_broken";
  world: string;
  breakable: number;
  tick: number;
  currency: string;
  payouts: Record<string, number>;
  clipped: Record<string, number>;
}

export interface BreakableRespawned {
  type: "breakable_respawned";
  world: string;
  breakable: number;
  tick: number;
}

export interface PanelOpened {
  type: "panel_opened";
  player: string;
  machine: string;
  panel: string;
  variant?: string;
}

export interface PanelClosed {
  type: "panel_closed";
  player: string;
  machine: string;
  panel: string;
  variant?: string;
}

export interface Timers {
  type: "timers";
  regen: Record<string, RegenTimer>;
  ads: Record<string, Cooldown>;
  loot: Record<string, Cooldown>;
  paused_for_ms: number;
  offers: Record<string, Cooldown>;
  boosts: Record<string, BoostTimer>;
  streaks: Record<string, StreakTimer>;
  player: string;
}

export interface RunEnded {
  type: "run_ended";
  player: string;
  game: string;
  won: boolean;
  level?: number;
}

export interface BoostStarted {
  type: "boost_started";
  player: string;
  boost: string;
  ends_in_ms: number;
}

export interface BoostEnded {
  type: "boost_ended";
  player: string;
  boost: string;
}

export interface DataSaved {
  type: "data_saved";
  player: string;
  key: string;
}

export interface RingPlace {
  player: string;
  id: number;
  pet: string;
  variant: string;
  position: [number, number, number];
  leap_in_ms: number;
}

export interface Movement {
  id: string;
  change: number;
  balance?: number;
  reason: string;
}
