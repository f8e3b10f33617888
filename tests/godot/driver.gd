extends SceneTree
## Speaks as `coffer run ECONOMY --data PATH --seed N` does, through the addon, for conform.py.
##
## With `--timed` after those, for bench/doors, it puts before each reply the seconds that its typed method took.

const TypedCall := preload("support/typed_call.gd")

var _json := CofferNative.new()
var _client := CofferClient.new()


func _initialize() -> void:
	OS.low_processor_usage_mode_sleep_usec = 20
	var arguments := OS.get_cmdline_user_args()
	root.add_child(_client)
	_client.start_local(arguments[1], arguments[3], "", {"seed": arguments[5].to_int()})
	await _client.started
	await process_frame
	var line := OS.read_string_from_stdin(1 << 16)
	while not line.is_empty():
		var command: Variant = _json.decode(line)
		if command is not Dictionary:
			command = {}  # GDScript has no way to send what is not JSON, and this is refused likewise.
		print(_timed(command) if "--timed" in arguments else _json.encode(await _client.send(command)))
		line = OS.read_string_from_stdin(1 << 16)
	quit()


## As in timing.gd, the client is suspended and its frames are run here, so the time has no wait for a frame.
func _timed(command: Dictionary) -> String:
	_client.notification(Node.NOTIFICATION_APPLICATION_PAUSED)
	var method := TypedCall.of(_client, command)
	var replies: Array[CofferReply] = []
	var start_us := Time.get_ticks_usec()
	_ask(method, replies)
	while replies.is_empty():
		_client._process(0)
	var seconds := (Time.get_ticks_usec() - start_us) / 1e6
	return "%f %s" % [seconds, _json.encode(replies[0].fields)]


func _ask(method: Callable, replies: Array[CofferReply]) -> void:
	replies.append(await method.call())
