"""The tour that scripts/demo shows. Every figure in it comes from a reply of the running program.

usage: tour.py PROGRAM
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
Json = dict[str, Any]


class Game:
    """One player of one economy, on a `coffer run` process and a clock that the tour moves."""

    def __init__(self, program: str, economy: str, folder: Path) -> None:
        data = folder / Path(economy).with_suffix(".db").name
        self.argv = [program, "run", str(ROOT / economy), "--data", str(data)]
        self.now_ms = round(time.time() * 1000)
        self.process = self.start()

    def start(self) -> "subprocess.Popen[str]":
        return subprocess.Popen(self.argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def stop(self) -> None:
        self.process.communicate()

    def crash(self) -> None:
        self.process.kill()
        self.stop()
        self.process = self.start()

    def wait(self, minutes: int) -> None:
        self.now_ms += minutes * 60_000

    def ask(self, op: str, **fields: object) -> Json:
        assert self.process.stdin and self.process.stdout
        command = {"op": op, "player": "ana", "at": self.now_ms, **fields}
        print(json.dumps(command), file=self.process.stdin, flush=True)
        reply: Json = json.loads(self.process.stdout.readline() or sys.exit("coffer run ended early"))
        return reply

    def play(self, op: str, refused: bool = False, **fields: object) -> None:
        """Shows a command beside its outcome, and stops the tour if that is not the one it tells of."""
        reply = self.ask(op, **fields)
        command = " ".join([op, *(f"{name}={value}" for name, value in fields.items())])
        print(f"    {command:<42}{outcome(reply)}")
        if reply["ok"] == refused:
            sys.exit("the tour did not expect that")

    def show_shop(self) -> None:
        for listing in self.ask("shop")["listings"]:
            print(f"    {listing['name']:<22}{amounts(listing['price']):<20}[{listing['action']}]")

    def show_state(self) -> None:
        state = self.ask("state")
        parts = [amounts(state["balances"])]
        parts += [f"wearing {item}" for item in state["equipped"].values()]
        parts += [
            f"{currency} +1 in {timer['next_in_ms'] // 60_000} min"
            for currency, timer in state["regen"].items()
            if timer["next_in_ms"]
        ]
        print(f"    {'state':<42}{'; '.join(parts)}")


def amounts(table: dict[str, int], sign: str = "") -> str:
    return ", ".join(f"{sign}{count} {name}" for name, count in table.items() if count)


def outcome(reply: Json) -> str:
    if not reply["ok"]:
        return f"{reply['error']}: {reply['message']}"
    parts = [amounts(reply["paid"], "-"), amounts(reply["earned"], "+")]
    for event in reply["events"]:
        if event["type"] == "trophy_won":
            parts.append(f"{event['trophy']} trophy")
        elif event["type"] == "slot_changed" and event["equipped"]:
            parts.append(f"{event['item']} is in the slot {event['slot']}")
    if "run" in reply:
        parts.append(f"lives: {reply['run']['lives']}")
    return ", ".join(filter(None, parts)) + (" (replayed)" if reply.get("replayed") else "")


def tell(text: str) -> None:
    print(f"\n  {text}")


def arcade(game: Game) -> None:
    tell("Ana wants a hat, so she plays for it.")
    game.play("buy", item="gorro", refused=True)
    game.play("finish_run", game="turtle_runner", score=345)
    game.play("buy", item="gorro")
    game.play("equip", item="gorro")
    tell("The shop says what each button does.")
    game.show_shop()
    tell("A command with an id is safe to retry: it pays once.")
    game.play("finish_run", game="colors", score=12, id="r2")
    game.play("finish_run", game="colors", score=12, id="r2")
    tell("The program is killed and started again. Nothing is lost.")
    game.crash()
    game.show_state()


def maze(game: Game) -> None:
    tell("Each life lost in a level costs a heart.")
    game.play("start_run", game="level")
    game.play("lose_life")
    game.play("lose_life")
    game.play("finish_run", game="level", score=3)
    game.show_state()
    minutes_away = 14
    tell(f"Hearts come back in real time. After {minutes_away} minutes away:")
    game.wait(minutes_away)
    game.show_state()
    tell("Ads have cooldowns, and a mistake names its remedy.")
    game.play("claim_ad", ad="coin_ad")
    game.play("claim_ad", ad="coin_ad", refused=True)
    game.play("buy", item="roket", refused=True)
    game.play("buy", item="rocket")


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for economy, chapter in (("examples/arcade.toml", arcade), ("examples/maze.toml", maze)):
            print(f"\n{economy}\n{'=' * len(economy)}")
            game = Game(program, economy, Path(folder))
            chapter(game)
            game.stop()
    print(f"\nStart your own economy with: {program} init")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
