extends "backend.gd"
## A server, over a WebSocket that is opened again whenever it is lost.

const Bearer := preload("bearer.gd")
const Countdowns := preload("countdowns.gd")
const Line := preload("line.gd")
const Outbox := preload("outbox.gd")

const UNAUTHORIZED := 4401
const REPLACED := 4409
## So many new tokens in a row may be refused before the client gives up.
const MOST_REFUSED_TOKENS := 3

var _url: String
var _bearer: Bearer
var _line: Line
var _outbox := Outbox.new()
var _countdowns := Countdowns.new()
var _has_focus := true
# The global dice are the game's, which may have seeded them.
var _dice := RandomNumberGenerator.new()

var _is_interrupted := false
var _setbacks := 0
var _refused_tokens := 0
var _retry_at_ms := 0
var _fetch_at_ms := 0
var _timers_at_ms := 0


func _init(url: String, fetch_token: Callable) -> void:
	_url = url
	_bearer = Bearer.new(fetch_token)
	_bearer.fetched.connect(_on_fetched)
	_failure = {}


func poll() -> void:
	if _line != null:
		var line := _line  # It may end, and must live until it returns.
		line.poll()
	if not _failure.is_empty():
		return
	var now_ms := Time.get_ticks_msec()
	_outbox.expire()
	if _bearer.is_due() and not _bearer.is_fetching() and now_ms >= _fetch_at_ms:
		_sign_in()
	elif _line == null and not _bearer.is_due() and now_ms >= _retry_at_ms:
		_dial()
	elif _line != null and _line.is_greeted:
		if _has_focus and now_ms >= _timers_at_ms:
			_timers_at_ms = now_ms + 1000
			_tell_timers()
		flush()


func set_focus(has_focus: bool) -> void:
	_has_focus = has_focus
	_countdowns.is_stale = true  # The device may have slept.


func flush() -> void:
	if _line == null or not _line.is_free():
		return
	if _line.token != _bearer.token:
		_line.token = _bearer.token
		_line.ask(_json.encode({"token": _bearer.token}), _on_renewed)
	elif not _outbox.requests.is_empty() and Time.get_ticks_msec() >= _retry_at_ms:
		_line.ask(_outbox.take_batch(), _on_answer)


func try_to_close() -> bool:
	if _outbox.requests.is_empty():
		_hang_up()
	return _outbox.requests.is_empty()


func finish() -> void:
	flush()
	_give_up(Request.refusal("unavailable", "the client has been freed"))


func _accept(request: Request) -> void:
	_outbox.add(request)


func _sign_in() -> void:
	if _url.begins_with("http://") or _url.begins_with("https://"):
		_bearer.fetch()
	else:
		_give_up(Request.refusal("bad_request", 'the server "%s" must start with https:// or http://' % _url))


func _on_fetched(refusal: Dictionary) -> void:
	if refusal.is_empty():
		player = _bearer.player
	elif Request.is_passing(refusal) and refusal["error"] != "storage_failed":  # That is the guest's own file.
		_outbox.obstacle = refusal
		_fetch_at_ms = _after_backoff(refusal)
		if _line == null:  # An open line goes on with its old token.
			_interrupt(refusal)
	else:
		_give_up(refusal)


func _dial() -> void:
	_line = Line.new(_url, _bearer.token)
	_line.noticed.connect(_on_notice)
	_line.ended.connect(_on_ended)


func _hang_up() -> void:
	if _line != null:
		_line.close()
		_line = null


func _give_up(refusal: Dictionary) -> void:
	_hang_up()
	_fail(refusal, _outbox.requests)


func _interrupt(cause: Dictionary) -> void:
	if not _is_interrupted:
		_is_interrupted = true
		push_warning("Coffer is offline, and keeps trying: %s" % cause["message"])
		interrupted.emit()


func _on_notice(notice: Dictionary) -> void:
	if notice["type"] == "snapshot":
		_is_interrupted = false
		_setbacks = 0
		_refused_tokens = 0
		_countdowns.take(notice["state"])
		var balances: Dictionary = notice["state"]["balances"]
		for id: String in balances:
			heard.emit({"type": "balance_set", "player": player, "currency": id, "balance": balances[id]})
		started.emit()
	for event: Dictionary in notice.get("events", []):
		_countdowns.is_stale = _countdowns.is_stale or event.has("player")
		heard.emit(event)


func _on_answer(answer: Variant) -> void:
	if _outbox.settle(answer):
		_setbacks = 0
	else:
		_retry_at_ms = _after_backoff(_outbox.obstacle)


## A renewal that is put off lets the old token expire, and the next line signs in with the new one.
func _on_renewed(_answer: Variant) -> void:
	pass


func _on_ended(code: int, reason: String) -> void:
	_hang_up()
	if code == UNAUTHORIZED:
		_bearer.discard()
		_refused_tokens += 1
	if code == REPLACED or _refused_tokens > MOST_REFUSED_TOKENS:
		_give_up(Request.refusal("unauthorized", reason))
		return
	_outbox.take_back(Request.refusal("unreachable", ("%s did not answer. %s" % [_url, reason]).strip_edges()))
	_retry_at_ms = _after_backoff({})
	_interrupt(_outbox.obstacle)


## The wait doubles up to two seconds, with jitter so that a restarted server's players do not return together.
func _after_backoff(refusal: Dictionary) -> int:
	var backoff_ms := mini(100 << mini(_setbacks, 5), 2000) * _dice.randf_range(0.5, 1)
	_setbacks += 1
	return Time.get_ticks_msec() + maxi(roundi(backoff_ms), refusal.get("retry_in_ms", 0))


func _tell_timers() -> void:
	if not _countdowns.is_stale:
		heard.emit(_countdowns.event_for(player))
	elif _line.is_free():
		_line.ask('{"op":"state"}', _on_state)
	else:
		_timers_at_ms = 0


func _on_state(state: Dictionary) -> void:
	if state["ok"]:
		_countdowns.take(state)
		heard.emit(_countdowns.event_for(player))
