## Turns a command, as JSON has it, into a call of its generated method.

const METHOD_NAMES: Dictionary[String, String] = {"set": "set_amounts", "load": "load_data", "save": "save_data"}


## The method with its arguments bound. The fields that have no parameter become its options.
static func of(client: CofferCommands, command: Dictionary) -> Callable:
	var method_name: String = METHOD_NAMES.get(command["op"], command["op"])
	var methods := client.get_method_list()
	var method := methods[methods.find_custom(func(each: Dictionary) -> bool: return each["name"] == method_name)]
	var parameters: Array = method["args"]
	var defaults: Array = method["default_args"]
	var options := command.duplicate()
	options.erase("op")
	var arguments := []
	for place in parameters.size() - 1:
		var field: String = parameters[place]["name"]
		var value: Variant = options[field] if field in options else defaults[place - parameters.size()]
		arguments.append(_converted(value, parameters[place]["type"]))
		options.erase(field)
	return Callable(client, method_name).bindv(arguments + [options])


static func _converted(value: Variant, type: int) -> Variant:
	if type == TYPE_VECTOR3:
		return Vector3(value[0], value[1], value[2])
	return value if type == TYPE_NIL else type_convert(value, type)
