class_name CofferZone
extends Node3D
## Shows one zone's breakables, each on the ground below or above its point. It goes under a [CofferWorld].

## A breakable has appeared or changed. [param model] is null while it is broken. Draw the pets from this.
signal breakable_changed(breakable: CofferBreakableView, model: Node3D)
## The player has clicked a Hitbox, and this is what came of it.
signal clicked(breakable_id: int, reply: CofferPresence)

## The zone's id in the economy file.
@export var zone := ""
## Its extent along the world's x and z, around this node.
@export var size := Vector2(30, 30)
## The scenes [code]<Type>1[/code] to [code]<Type>N[/code] of each type of breakable, in any order. The highest
## is healthy. Each stands on its origin, and has a CollisionObject3D named Hitbox.
@export var stage_scenes: Array[PackedScene] = []
## Optional. It is added to each Hitbox, and its root has [method CofferHealthBar.show_health].
@export var health_bar: PackedScene
@export_flags_3d_physics var ground_mask := 1
## How far above and below this node the ground may be.
@export_range(1, 500, 1, "or_greater", "suffix:m") var ground_reach := 20.0

# By each type's plain name, its scenes by stage.
var _scenes: Dictionary[String, Dictionary] = {}
var _props: Dictionary[int, CofferProp] = {}


func _ready() -> void:
	if not _is_under_world():
		push_error("%s must be under a CofferWorld" % get_path())
	var pattern := RegEx.create_from_string(r"^(.*?)(\d+)$")
	for scene in stage_scenes:
		var parts := pattern.search(scene.resource_path.get_file().get_basename())
		if parts == null:
			push_error("%s: %s needs its stage at the end of its name" % [get_path(), scene.resource_path])
		else:
			var scenes: Dictionary = _scenes.get_or_add(_plain(parts.get_string(1)), {})
			scenes[parts.get_string(2).to_int()] = scene


## The model of a breakable, or null while it is broken.
func model_of(breakable_id: int) -> Node3D:
	var is_shown := _props.has(breakable_id) and is_instance_valid(_props[breakable_id].model)
	return _props[breakable_id].model if is_shown else null


## How many scenes a type has, counted from 1 without a gap.
func stage_count(type: String) -> int:
	var scenes: Dictionary = _scenes.get(_plain(type), {})
	var count := 0
	while scenes.has(count + 1):
		count += 1
	return count


## The point on the ground, or at this node's height where there is none. Call it in a physics frame.
func ground_at(point: Vector3) -> Vector3:
	var level := Vector3(point.x, global_position.y, point.z)
	var reach := Vector3.UP * ground_reach
	var ray := PhysicsRayQueryParameters3D.create(level + reach, level - reach, ground_mask)
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	while not hit.is_empty() and not _is_ground(hit["collider"]):
		ray.exclude += [hit["rid"]]
		hit = get_world_3d().direct_space_state.intersect_ray(ray)
	return Vector3(point.x, hit.get("position", level).y, point.z)


## Brings one breakable up to date. Call it in a physics frame.
func show_breakable(breakable: CofferBreakableView, client: CofferClient) -> void:
	if not _props.has(breakable.id):
		_props[breakable.id] = CofferProp.new(ground_at(breakable.position))
	var prop := _props[breakable.id]
	if prop.stage != breakable.stage or not is_instance_valid(prop.model):  # The game may have freed it.
		prop.clear()
		prop.stage = breakable.stage
		if breakable.alive:
			_build(prop, breakable, client)
	if prop.bar != null:
		prop.bar.call("show_health", breakable)
	breakable_changed.emit(breakable, prop.model)


func clear() -> void:
	for prop: CofferProp in _props.values():
		prop.clear()
	_props.clear()


## The economy's coin_pile is the scene's CoinPile, or any other spelling of it.
static func _plain(spelling: String) -> String:
	return spelling.to_lower().remove_chars("_- ")


func _is_under_world() -> bool:
	var node := get_parent()
	while node != null and node is not CofferWorld:
		node = node.get_parent()
	return node != null


func _is_ground(collider: Object) -> bool:
	if collider is CharacterBody3D or collider is RigidBody3D:
		return false
	var node := collider as Node
	while node != null and not node.has_meta("breakable_id"):
		node = node.get_parent()
	return node == null


func _build(prop: CofferProp, breakable: CofferBreakableView, client: CofferClient) -> void:
	var count := stage_count(breakable.type)
	if count == 0:
		push_error("%s: stage_scenes has no %s1" % [get_path(), breakable.type.to_pascal_case()])
		return
	# A server counts stages by its economy file, which may have more or fewer than there are scenes.
	var stage := ceili(float(breakable.stage * count) / breakable.stages)
	var scene: PackedScene = _scenes[_plain(breakable.type)][stage]
	prop.model = scene.instantiate()
	prop.model.set_meta("breakable_id", breakable.id)
	prop.model.position = to_local(prop.ground)
	add_child(prop.model)
	var hitbox := prop.model.find_child("Hitbox") as CollisionObject3D
	if hitbox == null:
		push_error("%s needs a CollisionObject3D named Hitbox, such as an Area3D" % scene.resource_path)
		return
	hitbox.input_event.connect(_on_input.bind(breakable.id, client))
	if health_bar != null:
		prop.bar = health_bar.instantiate()
		hitbox.add_child(prop.bar)


func _on_input(
	_camera: Node, event: InputEvent, _at: Vector3, _normal: Vector3, _shape: int, id: int, client: CofferClient
) -> void:
	var button := event as InputEventMouseButton
	if button != null and button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		clicked.emit(id, await client.click(id))


## What stands for one breakable. Godot would refuse an inner class with the name of one of the game's.
class CofferProp:
	var ground: Vector3
	var stage := -1
	var model: Node3D
	var bar: Node

	func _init(point: Vector3) -> void:
		ground = point

	func clear() -> void:
		if is_instance_valid(model):
			model.queue_free()
		model = null
		bar = null
