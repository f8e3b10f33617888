extends Node
## An autoload that the game had before the plugin, and that is therefore ready before Coffer's.


func _ready() -> void:
	var loaded := await CofferClient.of(self).load_data()
	if not loaded.ok:
		push_error(loaded.message)
