extends "../support/suite.gd"
## The generated code: every method against the manifest, and a game against the engine.

const Manifest := preload("../support/manifest.gd")
const TypedCall := preload("../support/typed_call.gd")

var _client: CofferClient


func test_every_command_has_a_typed_method() -> void:
	var manifest := Manifest.new()
	var json := CofferNative.new()
	var desk := Desk.new()
	add_child(desk)
	check("buy" in manifest.commands, "the manifest has commands")
	for op: String in manifest.commands:
		var command: Dictionary = manifest.example_of(manifest.commands[op]["request"])
		desk.reply = manifest.example_of(manifest.commands[op]["reply"])
		_mirrors(await TypedCall.of(desk, command).call(), desk.reply)
		same(json.decode(json.encode(desk.sent)), command)


func test_a_game_gets_typed_replies_and_signals() -> void:
	_client = local_client(":memory:", "res://tests/everything.toml")
	var events := record(_client.event_received)
	var emitted: Dictionary[String, Array] = {}
	for each in _client.get_signal_list():
		emitted[each["name"]] = record(Signal(_client, each["name"]))
	await _shop()
	await _runs()
	await _pets()
	await _world()
	await _reads()
	for arguments: Array in events:
		var event: Dictionary = arguments[0]
		var signalled: Array = emitted[event["type"]].pop_front()
		if event["type"] != "timers":
			var values := event.values().slice(2 if event.has("player") else 1)
			same(signalled.slice(0, values.size()), values)


func _shop() -> void:
	_took(await _client.enroll())
	_took(await _client.grant({"gems": 1000, "cat": 6}, "gift", true))
	_took(await _client.spend({"coins": 1}))
	_took(await _client.set_amounts({"dust": 7}))
	_took(await _client.buy("hammer", 3))
	_took(await _client.sell("hammer"))
	_took(await _client.all([{"op": "buy", "item": "caparazón"}, {"op": "buy", "item": "bundle"}]))
	_took(await _client.equip("caparazón"))
	_took(await _client.unequip("caparazón"))
	_took(await _client.claim_ad("clip"))
	_took(await _client.claim_streak("daily"))
	_took(await _client.save_data({"a": "1", "b": "2"}))


func _runs() -> void:
	_took(await _client.start_run("runner", -1, {"hammer": 1}))
	await _client.lose_life()
	_took(await _client.lose_life())
	_took(await _client.continue_run())
	_took(await _client.finish_run("runner", 345.5))
	await _client.start_run("puzzle", 1)
	same((await _client.finish_run("puzzle", 10, false)).fields["won"], false)
	await _client.start_run("puzzle", 1)
	_took(await _client.abandon_run())


func _pets() -> void:
	_took(await _client.odds("egg"))
	_took(await _client.open("egg", 2))
	_took(await _client.unequip_pet(1))
	_took(await _client.equip_pet(1))
	_took(await _client.merge([4, 5, 6]))
	_took(await _client.delete_pets([7]))
	_took(await _client.lock_pet(1))
	_took(await _client.equip_best())


func _world() -> void:
	_took(await _client.open_world("farm", {}, {"golden": Vector3(1, 2, 3)}))
	_took(await _client.join("farm", Vector3(1, 2, 3.5)))
	_took(await _client.click(0))
	_took(await _client.move(Vector3(-20, 0, 0)))
	_took(await _client.world("farm"))
	_took(await _client.advance("farm", {"at": int(Time.get_unix_time_from_system() + 60) * 1000}))
	_took(await _client.world_events("farm"))
	_took(await _client.leave())
	_took(await _client.close_world("farm"))


func _reads() -> void:
	_took(await _client.catalog())
	_took(await _client.state())
	_took(await _client.shop())
	_took(await _client.index())
	_took(await _client.levels("puzzle"))
	_took(await _client.history())
	_took(await _client.events())
	_took(await _client.load_data(["b"]))


func _took(reply: CofferReply) -> void:
	check(reply.ok, "it is accepted: " + reply.message)
	_mirrors(reply, reply.fields)


## Whether typed properties hold all that the JSON did.
func _mirrors(typed: Variant, plain: Variant) -> void:
	if typed is CofferRecord or typed is Dictionary:
		for key: String in plain:
			if typed is Dictionary or key != "type":
				_mirrors(typed[key], plain[key])
	elif plain is Array:
		var elements: Array = plain
		for place in elements.size():
			_mirrors(typed[place], elements[place])
	elif typed is float:
		check(is_equal_approx(typed, plain), "%s is %s" % [typed, plain])
	else:
		same(typed, plain)


## Keeps the command that a method sends, and gives it a prepared reply.
class Desk:
	extends CofferCommands

	var sent: Dictionary
	var reply: Dictionary

	func send(command: Dictionary) -> Dictionary:
		sent = command
		return reply
