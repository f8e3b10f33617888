extends SceneTree
## With `-- strict`, makes the project's warnings errors. Without it, compiles every script.

const WARNINGS := "debug/gdscript/warnings/"
## These are off unless asked for. Casts from JSON's Variants are checked as the game runs, so they are allowed.
const ALSO: PackedStringArray = ["untyped_declaration", "unsafe_property_access", "unsafe_method_access"]
const WARN := 1
const ERROR := 2


func _initialize() -> void:
	if "strict" in OS.get_cmdline_user_args():
		_make_strict()
	else:
		_compile("res://")
	quit()


func _make_strict() -> void:
	for property in ProjectSettings.get_property_list():
		var setting: String = property["name"]
		var is_on := is_same(ProjectSettings.get_setting(setting), WARN)
		if setting.begins_with(WARNINGS) and (is_on or setting.get_file() in ALSO):
			ProjectSettings.set_setting(setting, ERROR)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})  # It exempts addons.
	ProjectSettings.save()


func _compile(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			load(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		_compile(folder.path_join(inner))
