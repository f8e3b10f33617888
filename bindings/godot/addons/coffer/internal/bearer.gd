extends RefCounted
## Holds the player's token, and fetches the next before it expires.

## A fetch has ended. [param refusal] is empty when it brought a token.
signal fetched(refusal: Dictionary)

const Request := preload("request.gd")

## After this long, the game's fetch is taken to be lost, and another starts.
const FETCH_PATIENCE_MS := 20_000

var token := ""
var player := ""

var _fetch_token: Callable
var _fetch_by_ms := 0
# By the calendar, since Godot's ticks stand still while a device sleeps.
var _renew_at_seconds := 0.0


func _init(fetch_token: Callable) -> void:
	_fetch_token = fetch_token


func is_due() -> bool:
	return Time.get_unix_time_from_system() >= _renew_at_seconds


## Forgets a token that the server has refused.
func discard() -> void:
	_renew_at_seconds = 0.0


func is_fetching() -> bool:
	return Time.get_ticks_msec() < _fetch_by_ms


func fetch() -> void:
	if not _fetch_token.is_valid():
		fetched.emit(Request.refusal("bad_request", "the object of fetch_token was freed; keep it in an autoload"))
		return
	var deadline_ms := Time.get_ticks_msec() + FETCH_PATIENCE_MS
	_fetch_by_ms = deadline_ms
	var session: Variant = await _fetch_token.call()
	if _fetch_by_ms == deadline_ms:
		_fetch_by_ms = 0
		fetched.emit(_take(session))


func _take(session: Variant) -> Dictionary:
	if session == null:
		return _excuse({})
	if session is Dictionary and "token" not in session:
		return _excuse(session)
	if not (session is Dictionary and "player" in session and "expires_in_ms" in session):
		return Request.refusal("bad_request", "fetch_token must return a token, its player and expires_in_ms")
	if not player.is_empty() and session["player"] != player:
		return Request.refusal("unauthorized", "the new token is another player's; call start_online again")
	token = session["token"]
	player = session["player"]
	_renew_at_seconds = Time.get_unix_time_from_system() + 0.75 * session["expires_in_ms"] / 1000
	return {}


## Only Coffer's own refusal can be final. A backend or a proxy in trouble answers in any shape.
func _excuse(answer: Dictionary) -> Dictionary:
	if is_same(answer.get("ok"), false) and answer.get("error") is String and answer.get("message") is String:
		return answer
	# The values stay out of the log, since one may be a secret.
	return Request.refusal("unreachable", "fetch_token returned no token, and the fields %s" % [answer.keys()])
