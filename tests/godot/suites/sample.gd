extends "../support/suite.gd"
## The sample's scene on the autoload, which tests the world, the zone and the health bar too.

const MEADOW := "res://meadow.tscn"
const SAMPLE_ECONOMY := "res://economy.toml"
## The breakables on the hill and the mound, with those heights.
const RAISED: Dictionary[int, float] = {0: 1.5, 5: 0.8}

var _meadow: Node
var _zone: CofferZone


## It is run twice on one save, in the exported game. The second dig is sent as the game quits.
func dig_and_quit() -> void:
	_load()
	get_parent().add_child(_meadow)
	await _world().entered
	same(_zone.model_of(8).scene_file_path, "res://breakables/GemChest2.tscn")
	print("The save has %d coins." % Coffer.balances["coins"])
	var button: Button = _meadow.get_node("Hud/%Dig")
	button.pressed.emit()
	await Coffer.balance_changed
	_meadow.tree_exiting.connect(Coffer.buy.bind("dig"))


func test_a_pile_is_broken_in_the_game() -> void:
	Coffer.start_local(SAMPLE_ECONOMY, ":memory:")
	await _enter()
	await _break_a_pile()


func test_a_pile_is_broken_on_a_server() -> void:
	expected_complaint = OFFLINE
	var server := new_server(["--guests", "--world", "main"], SAMPLE_ECONOMY)
	Coffer.start_as_guest(server.url, folder + "guest.txt")
	await _enter()
	await _break_a_pile()
	server.kill()
	server.start()
	await _world().entered
	check((await Coffer.click(0)).ok, "the player is back in the world")
	await Coffer.stop()


func test_the_scene_decides_the_place_and_the_stages() -> void:
	Coffer.start_local(SAMPLE_ECONOMY, ":memory:")
	_load()
	_zone.position.x = 100
	_zone.health_bar = null
	_zone.stage_scenes = _zone.stage_scenes.filter(
		func(scene: PackedScene) -> bool: return not scene.resource_path.ends_with("CoinPile3.tscn")
	)
	await _enter()
	var pile := (await Coffer.world("main")).breakables[0]
	same([pile.position, pile.stages], [Vector3(92, 0, -6), 2])
	same(_zone.model_of(0).global_position, pile.position)
	check(not _zone.model_of(0).has_node("Hitbox/HealthBar"), "it has no bar")


func test_walking_to_a_machine_opens_its_panel() -> void:
	var world := CofferWorld.new()
	world.client = local_client(":memory:", "res://tests/everything.toml")
	world.player_body = Node3D.new()
	world.machines["golden"] = Node3D.new()
	world.machines["golden"].position.x = 300
	world.add_child(world.player_body)
	world.add_child(world.machines["golden"])
	var panels := record(world.client.panel_opened)
	add_child(world)
	await world.entered
	same(panels, [])
	world.player_body.position.x = 295
	await until(func() -> bool: return not panels.is_empty(), "it opens")
	same(panels, [["golden", "Golden", "golden"]])


func test_a_world_that_the_server_lacks_is_named() -> void:
	expected_complaint = "cannot enter its world yet"
	var world := CofferWorld.new()
	world.client = guest_client(new_server().url)
	add_child(world)
	await world.client.started
	await wait(0.1)
	await world.client.state()
	await wait(0.1)


func test_a_zone_that_the_server_lacks_is_named() -> void:
	expected_complaint = 'breakables in ["meadow"], and none in "medow"'
	Coffer.start_as_guest(new_server(["--guests", "--world", "main"], SAMPLE_ECONOMY).url, folder + "guest.txt")
	_load()
	_zone.zone = "medow"
	await _enter()
	await Coffer.stop()


func test_a_zone_with_two_nodes_is_named() -> void:
	expected_complaint = 'another node has the zone "meadow"'
	Coffer.start_local(SAMPLE_ECONOMY, ":memory:")
	_load()
	_world().add_child(_zone.duplicate())
	await _enter()


func test_a_model_that_the_game_frees_returns_with_the_next_change() -> void:
	Coffer.start_local(SAMPLE_ECONOMY, ":memory:")
	await _enter()
	_zone.model_of(8).free()
	same(_zone.model_of(8), null)
	await Coffer.click(8)
	await until(func() -> bool: return _zone.model_of(8) != null, "it is shown again")


func test_a_scene_may_be_freed_at_any_moment() -> void:
	Coffer.start_local(SAMPLE_ECONOMY, ":memory:")
	for frames in 14:
		_load()
		add_child(_meadow)
		for frame in frames:
			await get_tree().physics_frame
		_meadow.free()
	same((await Coffer.world("main")).error, "unknown_id")


func test_a_missing_scene_is_named() -> void:
	expected_complaint = "stage_scenes has no GemChest1"
	Coffer.start_local(SAMPLE_ECONOMY, ":memory:")
	_load()
	_zone.stage_scenes = _zone.stage_scenes.slice(0, 3)
	await _enter()


func test_a_zone_outside_a_world_says_so() -> void:
	expected_complaint = "must be under a CofferWorld"
	add_child(CofferZone.new())


func _break_a_pile() -> void:
	for id in 9:
		var height := _zone.model_of(id).global_position.y
		check(absf(height - RAISED.get(id, 0.0)) < 0.01, "breakable %d stands on the ground at %f" % [id, height])
	same(_bar_text(0), "900 / 900")
	var scenes := {_zone.model_of(0).scene_file_path.get_file(): true}
	_zone.breakable_changed.connect(
		func(breakable: CofferBreakableView, model: Node3D) -> void:
			if breakable.id == 0:
				scenes[model.scene_file_path.get_file() if model != null else "none"] = true
	)
	await _click(_zone.model_of(0).get_node("Hitbox"))
	await until(func() -> bool: return scenes.has("CoinPile2.tscn"), "it is damaged")
	check(_bar_text(0) != "900 / 900", "the bar has fallen")
	await until(func() -> bool: return scenes.has("none"), "it breaks")
	same(scenes.keys(), ["CoinPile3.tscn", "CoinPile2.tscn", "CoinPile1.tscn", "none"])
	var coins: Label = _meadow.get_node("Hud/%Coins")
	var toast: Label = _meadow.get_node("Hud/%Toast")
	await until(func() -> bool: return coins.text == "400 coins", "the label counts up")
	same(toast.text, "+300 coins")


## With the mouse, through the camera.
func _click(hitbox: Node3D) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = true
	event.position = get_viewport().get_camera_3d().unproject_position(hitbox.global_position)
	get_viewport().notification(NOTIFICATION_VP_MOUSE_ENTER)
	get_viewport().push_input(event, true)
	await _zone.clicked


func _bar_text(id: int) -> String:
	var label: Label3D = _zone.model_of(id).get_node("Hitbox/HealthBar/Label")
	return label.text


func _load() -> void:
	var scene: PackedScene = load(MEADOW)
	_meadow = scene.instantiate()
	_zone = _meadow.get_node("World/Zone")


func _enter() -> void:
	if _meadow == null:
		_load()
	add_child(_meadow)
	await _world().entered


func _world() -> CofferWorld:
	return _meadow.get_node("World")
