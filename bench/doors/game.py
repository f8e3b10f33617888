"""One game in three sizes, a veteran who has played it, and a round that sends every command."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

Message = dict[str, Any]


@dataclass(frozen=True)
class Size:
    items: int
    zones: int
    pets: int
    entries: int


SIZES = {
    "small": Size(items=10, zones=1, pets=5, entries=100),
    "large": Size(items=10_000, zones=1_000, pets=500, entries=10_000),
    "huge": Size(items=100_000, zones=10_000, pets=5_000, entries=100_000),
}

RULES = """
[currency.coins]
start = 1_000_000_000
[currency.hearts]
start = 5
max = 1_000_000
regen = { every = "10m", until = 5 }
[game.run]
pays = { coins = 0.5 }
lives = { currency = "hearts", per_run = 1 }
continues = [{ coins = 1 }]
max_level = 1_000_000
[ad.clip]
gives = { coins = 5 }
[streak.daily]
rewards = [{ coins = 5 }]
[pets]
backpack = 100_000
equipped = 3
variants = { normal = 1, golden = 5 }
merge = 2
[pet.cat]
power = 10
[loot.egg]
price = { coins = 1 }
rows = [{ weight = 1, gives = { cat = 1 } }]
[breakable.pile]
hp = 1_000_000
reward = 10
respawn = "5s"
"""


def economy(size: Size) -> str:
    items = (
        f'[item.item_{n}]\nslot = "slot_{n % 5}"\nprice = {{ coins = {2 + n} }}\nsell = {{ coins = 1 }}\n'
        "max = 1000\n"
        for n in range(size.items)
    )
    zones = (
        f"[zone.zone_{n}]\ncenter = [{n % 100 * 50}, 0, {n // 100 * 50}]\nsize = [40, 40]\n"
        'spawns = [{ type = "pile", count = 8 }]\n'
        for n in range(size.zones)
    )
    return "".join([RULES, *items, *zones])


def past(size: Size, player: str = "ana") -> Iterator[Message]:
    """The veteran holds a tenth of the items."""
    grants = [{"op": "grant", "amounts": {f"item_{n % (size.items // 10)}": 1}} for n in range(size.entries)]
    for start in range(0, len(grants), 100):
        yield {"op": "all", "player": player, "id": f"past {start}", "commands": grants[start : start + 100]}
    yield {"op": "grant", "player": player, "amounts": {"cat": size.pets, "hearts": 100_000}}


def play_round(ask: Callable[[Message], Message]) -> None:
    """Leaves the veteran much as they were."""

    def send(op: str, **fields: Any) -> Message:
        return ask({"op": op, "player": "ana", **fields})

    def in_world(op: str, **fields: Any) -> Message:
        return ask({"op": op, "world": "farm", **fields})

    ask({"op": "catalog"})
    for op in ("state", "shop", "enroll", "index", "history", "equip_best"):
        send(op)
    ask({"op": "catalog", "limit": 50})
    send("shop", limit=50)
    cursor = send("history", limit=1)["entries"][0]["sequence"]
    for op in ("grant", "spend"):
        send(op, amounts={"coins": 5})
    send("set", amounts={"item_1": 2})
    send("events", cursor=cursor)
    for op in ("buy", "equip", "unequip", "sell"):
        send(op, item="item_0")
    send("all", commands=[{"op": "buy", "item": "item_0"}, {"op": "sell", "item": "item_0"}])
    send("start_run", game="run", level=1)
    for op in ("lose_life", "continue_run", "abandon_run"):
        send(op)
    send("start_run", game="run", level=1)
    send("finish_run", game="run", score=100, won=True)
    send("levels", game="run")
    send("claim_ad", ad="clip", preview=True)
    send("claim_streak", streak="daily", preview=True)
    send("save", data={"cursor": str(cursor)})
    send("load")

    send("odds", loot="egg")
    pets = pets_in(send("open", loot="egg", count=2))
    (golden,) = pets_in(send("merge", pets=pets))
    send("unequip_pet", pet=1)
    send("equip_pet", pet=1)
    for locked in (True, False):
        send("lock_pet", pet=golden, locked=locked)

    in_world("open_world")
    news = in_world("world_events")
    target = news["snapshot"]["breakables"][0]
    send("join", world="farm", position=[0, 0, 0])
    send("move", position=target["position"])
    send("click", target=target["id"])
    for op in ("advance", "world"):
        in_world(op)
    send("leave")
    in_world("close_world")
    send("delete_pets", pets=[golden])


def pets_in(reply: Message) -> list[int]:
    return [event["id"] for event in reply["events"] if event["type"] == "pet_added"]
