"""The reference pages for commands and for the economy file."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby

from .schemas import Schema, name_of, reply_names, who_may_send

NOTICE = "<!-- Written by scripts/reference. To change it, edit the descriptions in src/ and run that. -->"
LEGEND = 'Integers go up to 2^53 − 1. The type "name → integer" is a table with an integer for each name.'
LARGEST_AMOUNT = 2**53 - 1
SHARED_FIELDS = ("op", "player", "id", "at", "preview")
LABEL_KEYS = ("name", "description", "meta")
NOUNS = {"string": "text", "boolean": "boolean", "integer": "integer", "number": "number", "null": "null"}


def table(headings: list[str], rows: Iterable[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in [headings, *rows]]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def code(names: Iterable[str], separator: str = ", ") -> str:
    return separator.join(f"`{name}`" for name in names)


def figure(number: float) -> str:
    return f"{number:,.6f}".rstrip("0").rstrip(".")


def bounds_of(schema: Schema) -> str:
    if "minimum" not in schema:
        return ""
    if schema["maximum"] == LARGEST_AMOUNT:
        return f" ≥ {figure(schema['minimum'])}"
    return f" ({figure(schema['minimum'])} to {figure(schema['maximum'])})"


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return "[Event](#events)" if name_of(schema) == "Event" else name_of(schema)
    if "const" in schema or "enum" in schema:
        return code(map(json.dumps, schema.get("enum") or [schema["const"]]), " or ")
    if "oneOf" in schema:
        return " or ".join(map(type_of, schema["oneOf"]))
    if "pattern" in schema:
        return "date" if schema["pattern"].startswith("^[0-9]{4}") else "duration"
    if "anyOf" in schema and "type" not in schema:
        return "replies"
    if schema["type"] == ["array", "string"]:
        return "text, or a list"
    if schema["type"] == "array":
        is_fixed = "maxItems" in schema and schema.get("minItems") == schema["maxItems"]
        return f"{schema['maxItems']} numbers" if is_fixed else f"list of {type_of(schema['items'])}"
    if schema["type"] == "object":
        values = schema.get("additionalProperties")
        return f"name → {type_of(values)}" if values else "table"
    return NOUNS[schema["type"]] + bounds_of(schema)


def field_rows(schema: Schema, skipped: Iterable[str] = (), prefix: str = "") -> Iterator[list[str]]:
    """One row for each field, followed by those of the tables inside it."""
    for name, field in schema["properties"].items():
        if name in skipped:
            continue
        label = code([prefix + name])
        meaning = field.get("description", "")
        if "default" in field:
            meaning += f" Default: {json.dumps(field['default'])}."
        yield [f"**{label}**" if name in schema.get("required", ()) else label, type_of(field), meaning]
        for step, inner in (
            (".", field),
            ("[].", field.get("items")),
            (".NAME.", field.get("additionalProperties")),
        ):
            if inner and "properties" in inner:
                yield from field_rows(inner, prefix=prefix + name + step)


def shape_of(schema: Schema, skipped: Iterable[str] = ()) -> str:
    """A table's fields on one line, with neighbours of one type together."""
    fields = {
        name if name in schema["required"] else f"{name}?": type_of(field)
        for name, field in schema["properties"].items()
        if name not in skipped
    }
    return "; ".join(f"{code(names)}: {kind}" for kind, names in groupby(fields, fields.get))


def reply_shape(name: str, shapes: Schema) -> str:
    receipt = shapes["Receipt"]["properties"].keys()
    if receipt < shapes[name]["properties"].keys():
        return f"Those of Receipt, and {shape_of(shapes[name], receipt)}"
    return shape_of(shapes[name], ["ok"])


def command_section(name: str, command: Schema) -> Iterator[str]:
    request, reply = command["request"], name_of(command["reply"])
    no_player = "" if "player" in request["required"] else " It needs no `player`."
    yield f"### {name}"
    yield f"{command['description']}{no_player} Reply: [{reply}](#replies)."
    yield who_may_send(command)
    if rows := list(field_rows(request, SHARED_FIELDS)):
        yield table(["Field", "Type", "Meaning"], rows)


def commands_page(manifest: Schema) -> Iterator[str]:
    commands, shapes = manifest["commands"], manifest["definitions"]
    replies = reply_names(manifest)
    events = [name_of(event) for event in shapes["Event"]["oneOf"]]
    parts = sorted(shapes.keys() - {*replies, *events, "Event", name_of(manifest["refusal"])})

    yield "# Command reference"
    yield "`coffer schema commands` prints all of this as JSON."
    yield LEGEND
    yield "[Commands](#commands) · [Replies](#replies) · [Events](#events) · [Refusals](#refusals)"
    yield "## Commands"
    yield " · ".join(f"[{name}](#{name})" for name in commands)
    yield "On [a server](../server.md#who-may-do-what), the key may send them all, and a token some."
    yield "A command is a JSON object whose `op` is its name. Bold fields are required. All take these:"
    yield table(["Field", "Type", "Meaning"], field_rows(commands["state"]["request"], ["op"]))
    for name, command in commands.items():
        yield from command_section(name, command)

    yield "## Replies"
    yield 'A successful reply has `"ok": true` and these fields. One marked `?` may be absent.'
    yield table(["Reply", "Fields"], ([name, reply_shape(name, shapes)] for name in replies))
    yield "### Parts of replies"
    yield table(["Part", "Fields"], ([name, shape_of(shapes[name])] for name in parts))

    yield "## Events"
    yield "Events come in replies and reach subscribers. Each has a `type` and these fields."
    by_type = {shapes[name]["properties"]["type"]["const"]: shapes[name] for name in events}
    yield table(["Type", "Fields"], ([code([name]), shape_of(by_type[name], ["type"])] for name in by_type))

    yield "## Refusals"
    yield 'Any other reply has `"ok": false`, one of these codes as its `error`, and a `message` for people.'
    yield table(["Code", "Meaning"], ([code([name]), text] for name, text in manifest["errors"].items()))


def economy_page(schema: Schema) -> Iterator[str]:
    headings = ["Key", "Type", "Meaning"]
    sections = {name: key for name, key in schema["properties"].items() if "additionalProperties" in key}

    yield "# Economy key reference"
    yield (
        "Every key of [the economy file](../economy-file.md). `coffer schema` prints them as a JSON Schema.\n"
        'Keys in bold are required. A duration is text such as `"90s"` or `"1h30m"`.'
    )
    yield LEGEND
    yield "## The top of the file"
    yield table(headings, field_rows(schema, sections))
    yield "## Every entry but a persona or a goal"
    entry = sections["currency"]["additionalProperties"]
    yield table(headings, field_rows(entry, entry["properties"].keys() - LABEL_KEYS))
    for name, section in sections.items():
        entry = section["additionalProperties"]
        yield f"## `[{name}.ID]`" if entry else f"## `[{name}]`"
        yield section["description"]
        yield table(headings, field_rows(entry or section, LABEL_KEYS))


def page(blocks: Iterable[str]) -> str:
    return "\n\n".join([NOTICE, *blocks]) + "\n"
