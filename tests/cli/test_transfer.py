"""`coffer export` and `coffer import`, of exports and of a game's old saves."""

import json
import time
import unittest

from postgres import shared_cluster
from program import ROOT, Command, LiveRun, ProgramTest, as_line, coffer, replies_in, run

ECONOMY = ROOT / "tests/data/format1.toml"
GAME = replies_in((ROOT / "tests/data/format1.jsonl").read_text(encoding="utf-8"))
LATER = 1_800_000_060_000


def read(op: str, player: str) -> dict:
    return {"op": op, "player": player, "at": LATER}


def read_now(op: str, player: str) -> dict:
    """A save is dated by the system's clock, so its player lives by that one."""
    return {"op": op, "player": player}


class TransferTest(ProgramTest):
    def take(self, *lines: Command, options: tuple = (), status: int = 0) -> str:
        done = coffer("import", "--data", self.data, *options, stdin=b"".join(map(as_line, lines)))
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def refusal(self, *lines: Command, options: tuple = ()) -> str:
        complaint = self.take(*lines, options=options, status=1)
        self.assertIn("Nothing was imported", complaint)
        self.expect_nothing_stored()
        return complaint

    def expect_nothing_stored(self) -> None:
        self.assertEqual(list(self.folder.glob("save.db*")), [])


class ExportTest(TransferTest):
    def setUp(self) -> None:
        super().setUp()
        self.source = self.folder / "source.db"
        self.game = self.enterContext(LiveRun(ECONOMY, self.source))
        self.replies = [self.game.ask(command) for command in GAME]
        self.assertEqual([reply for reply in self.replies if not reply["ok"]], [])
        self.lines = replies_in(coffer("export", "--data", self.source).stdout)

    def test_state_history_and_later_rolls_are_the_same(self) -> None:
        self.assertIn("Imported 2 players with 17 entries", self.take(*self.lines))
        self.assertEqual(replies_in(coffer("export", "--data", self.data).stdout), self.lines)
        roll = {"op": "open", "player": "ana", "loot": "egg", "count": 10, "at": LATER + 3_600_000}
        commands = [read("state", "ana"), read("state", "bo"), roll]
        self.assertEqual(run(ECONOMY, *commands, data=self.data), [self.game.ask(each) for each in commands])
        self.assertEqual(coffer("audit", "--data", self.data).returncode, 0)

    def test_a_player_can_move_under_another_name(self) -> None:
        self.take(*replies_in(coffer("export", "ana", "--as", "guest-1", "--data", self.source).stdout))
        moved, left = run(ECONOMY, read("state", "guest-1"), read("history", "ana"), data=self.data)
        self.assertEqual((moved, left["entries"]), (self.game.ask(read("state", "ana")), []))
        for wrong in (["--as", "cy"], ["ana", "bo", "--as", "cy"], ["ana", "--as", "a\tb"]):
            self.assertEqual(coffer("export", *wrong, "--data", self.source).returncode, 2)

    def test_old_ids_replay_their_first_replies(self) -> None:
        self.take(*self.lines)
        with LiveRun(ECONOMY, self.data) as game:
            for command, first in zip(GAME, self.replies):
                if "id" in command:
                    self.assertEqual(game.ask(command), first | {"replayed": True})

    def test_survives_a_reader_that_has_only_floats(self) -> None:
        self.assertEqual(json.loads(json.dumps(self.lines), parse_int=float), self.lines)

    def test_takes_named_players_and_refuses_unknown_ones(self) -> None:
        lines = replies_in(coffer("export", "bo", "bo", "--data", self.source).stdout)
        self.assertIn("Imported 1 player with 2 entries", self.take(*lines))
        done = coffer("export", "bo", "nobody", "--data", self.source)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn('has no player "nobody"', done.stderr)

    def test_an_export_cut_short_is_refused(self) -> None:
        self.assertIn("is empty", self.refusal())
        self.assertIn("cut short", self.refusal(*self.lines[:-1]))
        self.assertIn('player "bo" has only 1 of their 2 entries', self.refusal(*self.lines[:-2]))

    def test_edits_are_refused_with_their_line(self) -> None:
        text = "\n".join(map(json.dumps, self.lines))
        for old, new, cause in [
            ('"format": 1', '"format": 2', ":1: the export has format 2"),
            ('"gems", "value": 10', '"gems", "value": 11', ':17: the entries of player "ana" do not come to'),
            ('"before": 5000', '"before": 5001', ":4: .* does not start from the values held"),
            ('"after": 5000', f'"after": {2**53}', r":3: changes\[\d+\].after takes whole numbers from 0"),
            ('"at": 1800000000000', '"at": 1e15', ":3: at takes whole numbers"),
            ('"number": 4', '"number": 4294967295', r":2: facts\[\d+\].number takes whole numbers from 1"),
            ('"last_pet", "value": 6', '"last_pet", "value": 5', ":2: pet 6 .* is above last_pet"),
            ('"rolled", "value": 2', '"rolled", "value": 1e9', r"notes\[\d+\].value takes .* to 10000"),
            ('"kind": "balance"', '"kind": "balanse"', 'did you mean "balance"'),
            ('"id": "buy-2"', '"id": "buy-1"', ':6: .* repeats the id "buy-1"'),
        ]:
            with self.subTest(new):
                self.assertRegex(self.refusal(text.replace(old, new, 1)), cause)


