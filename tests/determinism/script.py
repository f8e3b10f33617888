"""A long seeded game that sends every command, and the hash of all its replies."""

import hashlib
import json
import random
from collections import Counter
from pathlib import Path

ECONOMY = Path(__file__).with_name("everything.toml")
PLAYERS = ["ana", "José", "猫", "7"]
ITEMS = ["caparazón", "cape", "hammer", "clover"]
EPISODES = 900


class Script:
    """Plays through `ask`, which takes a command and returns its reply."""

    def __init__(self, ask):
        self.ask = ask
        self.dice = random.Random(9)
        self.hash = hashlib.sha256()
        self.accepted = Counter()
        self.now_ms = 1_800_000_000_000
        self.player = PLAYERS[0]
        self.transcript = []

    # Python promises to keep the sequence of `random()`, and of no other method.
    def below(self, limit):
        return int(self.dice.random() * limit)

    def one_of(self, choices):
        return choices[self.below(len(choices))]

    def position(self):
        return [self.below(4000) / 100 - 20, self.below(30) / 10, self.below(4000) / 100 - 20]

    def send(self, op, **fields):
        """Sends a command that has no player."""
        self.now_ms += self.below(900)
        command = {"op": op, **fields, "at": self.now_ms}
        reply = self.ask(command)
        line = json.dumps(reply, sort_keys=True)
        self.hash.update(line.encode())
        self.transcript.append(f"> {json.dumps(command)}\n< {line}\n")
        self.accepted[op] += reply["ok"]
        return reply

    def read(self, op, **fields):
        return self.send(op, player=self.player, **fields)

    def change(self, op, **fields):
        """Sometimes previews the command first, or repeats it with its id."""
        fields["id"] = f"order {len(self.transcript)}"
        if self.below(10) == 0:
            self.read(op, **fields, preview=True)
        if self.below(10) == 0:
            self.read(op, **fields)
        return self.read(op, **fields)

    def shop(self):
        self.read("shop")
        self.read("shop", items=[*ITEMS, "bundle"], limit=2, cursor=self.one_of([1, 2]))
        self.change(
            "buy", item=self.one_of([*ITEMS, "refill", "bundle", "hamer"]), count=self.one_of([1, 1, 3])
        )
        self.change(self.one_of(["sell", "equip", "unequip"]), item=self.one_of(ITEMS))

    def run(self):
        self.change("start_run", game="runner", boosters=self.one_of([{}, {}, {"hammer": 1}]))
        for _ in range(self.below(3)):
            self.change("lose_life")
        if self.below(2):
            self.change("continue_run")
        if self.below(5):
            self.change("finish_run", game="runner", score=self.below(100_000) / 8)
        else:
            self.change("abandon_run")

    def puzzle(self):
        self.change("start_run", game="puzzle", level=1 + self.below(12))
        self.change("finish_run", game="puzzle", score=self.below(5000), won=self.below(3) > 0)
        self.read("levels", game="puzzle", limit=3)

    def rewards(self):
        self.change("enroll")
        self.change("claim_ad", ad="clip")
        self.change("claim_streak", streak="daily")

    def operate(self):
        currency = self.one_of(["coins", "gems", "hearts"])
        self.change(
            self.one_of(["grant", "spend", "set"]), amounts={currency: 1 + self.below(700)}, reason="é"
        )
        self.change(self.one_of(["grant", "spend"]), amounts={"dust": 1 + self.below(2**52)})
        self.read("history", limit=4)
        self.read("events", cursor=max(0, self.read("events")["cursor"] - self.below(4)))

    def keep_notes(self):
        note = {"op": "save", "data": {self.one_of(["a", "ü"]): self.one_of([None, 'line\n"𝄞"\u2028'])}}
        self.change(**note)
        self.change("all", commands=[{"op": "buy", "item": "hammer"}, note])
        self.read("load")

    def collect(self):
        loot = self.one_of(["egg", "egg", "chest"])
        self.read("odds", loot=loot)
        self.change("open", loot=loot, count=1 + self.below(3))
        pets = self.read("state")["pets"]
        if pets:
            pet = self.one_of(pets)
            alike = [other["id"] for other in pets if other["power"] == pet["power"] and not other["locked"]]
            self.change(self.one_of(["merge", "merge", "delete_pets"]), pets=alike[: 1 + self.below(3)])
            self.change(self.one_of(["equip_pet", "unequip_pet", "lock_pet"]), pet=pet["id"])
        self.change("equip_best")
        self.read("index")

    def farm(self):
        self.send("open_world", world="farm", stages={"pile": 4})
        news = self.send("world_events", world="farm")
        target = self.one_of(news["snapshot"]["breakables"])["id"]
        for self.player in PLAYERS[self.below(4) :]:
            self.change("join", world="farm", position=self.position())
            self.change("click", target=target)
        self.change("move", position=self.position())
        self.now_ms += self.below(8000)
        self.send("advance", world="farm")
        self.send("world", world="farm")
        self.send("world_events", world="farm", cursor=news["cursor"])
        self.change("leave")
        self.send("close_world", world="farm")

    def play(self):
        episodes = [
            self.shop,
            self.run,
            self.puzzle,
            self.rewards,
            self.operate,
            self.keep_notes,
            self.collect,
        ]
        self.send("catalog")
        self.send("catalog", limit=3, cursor=2)
        for _ in range(EPISODES):
            self.player = self.one_of(PLAYERS)
            self.now_ms += self.below(3 * 3_600_000) - 600_000  # The clock goes back, too.
            self.one_of([*episodes, *episodes, self.farm])()
        return self
