extends "../support/suite.gd"
## The engine inside the game: saves, frames, focus, pause and bad input.

const MOST := (1 << 53) - 1


func test_whole_numbers_stay_exact_ints() -> void:
	var client := local_client()
	var changes := record(client.balance_changed)
	var receipt := await client.grant({"dust": MOST}, "test")
	same(receipt.fields["earned"], {"dust": MOST})
	same(changes, [["dust", MOST, 0, "test"]])
	same(client.balances["dust"], MOST)
	same((await client.grant({"dust": MOST + 1})).error, "bad_request")
	same((await client.spend({"dust": 1.5})).error, "bad_request")


func test_text_stays_text() -> void:
	var client := local_client()
	var texts := {"number": "007", "json": '{"a":1}', "猫": '\ufeffline\n\t"𝄞"\\\u0001', "empty": ""}
	check((await client.save_data(texts)).ok, "it is saved")
	same((await client.load_data()).data, texts)


func test_what_json_cannot_hold_is_refused() -> void:
	var client := local_client()
	var endless := []
	endless.append(endless)
	for value: Variant in [NAN, self, Color.RED, endless]:
		same((await client.grant({"coins": value})).error, "bad_request")
	endless.clear()
	same((await client.send({"op": "by"}))["error"], "bad_request")
	same((await client.state()).balances["coins"], 1000)


func test_an_id_makes_a_repeat_safe() -> void:
	var client := local_client()
	check((await client.buy("apple", 2, {"preview": true})).ok, "a preview is answered")
	await client.buy("apple", 2, {"id": "order"})
	check((await client.buy("apple", 2, {"id": "order"})).replayed, "the repeat says so")
	await client.buy("apple", 1, {"id": 0})
	check((await client.buy("apple", 1, {"id": 0})).replayed, "0 is an id too")
	same(client.balances["coins"], 997)


func test_the_save_lasts() -> void:
	var save := folder + "new földer/save.db"
	var client := local_client(save)
	client.buy("hat")
	await client.stop()
	check(FileAccess.file_exists(save), "it is in user://")
	var frame := Engine.get_process_frames()
	for attempt in 3:
		same((await client.state()).error, "unavailable")
	check(Engine.get_process_frames() > frame, "asking in a loop lets frames pass")
	client.start_local(ECONOMY, save, "ana")
	same((await client.state()).items, {"hat": 1})
	client.start_local(ECONOMY, save, "bo")
	same((await client.state()).items, {})
	same(client.balances["coins"], 1000)


func test_quitting_finishes_what_was_sent() -> void:
	for is_early: bool in [true, false]:
		var client := local_client(folder + "save.db")
		if not is_early:
			await client.started
			await get_tree().process_frame
		client.buy("apple")
		client.free()
	same((await local_client(folder + "save.db").state()).items, {"apple": 2})


func test_a_suspended_app_saves_without_another_frame() -> void:
	var client := local_client(folder + "save.db")
	await client.buy("hat")
	client.buy("apple", 1, {"id": "before"})
	check(not _history().contains("before"), "a command waits for the frame")
	client.notification(NOTIFICATION_APPLICATION_PAUSED)
	check(_history().contains("before"), "suspending saves it")
	client.buy("apple", 1, {"id": "after"})
	check(_history().contains("after"), "so is what other nodes send on that notice")


func test_frames_go_on_while_the_disk_is_busy() -> void:
	var client := local_client(folder + "save.db")
	await client.buy("apple")
	var paths := [ProjectSettings.globalize_path("res://tests/support/hold.py"), _save_path()]
	var holder := OS.execute_with_pipe("python3", paths)
	var pipe: FileAccess = holder["stdio"]
	same(pipe.get_line(), "held")
	var changes := record(client.item_changed)
	client.buy("apple")
	for frame in 30:
		await get_tree().process_frame
	check(OS.is_process_running(holder["pid"]), "30 frames have passed while the save was held")
	same(changes, [])
	pipe.store_line("let go")
	same((await client.state()).items, {"apple": 2})


func test_a_paused_tree_still_has_its_shop() -> void:
	var menu := Node.new()
	menu.process_mode = PROCESS_MODE_PAUSABLE
	add_child(menu)
	var client := local_client()
	client.reparent(menu)
	get_tree().paused = true
	check((await client.buy("hat")).ok, "it is bought")
	get_tree().paused = false


func test_timers_rest_without_focus() -> void:
	var client := local_client()
	await client.timers
	client.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	var ticks := record(client.timers)
	await wait(1.2)
	same(ticks.size(), 0)
	client.notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await until(func() -> bool: return not ticks.is_empty(), "they come again")


func test_a_failed_start_names_its_cause() -> void:
	FileAccess.open(folder + "bad.toml", FileAccess.WRITE).store_string("[item.hat]\nprice = { coin = 1 }\n")
	FileAccess.open(folder + "junk.db", FileAccess.WRITE).store_string("no database ".repeat(99))
	await _fails(local_client(":memory:", folder + "bad.toml"), "bad_economy", "bad.toml:2")
	await _fails(local_client(":memory:", "res://absent.toml"), "bad_economy", "coffer/economy")
	await _fails(local_client("res://save.db"), "bad_request", "user://")
	await _fails(local_client(folder + "junk.db"), "storage_failed", "junk.db")
	same(FileAccess.get_file_as_string(folder + "junk.db"), "no database ".repeat(99))
	await local_client(folder + "save.db").started
	await _fails(local_client(folder + "save.db"), "storage_failed", "save.db")


func test_a_failure_that_nobody_hears_is_an_error() -> void:
	expected_complaint = "there is no res://absent.toml"
	await local_client(":memory:", "res://absent.toml").state()


func _fails(client: CofferClient, error: String, words: String) -> void:
	var failures := record(client.failed)
	var reply := await client.buy("hat")
	same([reply.error, failures.size()], [error, 1])
	check(reply.message.contains(words), '"%s" has "%s"' % [reply.message, words])


func _save_path() -> String:
	return ProjectSettings.globalize_path(folder + "save.db")


## What another process finds in the save.
func _history() -> String:
	var output := []
	same(OS.execute(OS.get_environment("COFFER"), ["history", "ana", "--json", "--data", _save_path()], output), 0)
	return output[0]