class SaveTest(TransferTest):
    def test_a_save_arrives_in_a_live_game_without_starts_on_top(self) -> None:
        save = {
            "player": "ana",
            "balances": {"coins": 120, "hearts": 0},
            "items": {"corona": 1},
            "equipped": {"accesorio": "corona"},
            "best": {"level": 3},
            "bought": {"gem_pack": 3},
            "pets": [{"pet": "cat", "variant": "golden", "equipped": True}, {"pet": "dog", "locked": True}],
        }
        with LiveRun(ECONOMY, self.data) as game:
            self.assertEqual(game.ask(read_now("state", "ana"))["balances"]["hearts"], 15)
            self.take(save, options=("--economy", ECONOMY))
            state = game.ask(read_now("state", "ana"))
            self.assertEqual(game.ask(read_now("index", "ana"))["found"], 2)
            self.assertIn("sold_out", str(game.ask(read_now("buy", "ana") | {"item": "gem_pack"})))
            game.ask(read_now("grant", "ana") | {"amounts": {"dragon": 1}})
            pets = game.ask(read_now("state", "ana"))["pets"]
        self.assertEqual(state["balances"], {"coins": 120, "gems": 0, "hearts": 0})
        self.assertEqual((state["equipped"], state["trophies"]), (save["equipped"], {"level": "gold"}))
        self.assertEqual(
            [(pet["id"], pet["pet"], pet["variant"], pet["equipped"], pet["locked"]) for pet in pets],
            [
                (1, "cat", "golden", True, False),
                (2, "dog", "normal", False, True),
                (3, "dragon", "normal", True, False),
            ],
        )

    def test_what_a_save_leaves_out_gets_its_start(self) -> None:
        self.take({"player": 42, "balances": {"coins": 5}}, {"player": "bo", "pets": [], "items": []})
        first, second = run(ECONOMY, read_now("state", "42"), read_now("state", "bo"), data=self.data)
        self.assertEqual((first["balances"], len(first["pets"])), ({"coins": 5, "gems": 0, "hearts": 15}, 1))
        self.assertEqual(second["pets"], [])

    def test_a_save_regenerates_from_the_import_on(self) -> None:
        self.take({"player": "ana", "balances": {"hearts": 0}})
        later = {"op": "state", "player": "ana", "at": round(time.time() * 1000) + 25 * 60_000}
        [state] = run(ROOT / "examples/maze.toml", later, data=self.data)
        self.assertEqual(state["balances"]["hearts"], 2)

    def test_a_receipt_that_the_old_system_paid_never_pays_again(self) -> None:
        self.take({"player": "ana", "balances": {"gems": 50}, "paid_ids": ["r-1", "r-2", "r-1"]})
        grant = read_now("grant", "ana") | {"amounts": {"gems": 50}, "id": "r-2"}
        retry, state = run(ECONOMY, grant, read_now("state", "ana"), data=self.data)
        self.assertIn("id_conflict", str(retry))
        self.assertEqual(state["balances"]["gems"], 50)

    def test_a_file_from_windows_is_read(self) -> None:
        saves = self.folder / "saves.jsonl"
        saves.write_bytes('\ufeff{"player":"año","balances":{"coins":1.2e2}}\r\n\r\n{"player":"bo"}'.encode())
        self.assertIn("Imported 2 players", self.take(options=(saves,)))
        self.assertEqual(run(ECONOMY, read_now("state", "año"), data=self.data)[0]["balances"]["coins"], 120)

    def test_a_save_brings_its_data(self) -> None:
        data = {"año": 'a "b"\n\0😀', "k" * 128: ""}
        self.take({"player": "ana", "data": data})
        _, player, entry, _ = replies_in(coffer("export", "--data", self.data).stdout)
        self.assertEqual(player["data"], data)
        self.assertEqual(entry["writes"], [{"key": key, "value": value} for key, value in data.items()])

    def test_writes_and_levels_travel_exactly(self) -> None:
        level = {"kind": "level_best", "name": "maze", "number": 1_000_000}
        player = {"type": "player", "player": "ana", "entries": 1, "facts": [level | {"value": 2**53}]}
        entry = {
            "type": "entry",
            "player": "ana",
            "at": LATER,
            "op": "save",
            "changes": [level | {"before": 0, "after": 2**53}],
            "writes": [{"key": "a", "value": "1"}, {"key": "b", "value": ""}, {"key": "a"}],
        }
        self.assertIn("do not come to their data", self.refusal(player, entry))
        lines = [player | {"data": {"b": ""}}, entry]
        self.take(*lines)
        self.assertEqual(replies_in(coffer("export", "--data", self.data).stdout)[1:-1], lines)
        self.assertEqual(coffer("audit", "--data", self.data).returncode, 0)

    def test_a_numeric_player_is_the_same_as_in_a_command(self) -> None:
        self.take({"player": 7.0, "balances": {"coins": 3}})
        self.assertEqual(run(ECONOMY, read_now("state", "7"), data=self.data)[0]["balances"]["coins"], 3)

    def test_an_existing_player_is_never_merged(self) -> None:
        self.assertIn(':2: player "ana" already exists', self.refusal({"player": "ana"}, {"player": "ana"}))
        self.take({"player": "ana", "balances": {"coins": 1}})
        complaint = self.take({"player": "bo"}, {"player": "ana", "balances": {"coins": 2}}, status=1)
        self.assertIn(':2: player "ana" already exists', complaint)
        self.assertIn("1 player with 1 entry", coffer("audit", "--data", self.data).stdout)

    def test_it_says_when_errors_are_left_unlisted(self) -> None:
        self.assertNotIn("Stopped", self.refusal(*["{"] * 19))
        complaint = self.refusal(*["{"] * 25)
        self.assertEqual(complaint.count("standard input:"), 20)
        self.assertIn("Stopped after 20 errors", complaint)

    def expect_causes(self, causes: dict[str, str], options: tuple = ()) -> None:
        lines = [f'{{"player":"ana",{fields}}}' for fields in causes]
        complaints = self.refusal({"player": "bo"}, *lines, options=options).splitlines()[:-1]
        for number, (complaint, cause) in enumerate(zip(complaints, causes.values(), strict=True), start=2):
            self.assertIn(f"standard input:{number}: ", complaint)
            self.assertIn(cause, complaint)

    def test_every_bad_line_is_named_with_its_cause(self) -> None:
        self.expect_causes(
            {
                '"balances":{"coins":-1}': "balances.coins takes whole numbers from 0 to 9007199254740991",
                '"balances":{"coins":9007199254740992}': "takes whole numbers",
                '"balances":{"coins":1.5}': "takes whole numbers",
                '"balances":{"coins":null}': "balances.coins is null",
                '"balances":{"coins":"5"}': "without quotes",
                '"balances":{"coins":1,"coins":2}': '"coins" twice',
                '"balances":[5]': "balances must be an object",
                '"balance":{}': 'did you mean "balances"',
                '"items":{"a:b":1}': "is not an id",
                '"equipped":{"accesorio":"corona"}': "does not hold",
                '"pets":[{"pet":"cat","variant":"a"},{"pet":""}]': "pets[1].pet takes 1 to 128 bytes",
                '"pets":[{"pet":"cat"}]': "pets[0].variant is missing",
                '"pets":[{"pet":"cat","variant":"a","equipped":1}]': "must be true or false",
                '"data":{"a":1}': "data.a takes up to 65536 bytes of text",
                '"data":{"":"a"}': "needs a key of 1 to 128 bytes",
                f'"data":{json.dumps({"k" * 129: ""})}': "needs a key of 1 to 128 bytes",
                f'"data":{json.dumps({"k": "v" * 65536})}': "more than 256 keys or 65536 bytes",
                f'"data":{json.dumps(dict.fromkeys(range(257), ""))}': "more than 256 keys",
                '"balances":{': "JSON",
            }
        )

    def test_an_economy_file_catches_wrong_ids(self) -> None:
        self.expect_causes(
            {
                '"balances":{"coin":1}': 'unknown currency "coin"; did you mean "coins"?',
                '"items":{"Corona":1}': 'did you mean "corona"?',
                '"best":{"levl":1}': 'did you mean "level"?',
                '"pets":[{"pet":"cot"}]': 'did you mean "cat"?',
                '"pets":[{"pet":"cat","variant":"gold"}]': 'did you mean "golden"?',
                '"items":{"corona":1},"equipped":{"hat":"corona"}': 'goes in the slot "accesorio"',
            },
            options=("--economy", ECONOMY),
        )
        self.assertIn("none.toml", self.take(options=("--economy", self.folder / "none.toml"), status=2))


class OnPostgres(TransferTest):
    def setUp(self) -> None:
        super().setUp()
        self.data = shared_cluster().fresh_url()

    def expect_nothing_stored(self) -> None:
        self.assertIn("0 players", coffer("audit", "--data", self.data).stdout)


class MoveToPostgresTest(OnPostgres, ExportTest):
    pass


class PostgresSaveTest(OnPostgres, SaveTest):
    pass


if __name__ == "__main__":
    unittest.main()
