extends CofferClient
## The autoload [code]Coffer[/code]: a [CofferClient] that starts as Project Settings say.

const Settings := preload("internal/settings.gd")


# Not in _ready, which comes after that of each autoload that is listed earlier.
func _on_created() -> void:
	if not Settings.read(Settings.STARTS_AUTOMATICALLY):
		return
	var server_url: String = Settings.read(Settings.SERVER_URL)
	if server_url.is_empty():
		start_local(Settings.read(Settings.ECONOMY), Settings.read(Settings.SAVE))
	else:
		start_as_guest(server_url)
