extends "../support/suite.gd"
## The same methods against a real server.

const Outbox := preload("res://addons/coffer/internal/outbox.gd")
const Request := preload("res://addons/coffer/internal/request.gd")
const Relay := preload("../support/relay.gd")


func test_a_game_plays_the_same() -> void:
	var online := await _play(guest_client(new_server().url))
	same(online, await _play(local_client()))
	same(online["set"], [["coins", 1000], ["hearts", 3], ["dust", 0]])
	same(online["changed"], [["coins", 980, 1000, "buy"], ["coins", 985, 980, "claim_ad"]])
	same(online["refusals"], [{"coins": 1520}, "crown", "cooldown"])


func test_a_guest_comes_back() -> void:
	var server := new_server()
	var client := guest_client(server.url)
	await client.buy("hat")
	await client.stop()
	same((await guest_client(server.url).state()).items, {"hat": 1})


func test_a_backend_signs_in_and_its_grant_is_heard() -> void:
	var server := new_server([])
	var client := new_client()
	client.start_online(server.url, server.post.bind("/v1/sessions", {"player": "José"}))
	await client.started
	same(client.player, "José")
	same((await client.grant({"dust": 1})).error, "forbidden")
	await server.post("/v1/commands", {"op": "grant", "player": "José", "amounts": {"dust": (1 << 53) - 1}})
	await until(func() -> bool: return client.balances["dust"] > 0, "it is heard")
	same(client.balances["dust"], (1 << 53) - 1)


func test_a_lost_reply_does_not_pay_twice() -> void:
	expected_complaint = OFFLINE
	var relay := Relay.new(new_server().url)
	add_child(relay)
	var client := guest_client(relay.url)
	await client.started
	var interruptions := record(client.interrupted)
	relay.loses_answers = true
	_cut_after(relay, "paid")
	var receipt := await client.buy("apple")
	check(receipt.ok and receipt.replayed, "the retry gets the first reply")
	same([interruptions.size(), client.balances["coins"]], [1, 999])
	same((await client.state()).items, {"apple": 1})


func test_a_join_whose_reply_is_lost_runs_again() -> void:
	expected_complaint = OFFLINE
	var relay := Relay.new(new_server(["--guests", "--world", "farm"], "res://tests/everything.toml").url)
	add_child(relay)
	var client := guest_client(relay.url)
	await client.started
	client.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)  # A question for the timers would hold up the line.
	await client.state()
	relay.loses_answers = true
	_cut_after(relay, '"shares":{}}]')
	client.join("farm", Vector3.ZERO)
	var moved := await client.move(Vector3.ONE)
	check(moved.ok and not moved.replayed, "the retry has run")
	var view := await client.world("farm")
	same(view.players.map(func(member: CofferMemberView) -> Vector3: return member.position), [Vector3.ONE])


func test_a_suspended_game_that_sends_on_a_reply_gets_the_right_replies() -> void:
	var client := guest_client(new_server().url)
	await client.started
	var earned := []
	for count: int in [1, 2, 3]:
		_buy_and_read(client, "apple", count, earned)
	client.notification(NOTIFICATION_APPLICATION_PAUSED)
	await until(func() -> bool: return earned.size() == 3, "each is answered")
	same(earned, [{"apple": 1}, {"apple": 2}, {"apple": 3}])
	same((await client.buy("hat")).earned, {"hat": 1})
	same((await client.state()).items, {"hat": 1, "apple": 6})


func test_a_backend_in_trouble_is_asked_again() -> void:
	expected_complaint = OFFLINE
	var server := new_server([])
	var answers := [
		{"statusCode": 500, "error": "Internal Server Error", "message": "the pool is empty"},
		{"ok": false, "error": {"code": 7}},
		null,
		await server.post("/v1/sessions", {"player": "ana"}),
	]
	var client := new_client()
	var interruptions := record(client.interrupted)
	client.start_online(server.url, func() -> Variant: return answers.pop_front())
	check((await client.buy("hat")).ok, "it is bought")
	same([answers, interruptions.size()], [[], 1])


func test_each_outage_is_told_once_even_at_the_start() -> void:
	expected_complaint = OFFLINE
	var server := new_server()
	var session := await server.post("/v1/sessions", {"player": "ana"})
	server.kill()
	var client := new_client()
	var interruptions := record(client.interrupted)
	client.start_online(server.url, func() -> Dictionary: return session)
	for outage: int in [1, 2]:
		await client.interrupted
		await wait(0.3)
		server.start()
		await client.started
		same(interruptions.size(), outage)
		server.kill()


