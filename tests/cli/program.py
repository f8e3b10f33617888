"""Runs the coffer program as a user would. The environment variable COFFER holds its path."""

import json
import os
import select
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

COFFER = str(Path(os.environ["COFFER"]).resolve())
ROOT = Path(__file__).resolve().parents[2]
ARCADE = ROOT / "examples/arcade.toml"
MAZE = ROOT / "examples/maze.toml"
PETS = ROOT / "examples/pets.toml"

# Only a hang should reach this, even under the sanitizers on a busy machine.
PATIENCE_SECONDS = 120

# A command to encode as JSON, or the text of its line.
Command = dict[str, Any] | str | bytes


def as_line(command: Command) -> bytes:
    text = json.dumps(command) if isinstance(command, dict) else command
    return (text.encode() if isinstance(text, str) else text) + b"\n"


def coffer(*arguments: object, stdin: bytes = b"", cwd: Path | None = None) -> subprocess.CompletedProcess:
    """Runs the program to its end. The result's stdout and stderr are text, which must be valid UTF-8."""
    argv = [COFFER, *map(str, arguments)]
    done = subprocess.run(argv, input=stdin, cwd=cwd, capture_output=True, timeout=PATIENCE_SECONDS)
    return subprocess.CompletedProcess(argv, done.returncode, done.stdout.decode(), done.stderr.decode())


def replies_in(output: str) -> list[Any]:
    # splitlines() would also split at the U+2028 that a JSON string may hold.
    return [json.loads(line) for line in output.split("\n")[:-1]]


def run(economy: Path, *commands: Command, data: Path | str = ":memory:") -> list[Any]:
    """Gives commands to one `coffer run`, which must exit with 0, and returns its replies."""
    done = coffer("run", economy, "--data", data, "--seed", 1, stdin=b"".join(map(as_line, commands)))
    if done.returncode != 0:
        raise AssertionError(f"coffer run exited with {done.returncode}: {done.stderr}")
    return replies_in(done.stdout)


class LiveRun:
    """A `coffer run` that is asked one line at a time. Leaving its `with` block kills it if it still runs."""

    def __init__(self, economy: Path, data: Path | str = ":memory:") -> None:
        argv = [COFFER, "run", str(economy), "--data", str(data), "--seed", "1"]
        self.process = subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> "LiveRun":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.__exit__(None, None, None)

    def ask(self, command: Command) -> Any:
        self.process.stdin.write(as_line(command))
        self.process.stdin.flush()
        if not select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]:
            raise AssertionError(f"no reply to {command!r}")
        return json.loads(self.process.stdout.readline())

    def stop(self) -> None:
        """Ends the input, and expects the program to exit with 0."""
        self.process.communicate(timeout=PATIENCE_SECONDS)
        if self.process.returncode != 0:
            raise AssertionError(f"coffer run exited with {self.process.returncode}")


class ProgramTest(unittest.TestCase):
    """Gives each test an empty `folder`, and the path `data` for a data file in it."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.data = self.folder / "save.db"
