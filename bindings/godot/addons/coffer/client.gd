class_name CofferClient
extends CofferCommands
## One player's economy, in a save file or on a server.
##
## Each command is a method of [CofferCommands] to await, and each event is one of its signals. Commands run
## in the order given, and may be sent while the client is still starting.

## The player's balances are known. Online it comes again after each lost connection, and events may have been
## missed: read [method CofferCommands.state] here.
signal started
## The server cannot be reached, at the start or later. Commands wait, and the client tries again by itself.
## It comes once for each outage.
signal interrupted
## The client cannot start or go on. Every command is refused with this [param reason] until it is started anew.
signal failed(reason: CofferReply)
## Any event, before its own signal.
signal event_received(event: Dictionary)
signal _polled

const Backend := preload("internal/backend.gd")
const Guest := preload("internal/guest.gd")
const Local := preload("internal/local.gd")
const Online := preload("internal/online.gd")
const Request := preload("internal/request.gd")

## A lost connection takes the player out of their world, so a retry of these must run again: an id would only
## bring back the first reply. Running twice, they leave the player where once would.
const _PLACINGS: Array[Variant] = ["join", "move", "leave"]

## How long a command is retried while the server is away or busy.
var patience_seconds := 30.0
## Whether [signal started] has come, with no interruption since.
var is_started := false
## The player's name. Online it is empty until [signal started].
var player: String:
	get:
		return _backends[-1].player
## Whether commands go to a server.
var is_online: bool:
	get:
		return _backends[-1] is Online
## Each currency's balance, as the events have told it.
var balances: Dictionary[String, int] = {}
## The latest of [signal CofferCommands.timers], or null.
var last_timers: CofferTimers
## When that came, as [method Time.get_ticks_msec] counts.
var last_timers_at_ms := 0

# Commands go to the last. Only the first runs, so one has closed its save before the next opens it.
var _backends: Array[Backend] = [Backend.new()]
var _guest := Guest.new()
var _has_focus := true
var _id_prefix := Crypto.new().generate_random_bytes(9).hex_encode()
var _ids_given := 0


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS  # A shop is often in the pause menu.
	add_child(_guest)
	timers.connect(_keep_timers)
	_on_created()


func _process(_delta: float) -> void:
	while _backends.size() > 1 and _backends[0].try_to_close():
		_retire()
	_backends[0].poll()
	_polled.emit()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_APPLICATION_FOCUS_OUT:
			_has_focus = what == NOTIFICATION_APPLICATION_FOCUS_IN
			_backends[0].set_focus(_has_focus)
		NOTIFICATION_APPLICATION_PAUSED:
			# A phone may end the app without another frame. Other nodes save on this notice too, and hear it later.
			_backends[0].flush()
			_backends[0].is_suspended = true
		NOTIFICATION_APPLICATION_RESUMED:
			_backends[0].is_suspended = false
		NOTIFICATION_PREDELETE:
			_finish()


## The autoload, for scripts that must also parse while the plugin is off.
static func of(node: Node) -> CofferClient:
	return node.get_node("/root/Coffer")


## Shortens an amount for a HUD: 1250 is "1.2K".
static func compact(amount: int) -> String:
	return CofferNative.new().compact(amount)


## Runs the [param economy] file in the game, and keeps the players in [param save]. The save ":memory:" keeps
## nothing. [param settings] may hold a [code]seed[/code] for tests.
func start_local(economy: String, save: String, player_name := "player", settings := {}) -> void:
	_enqueue(Local.new(economy, save, player_name, settings))


## Plays on a server that runs with [code]--guests[/code]. The player lasts as long as [param secret_file].
func start_as_guest(url: String, secret_file := "user://coffer_guest.txt") -> void:
	start_online(url, _guest.fetch_token.bind(url, secret_file))


## Plays on a server. [param fetch_token] is awaited whenever a token is due. It asks your own backend, and
## returns the Dictionary that [code]POST /v1/sessions[/code] gave that. Without a token it is asked again,
## unless the Dictionary is a lasting refusal of Coffer's.
func start_online(url: String, fetch_token: Callable) -> void:
	_enqueue(Online.new(url, fetch_token))


## Answers what was sent, then closes the save or the connection.
func stop() -> void:
	var stopped := Backend.new()
	_enqueue(stopped)
	await stopped.took_over


## Sends any command, and returns its reply as it came. It adds the player, and an id to a change.
func send(command: Dictionary) -> Dictionary:
	var backend := _backends[-1]
	var whole := command.duplicate()
	if not whole.has("player") and backend is Local and not backend.player.is_empty():
		whole["player"] = backend.player
	if whole.get("op") in CHANGES and whole.get("op") not in _PLACINGS and whole.get("id") == null:
		_ids_given += 1
		whole["id"] = "%s-%d" % [_id_prefix, _ids_given]
	var request := Request.new(whole, Time.get_ticks_msec() + roundi(patience_seconds * 1000))
	backend.submit(request)
	if request.reply.is_empty():
		await request.answered
	else:
		await _polled  # A game that asks in a loop must not freeze on a refusal.
	return request.reply


## For the autoload. With an _init of its own, Godot 4.6's editor reports leaked scripts as it quits.
func _on_created() -> void:
	pass


func _enqueue(backend: Backend) -> void:
	is_started = false
	backend.heard.connect(_hear)
	backend.started.connect(_on_started)
	backend.interrupted.connect(_on_interrupted)
	backend.failed.connect(_on_failed)
	_backends.append(backend)


func _retire() -> void:
	_backends.remove_at(0)
	balances.clear()
	last_timers = null
	_backends[0].set_focus(_has_focus)
	_backends[0].took_over.emit()


func _finish() -> void:
	for backend in _backends:
		backend.set_block_signals(true)
		backend.finish()
	_polled.emit()


func _hear(event: Dictionary) -> void:
	if event["type"] == "balance_set" or event["type"] == "balance_changed":
		balances[event["currency"]] = event["balance"]
	event_received.emit(event)
	_announce(event)


func _keep_timers(latest: CofferTimers) -> void:
	last_timers = latest
	last_timers_at_ms = Time.get_ticks_msec()


func _on_started() -> void:
	if _backends.size() == 1:
		is_started = true
		started.emit()


func _on_interrupted() -> void:
	is_started = false
	interrupted.emit()


func _on_failed(refusal: Dictionary) -> void:
	is_started = false
	if not failed.has_connections():
		push_error("Coffer: %s" % refusal["message"])
	failed.emit(CofferReply.new(refusal))