func test_a_command_is_kept_while_the_store_is_down() -> void:
	var outbox := Outbox.new()
	var request := Request.new({"op": "buy", "id": "order"}, 0)
	outbox.add(request)
	outbox.take_batch()
	check(not outbox.settle([Request.refusal("storage_failed", "down")]), "it waits to be sent again")
	outbox.expire()
	same([request.reply["error"], request.reply["id"]], ["storage_failed", "order"])


func test_a_freed_source_of_tokens_is_named() -> void:
	var login := Node.new()
	var client := CofferClient.new()
	add_child(client)
	client.start_online("http://127.0.0.1:1", Callable(login, "get_name"))
	login.free()
	await _fails(client, "keep it in an autoload")


func test_commands_wait_for_a_restart() -> void:
	expected_complaint = OFFLINE
	var server := new_server()
	var client := guest_client(server.url)
	await client.buy("apple")
	server.kill()
	await client.interrupted
	client.patience_seconds = 0.1
	var refusal := await client.buy("hat")
	same(refusal.error, "unreachable")
	check(not refusal.id.is_empty(), "it names its id")
	client.patience_seconds = 30
	client.buy("hat", 1, {"id": refusal.id})
	server.start()
	same((await client.state()).items, {"hat": 1, "apple": 1})


func test_a_token_is_renewed_in_time() -> void:
	var client := guest_client(new_server(["--guests", "--token-lifetime", "2s"]).url)
	await client.started
	var interruptions := record(client.interrupted)
	await wait(2.3)
	check((await client.buy("hat")).ok, "it outlives the first token")
	same(interruptions, [])


func test_a_burst_past_the_rate_keeps_its_order() -> void:
	var client := guest_client(new_server().url)
	var changes := record(client.item_changed)
	for order in 220:
		client.spend({"coins": 1}, str(order))
	client.buy("hat")
	var history := await client.history(2)
	same([history.entries[0].op, history.entries[1].reason], ["buy", "219"])
	same([changes.size(), client.balances["coins"]], [1, 760])


func test_a_bad_command_spoils_no_other() -> void:
	var client := guest_client(new_server().url)
	var deep := {}
	for depth in 20:
		deep = {"deeper": deep}
	client.buy("apple")
	client.save_data(deep)
	client.buy("apple")
	same((await client.save_data({"long": "x".repeat(70_000)})).error, "too_large")
	same((await client.state()).items, {"apple": 2})


func test_timers_and_regeneration_arrive() -> void:
	var client := guest_client(new_server().url)
	await client.claim_ad("clip")
	await client.spend({"hearts": 1})
	var timers: CofferTimers = await client.timers
	var left_ms := timers.ads["clip"].ready_in_ms
	check(left_ms > 60_000 and left_ms <= 75_000, "the ad has %d ms left" % left_ms)
	await until(func() -> bool: return client.balances["hearts"] == 3, "the heart comes back")


func test_a_failed_start_names_its_cause() -> void:
	expected_complaint = OFFLINE
	var server := new_server([])
	await _fails(guest_client(server.url), "--guests")
	await _fails(guest_client(server.url.trim_prefix("http://")), "https://")
	var client := new_client()
	client.start_online(server.url, func() -> String: return "token")
	await _fails(client, "expires_in_ms")
	client = new_client()
	client.start_online(server.url, func() -> Dictionary: return {"token": "x", "player": "a", "expires_in_ms": 9e6})
	await _fails(client, "token")


func _play(client: CofferClient) -> Dictionary:
	var seen := {
		"set": record(client.balance_set),
		"changed": record(client.balance_changed),
		"slots": record(client.slot_changed),
	}
	await client.buy("hat")
	await client.equip("hat")
	seen["refusals"] = [(await client.buy("crown")).missing, (await client.buy("medal")).needs[0].id]
	await client.claim_ad("clip")
	seen["refusals"] += [(await client.claim_ad("clip")).error]
	seen["equipped"] = (await client.state()).equipped
	return seen


func _cut_after(relay: Relay, word: String) -> void:
	var bytes := word.to_utf8_buffer().hex_encode()
	await until(func() -> bool: return bytes in relay.lost.hex_encode(), "the server says " + word)
	relay.cut()


## Adds what was bought to [param earned], and then reads the state.
func _buy_and_read(client: CofferClient, item: String, count: int, earned: Array) -> void:
	earned.append((await client.buy(item, count)).earned)
	client.state()


func _fails(client: CofferClient, words: String) -> void:
	var failures := record(client.failed)
	var reply := await client.buy("hat")
	same([reply.ok, failures.size()], [false, 1])
	check(reply.message.contains(words), '"%s" has "%s"' % [reply.message, words])
