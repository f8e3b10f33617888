"""The Roblox module's types, and its method for each command."""

import json
import textwrap
from collections.abc import Iterable, Iterator

from .openapi import request_name
from .schemas import Schema, name_of
from .typescript import can_be_replayed

NOTICE = "-- Written by scripts/reference. To change it, edit the descriptions in src/ and run that."
WIDTH = 106
PRIMITIVES = {
    "string": "string",
    "boolean": "boolean",
    "integer": "number",
    "number": "number",
    "null": "Null",
}
KEYWORDS = set(
    "and break do else elseif end false for function if in local nil not or repeat return then true"
    " until while".split()
)
# The method supplies the first two, and time is the server's.
NOT_FIELDS = ("op", "player", "at")
# What the module and the server's routes refuse with, beside the engine's codes.
REQUEST_ERRORS = ("unreachable", "unavailable", "unauthorized", "not_found", "too_large")
PRELUDE = """\
--- A player, their User, or their UserId.
export type Who = Player | User | number | string

--- The type of `Coffer.null`.
export type Null = { isNull: true }

--- Any command, with its `op`.
export type Command = { [string]: any }"""


def comment(text: str) -> str:
    return "".join(f"--- {line}\n" for line in textwrap.wrap(text, WIDTH))


def block(lines: Iterable[str]) -> str:
    return "{\n" + textwrap.indent("\n".join(lines), "\t") + "\n}"


def union(name: str, members: Iterable[str]) -> str:
    return f"export type {name} =\n\t" + "\n\t| ".join(members)


def type_of(schema: Schema, is_request: bool = False) -> str:
    if "$ref" in schema:
        return name_of(schema)
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return " | ".join(type_of(choice, is_request) for choice in choices)
    if schema["type"] == "array":
        is_position = is_request and schema.get("minItems") == schema.get("maxItems") == 3
        return ("Vector3 | " if is_position else "") + f"{{ {type_of(schema['items'], is_request)} }}"
    if "properties" in schema:
        return block(fields_of(schema, is_request))
    if schema["type"] == "object":
        values = schema.get("additionalProperties")
        return f"{{ [string]: {type_of(values, is_request) if values else 'any'} }}"
    return PRIMITIVES[schema["type"]]


def fields_of(schema: Schema, is_request: bool, types: Schema | None = None) -> Iterator[str]:
    """`types` replaces the types of fields for which the schema says too little."""
    for name, field in schema["properties"].items():
        if is_request and name in NOT_FIELDS:
            continue
        kind = (types or {}).get(name) or type_of(field, is_request)
        if name not in schema.get("required", ()):
            kind = f"({kind})?" if " | " in kind else f"{kind}?"
        key = f'["{name}"]' if name in KEYWORDS else name
        yield f"{comment(field.get('description', ''))}{key}: {kind},"


def declarations(manifest: Schema) -> Iterator[str]:
    for op, command in manifest["commands"].items():
        fields = fields_of(command["request"], True, {"commands": "{ Command }"})
        yield f"export type {request_name(op)} = {block(fields)}"
    yield union("ErrorCode", map(json.dumps, [*manifest["errors"], *REQUEST_ERRORS]))
    for name, shape in manifest["definitions"].items():
        if "oneOf" in shape:
            yield union(name, map(type_of, shape["oneOf"]))
        elif name == name_of(manifest["refusal"]):
            own_id = comment("When the command may have happened: the id with which to send it again.")
            refusal = [*fields_of(shape, False, {"error": "ErrorCode"}), f"{own_id}id: string?,"]
            yield f"export type {name} = {block(refusal)}"
        else:
            yield f"export type {name} = {type_of(shape)}"


def method(op: str, command: Schema) -> str:
    first, *others = op.split("_")
    required = set(command["request"]["required"])
    player = "player: Types.Who, " if "player" in required else ""
    fields = f"fields: Types.{request_name(op)}{'' if required - set(NOT_FIELDS) else '?'}"
    return (
        f"{comment(command['description'])}"
        f"function Commands.{first}{''.join(map(str.title, others))}"
        f"(self: Sender, {player}{fields}): Answer<Types.{name_of(command['reply'])}>\n"
        f"\treturn self:send(command(\"{op}\", {'player' if player else 'nil'}, fields))\n"
        "end"
    )


def types_module(manifest: Schema) -> str:
    return "\n\n".join([NOTICE, PRELUDE, *declarations(manifest), "return {}"]) + "\n"


def commands_module(manifest: Schema) -> str:
    parts = [
        NOTICE,
        "local Types = require(script.Parent.Types)",
        "type Answer<Reply> = Reply | Types.Refusal\ntype Sender = { send: (any, Types.Command) -> any }",
        "local function command(op: string, player: Types.Who?, fields: any): Types.Command\n"
        "\tlocal whole = table.clone(fields or {})\n"
        "\twhole.op, whole.player = op, player\n"
        "\treturn whole\n"
        "end",
        comment("One method for each command, over whatever carries `send`.") + "local Commands = {}",
        *(method(*each) for each in manifest["commands"].items()),
        "return Commands",
    ]
    return "\n\n".join(parts) + "\n"


def changes_module(manifest: Schema) -> str:
    changes = (
        f"{op} = true," for op, each in manifest["commands"].items() if can_be_replayed(each, manifest)
    )
    about = comment("The commands that change something, and so need an id.")
    return f"{NOTICE}\n\n{about}return {block(changes)}\n"
