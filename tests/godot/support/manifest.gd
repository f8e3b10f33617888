extends RefCounted
## What `coffer schema commands` prints, and examples of its shapes.

const PRIMITIVES: Dictionary[String, Variant] = {"string": "text", "integer": 7, "number": 1.5, "boolean": true}

var commands: Dictionary

var _definitions: Dictionary


func _init() -> void:
	var output := []
	OS.execute(OS.get_environment("COFFER"), ["schema", "commands"], output)
	var manifest: Dictionary = CofferNative.new().decode(output[0])
	commands = manifest["commands"]
	_definitions = manifest["definitions"]


## A value with every field that the schema allows, and with something in each list and table.
func example_of(schema: Dictionary) -> Variant:
	if "$ref" in schema:
		return example_of(_definitions[str(schema["$ref"]).get_file()])
	if "oneOf" in schema or "anyOf" in schema:
		return example_of(schema.get("oneOf", schema.get("anyOf"))[0])
	if "const" in schema or "enum" in schema:
		return schema.get("enum", [schema.get("const")])[0]
	if schema["type"] == "array":
		return range(schema.get("minItems", 1)).map(func(_place: int) -> Variant: return example_of(schema["items"]))
	return _table_of(schema) if schema["type"] == "object" else PRIMITIVES[schema["type"]]


func _table_of(schema: Dictionary) -> Dictionary:
	var any_value: Dictionary = {"type": "string"}
	if schema.get("additionalProperties") is Dictionary:
		any_value = schema["additionalProperties"]
	var fields: Dictionary = schema.get("properties", {"key": any_value})
	var table := {}
	for field: String in fields:
		table[field] = example_of(fields[field])
	return table
