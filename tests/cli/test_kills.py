"""Kills `coffer run` under load, and checks it against a client's own tally.

COFFER_KILLS says how often, and COFFER_SEED picks the commands and the moments.
"""

import contextlib
import json
import os
import random
import signal
import subprocess
import threading
import time
import unittest
from collections import Counter, defaultdict

from program import COFFER, ProgramTest, as_line, coffer, run

KILLS = int(os.environ.get("COFFER_KILLS", 60))
SEED = int(os.environ.get("COFFER_SEED", 1))

KILLS_PER_FILE = 20
BUSY_SECONDS = 0.03
MOST_IN_FLIGHT = 100  # Few enough to fit a pipe, so that writing never waits for reading.
PLAYERS = [f"player{number}" for number in range(20)]
STARTING_COINS = 10**9

ECONOMY = f"""
[currency.coins]
start = {STARTING_COINS}
[currency.gems]

[item.potion]
price = {{ coins = 7 }}
max = 1000000

[loot.chest]
price = {{ coins = 30 }}
rows = [{{ weight = 3, gives = {{ gems = 2 }} }}, {{ weight = 1, gives = {{ potion = 1 }} }}]
"""


class Client:
    """A game server that keeps each command until it is answered, and adds up the answers."""

    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        self.unanswered: list[dict] = []
        self.answered: list[tuple[dict, dict]] = []
        self.tally: dict[str, Counter] = defaultdict(lambda: Counter(coins=STARTING_COINS))
        self.replays = 0

    def invent(self) -> dict:
        count = self.dice.randint(1, 3)
        command = self.dice.choice(
            [
                {"op": "grant", "amounts": {"coins": 11 * count, "gems": count}},
                {"op": "buy", "item": "potion", "count": count},
                {"op": "open", "loot": "chest", "count": count},
            ]
        )
        command.update(
            player=self.dice.choice(PLAYERS), id=f"order-{len(self.answered) + len(self.unanswered)}"
        )
        self.unanswered.append(command)
        return command

    def take(self, reply: dict) -> None:
        command = self.unanswered.pop(0)
        if not reply["ok"]:
            raise AssertionError(f"{command} was refused: {reply}")
        self.answered.append((command, reply))
        self.tally[command["player"]].update(reply["earned"])
        self.tally[command["player"]].subtract(reply["paid"])
        self.replays += reply.get("replayed", False)

    def keep_busy(self, process: subprocess.Popen) -> None:
        """Retries what is unanswered, then sends new commands until the process dies."""
        send(process, self.unanswered)
        while True:
            if len(self.unanswered) <= MOST_IN_FLIGHT // 2:
                send(process, [self.invent() for _ in range(self.dice.randint(1, MOST_IN_FLIGHT // 2))])
            line = process.stdout.readline()
            if not line.endswith(b"\n"):
                return
            self.take(json.loads(line))


def send(process: subprocess.Popen, commands: list[dict]) -> None:
    with contextlib.suppress(BrokenPipeError):
        os.write(process.stdin.fileno(), b"".join(map(as_line, commands)))


class KillTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.economy = self.folder / "economy.toml"
        self.economy.write_text(ECONOMY)
        self.moments = random.Random(SEED)
        began = time.monotonic()
        run(self.economy, data=self.data)
        self.startup_seconds = time.monotonic() - began

    def kill_under_load(self, client: Client) -> None:
        # Little memory brings a sweep every few commits.
        memory = self.moments.choice(["64KiB", "512MiB"])
        argv = [COFFER, "run", self.economy, "--data", self.data, "--memory", memory]
        with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            killer = threading.Timer(self.moments.uniform(0, BUSY_SECONDS), process.kill)
            try:
                # Most kills wait for a first answer, so that a slow machine does not die only in recovery.
                if self.moments.random() < 0.8:
                    send(process, [{"op": "catalog"}])
                    self.assertTrue(json.loads(process.stdout.readline())["ok"])
                else:
                    killer.interval = self.moments.uniform(0, 2 * self.startup_seconds)
                killer.start()
                client.keep_busy(process)
            finally:
                killer.cancel()
                process.kill()
        self.assertEqual(process.returncode, -signal.SIGKILL)

    def settle(self, client: Client) -> None:
        """Retries what is unanswered, and compares the store with all that the client was ever told."""
        repeats = client.answered[:10] + client.answered[-MOST_IN_FLIGHT:]
        commands = client.unanswered + [command for command, _ in repeats]
        reads = [{"op": "state", "player": player} for player in PLAYERS]
        replies = iter(run(self.economy, *commands, *reads, data=self.data))
        while client.unanswered:
            client.take(next(replies))
        for _, first_reply in repeats:
            self.assertEqual(next(replies), first_reply | {"replayed": True})
        for player, state in zip(PLAYERS, replies, strict=True):
            self.assertEqual(Counter(state["balances"] | state["items"]), client.tally[player], player)

        audit = coffer("audit", "--data", self.data)
        self.assertEqual(audit.returncode, 0, audit.stdout + audit.stderr)
        self.assertRegex(audit.stdout, f" with {len(client.answered)} entr")

    def test_nothing_acknowledged_is_lost_and_no_retry_pays_twice(self) -> None:
        answered = replays = 0
        for first in range(0, KILLS, KILLS_PER_FILE):
            self.data = self.folder / f"{first}.db"
            client = Client(random.Random(f"{SEED}/{first}"))
            for _ in range(min(KILLS_PER_FILE, KILLS - first)):
                self.kill_under_load(client)
                # Settling closes the file properly. Otherwise the next kill lands on top of this one.
                if self.moments.random() < 0.2:
                    self.settle(client)
            self.settle(client)
            answered += len(client.answered)
            replays += client.replays
        self.assertGreater(answered, 0)
        print(f"{KILLS} kills; {answered} commands, of which {replays} were durable but unanswered at a kill")


if __name__ == "__main__":
    unittest.main()
