extends RefCounted
## One stay of a [CofferWorld] in its world.
##
## It outlives the node until its last reply has come, since Godot leaks a coroutine whose object is freed.

signal _stepped

const Visit := preload("visit.gd")

const REFRESH_SECONDS := 0.25
const RETRY_SECONDS := 2.0
## A server's world can be closed, or the game's own code can take the player out.
const NO_LONGER_INSIDE: PackedStringArray = ["unknown_id", "forbidden", "not_in_world"]

var is_entered := false

# Check this after each await: the node and its zones may be gone.
var _is_over := false
var _node: CofferWorld
var _client: CofferClient
var _world: String
var _zones: Dictionary[String, CofferZone] = {}
var _wait_seconds := 0.0
var _revision := -1
var _told_position: Vector3


func _init(node: CofferWorld) -> void:
	_node = node
	_client = node.client
	_world = node.world


## Its argument keeps the visit alive.
static func run(visit: Visit) -> void:
	await visit._stay()


## Called in each physics frame.
func step(delta: float) -> void:
	_wait_seconds -= delta
	if _wait_seconds <= 0:
		_stepped.emit()


func end() -> void:
	_is_over = true
	_stepped.emit()


func _stay() -> void:
	var complaint := ""
	while await _reach_physics_frame():
		var was_entered := is_entered
		var reply := await _refresh() if was_entered else await _enter()
		if _is_over:
			return
		_wait_seconds = REFRESH_SECONDS if reply.ok else RETRY_SECONDS
		is_entered = reply.ok or (was_entered and reply.error not in NO_LONGER_INSIDE)
		if is_entered and not was_entered:
			_node.entered.emit()
		elif not is_entered and not was_entered and reply.message != complaint:
			push_warning("%s cannot enter its world yet: %s" % [_node.get_path(), reply.message])
			complaint = reply.message


func _enter() -> CofferReply:
	_zones.clear()
	for zone in _zone_nodes():
		_zones[zone.zone] = zone
		zone.clear()
	if not _client.is_online:
		var opened := await _open()
		if not opened.ok or _is_over:
			return opened
	_told_position = _player_position()
	var joined := await _client.join(_world, _told_position)
	if not joined.ok or _is_over:
		return joined
	_revision = -1
	return await _refresh()


## A preview gives the points but not what stands on each, so the world is first opened flat.
func _open() -> CofferReply:
	var areas := {}
	for id in _zones:
		areas[id] = {"center": _zones[id].global_position, "size": _zones[id].size}
	_client.close_world(_world)
	var opened := await _client.open_world(_world, areas)
	if not opened.ok or _is_over:
		return opened
	var survey := await _client.world(_world)
	if not survey.ok or not await _reach_physics_frame():
		return survey
	var heights := []
	var stages := {}
	for breakable in survey.breakables:
		var zone := _zone_of(breakable)
		heights.append(breakable.position.y if zone == null else zone.ground_at(breakable.position).y)
		if zone != null and zone.stage_count(breakable.type) > 0:
			stages[breakable.type] = zone.stage_count(breakable.type)
	var places := {}
	for id in _node.machines:
		places[id] = _node.machines[id].global_position
	_client.close_world(_world)
	return await _client.open_world(_world, areas, places, stages, heights)


func _refresh() -> CofferReply:
	if _player_position() != _told_position:
		_told_position = _player_position()
		_client.move(_told_position)
	if not _client.is_online:
		_client.advance(_world)
	var view := await _client.world(_world, _revision)
	if view.ok and await _reach_physics_frame():
		if _revision == -1:
			_warn_of_empty_zones(view)
		_revision = view.revision
		for breakable in view.breakables:
			if not _is_over and _zone_of(breakable) != null:
				_zone_of(breakable).show_breakable(breakable, _client)
	return view


## A server is not told the scene's zones, so only its first, whole view can show a misspelt one.
func _warn_of_empty_zones(view: CofferWorldView) -> void:
	var filled: Dictionary[String, bool] = {}
	for breakable in view.breakables:
		filled[breakable.zone] = true
	for zone in _zone_nodes():
		if zone.zone not in filled:
			var complaint := '%s stays empty: the world has breakables in %s, and none in "%s"'
			push_warning(complaint % [zone.get_path(), filled.keys(), zone.zone])
		elif not is_same(_zones.get(zone.zone, zone), zone):
			push_warning('%s stays empty: another node has the zone "%s"' % [zone.get_path(), zone.zone])


## Rays may be cast only then. False when the visit is over.
func _reach_physics_frame() -> bool:
	if not _is_over:
		await _stepped
	return not _is_over


func _zone_nodes() -> Array[CofferZone]:
	var nodes: Array[CofferZone] = []
	nodes.assign(_node.find_children("*", "CofferZone", true, false))
	return nodes


## Null unless the scene has that zone, and still has it.
func _zone_of(breakable: CofferBreakableView) -> CofferZone:
	var zone: Variant = _zones.get(breakable.zone)
	return zone if is_instance_valid(zone) else null


func _player_position() -> Vector3:
	return _node.player_body.global_position if is_instance_valid(_node.player_body) else _node.global_position
