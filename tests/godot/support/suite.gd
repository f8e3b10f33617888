extends Node
## What the suites share. Each test gets a new one, and what it adds as children ends with it.

const Server := preload("server.gd")

const ECONOMY := "res://tests/economy.toml"
## Part of the warning at an outage.
const OFFLINE := "Coffer is offline"

var is_over := false
## Part of the error or warning that the test must cause.
var expected_complaint := ""
## A folder of this test's own.
var folder := "user://test-%d-%d/" % [OS.get_process_id(), get_instance_id()]


func play(test: String) -> void:
	DirAccess.make_dir_recursive_absolute(folder)
	await call(test)
	is_over = true


func check(holds: bool, claim: String) -> void:
	if not holds:
		push_error("It is not so that " + claim)


## 1 is not 1.0 here.
func same(got: Variant, wanted: Variant) -> void:
	if JSON.stringify(got) != JSON.stringify(wanted):
		push_error("Got %s, not %s" % [JSON.stringify(got), JSON.stringify(wanted)])


func until(condition: Callable, claim: String) -> void:
	var deadline := get_tree().create_timer(20)
	while not condition.call() and deadline.time_left > 0:
		await get_tree().process_frame
	check(condition.call(), claim)


func wait(seconds: float) -> void:
	var end_ms := Time.get_ticks_msec() + seconds * 1000
	while Time.get_ticks_msec() < end_ms:
		await get_tree().process_frame


func new_client() -> CofferClient:
	var client := CofferClient.new()
	add_child(client)
	return client


func local_client(save := ":memory:", economy := ECONOMY) -> CofferClient:
	var client := new_client()
	client.start_local(economy, save, "ana", {"seed": 1})
	return client


func guest_client(url: String) -> CofferClient:
	var client := new_client()
	client.start_as_guest(url, folder + "guest.txt")
	return client


func new_server(options: PackedStringArray = ["--guests"], economy := ECONOMY) -> Server:
	var server := Server.new(economy, folder + "server.db", options)
	add_child(server)
	return server


## A list that gains the arguments of each emission.
func record(source: Signal) -> Array:
	var emissions := []
	source.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions
