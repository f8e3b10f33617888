"""Checks commands and replies against what `coffer schema commands` promises."""

import json

from jsonschema import Draft7Validator
from program import coffer

MANIFEST = json.loads(coffer("schema", "commands").stdout)


def violations(value, schema):
    validator = Draft7Validator({**schema, "definitions": MANIFEST["definitions"]})
    return [f"{list(error.absolute_path)}: {error.message}" for error in validator.iter_errors(value)]


def broken_promises(line, reply):
    """Lists how a reply, or a command that was accepted, differs from the manifest."""
    if not reply["ok"]:
        is_listed = reply["error"] in MANIFEST["errors"] and reply["message"]
        return [] if is_listed else ["a refusal needs a listed code and a message"]
    command = json.loads(line)
    if isinstance(command.get("player"), int):
        # The program takes a numeric player as its digits; the manifest gives typed clients one form.
        command["player"] = str(command["player"])
    entry = MANIFEST["commands"][command["op"]]
    return violations(command, entry["request"]) + violations(reply, entry["reply"])
