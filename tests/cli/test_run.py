"""`coffer run`: its lines, its data file and its exit statuses."""

import json
import sqlite3
import unittest
from contextlib import closing

from program import ARCADE, LiveRun, ProgramTest, as_line, coffer, replies_in, run

STATE = {"op": "state", "player": "ana"}
LONGEST_LINE = 4 << 20


def grant(coins=1, **fields):
    return {"op": "grant", "player": "ana", "amounts": {"coins": coins}, **fields}


def grant_written(amount):
    """A grant whose amount keeps its spelling."""
    return json.dumps(grant("AMOUNT")).replace('"AMOUNT"', amount)


class BadLineTest(unittest.TestCase):
    def assert_refused(self, lines, saying=""):
        """Each line gets one `bad_request` and changes nothing, and the line after it is answered."""
        for line in lines:
            with self.subTest(line=str(line)[:80]):
                before, refusal, after = run(ARCADE, grant(5), line, STATE)
                self.assertTrue(before["ok"])
                self.assertEqual(refusal.get("error"), "bad_request")
                self.assertIn(saying, refusal["message"])
                self.assertEqual(after["balances"], {"coins": 5})

    def test_malformed_json(self):
        whole = json.dumps(grant())
        self.assert_refused(["hello", whole[:-1], whole + "}", whole + whole, whole.replace('"', "'"), "\0"])

    def test_a_file_of_another_shape_is_told_how_to_change(self):
        whole = json.dumps(grant())
        self.assert_refused([f"[{whole}]", "["], saying="jq -c")
        self.assert_refused([f"{whole}\r{whole}"], saying="a lone CR")
        self.assert_refused([f"{whole},"], saying="no comma after it")

    def test_json_that_is_no_command(self):
        self.assert_refused(["null", "7", '"state"', "[]", {}, {"op": 7}, {"op": "state"}])

    def test_unknown_names_suggest_the_nearest(self):
        self.assert_refused([grant(op="grnat")], saying='"grant"')
        self.assert_refused([grant(reson="gift")], saying='"reason"')

    def test_oversized(self):
        sizes = [LONGEST_LINE + 1, 3 * LONGEST_LINE]
        self.assert_refused([json.dumps(grant()).rjust(size) for size in sizes], saying="longer than")

    def test_the_longest_line_is_answered(self):
        (reply,) = run(ARCADE, json.dumps(grant()).rjust(LONGEST_LINE))
        self.assertEqual(reply["earned"], {"coins": 1})

    def test_nested_too_deeply(self):
        self.assert_refused(["[" * 100_000 + "]" * 100_000, '{"op":' * 100_000], saying="nested")

    def test_invalid_utf8(self):
        names = [b"\xff", b"Jos\xe9", b"\xc0\x80", b"\xed\xa0\x80", rb"\ud800"]
        self.assert_refused([b'{"op":"state","player":"%s"}' % name for name in names] + [b'{"\xff":1}'])

    def test_duplicate_fields(self):
        twice = [grant_written('1, "coins": 2'), '{"op":"state","player":"ana","player":"bo"}']
        self.assert_refused(twice, saying="twice")

    def test_a_bad_step_is_named(self):
        good = {"op": "enroll"}
        steps = [7, {"op": "fly"}, {"op": "buy"}, {"op": "state"}, good | {"id": "1"}, good | {"item": "hat"}]
        steps += [{"op": "buy", "item": "hat", "count": count} for count in (0, "1")]
        lines = [{"op": "all", "player": "ana", "commands": [good, step]} for step in steps]
        self.assert_refused(lines, saying="commands[1]: ")

    def test_amounts_that_are_not_whole_or_in_range(self):
        amounts = ["1e400", "1.0000000000000000001", "0.5", "0", "-1", "9007199254740992", '"1"', "true"]
        self.assert_refused(map(grant_written, amounts), saying="whole numbers")

    def test_players_that_are_no_names(self):
        self.assert_refused([grant(player=name) for name in ("", 1.5, "a\nb", "x" * 129)], saying="player")


class LineTest(ProgramTest):
    def test_a_whole_amount_may_be_written_as_a_float(self):
        for written, amount in {"2.0": 2, "1e3": 1000, "9007199254740991.0": 2**53 - 1}.items():
            with self.subTest(written):
                self.assertEqual(run(ARCADE, grant_written(written))[0]["earned"], {"coins": amount})

    def test_a_numeric_player_is_its_digits(self):
        _, state = run(ARCADE, grant(3, player=76561198000000001), {**STATE, "player": "76561198000000001"})
        self.assertEqual(state["balances"], {"coins": 3})

    def test_a_file_from_a_windows_editor(self):
        text = f"\ufeff{json.dumps(grant(3))}\r\n\r\n \t\r\n{json.dumps(STATE)}"
        commands = self.folder / "commands.jsonl"
        commands.write_bytes(text.encode())
        _, state = replies_in(coffer("run", ARCADE, commands, "--data", self.data).stdout)
        self.assertEqual(state["balances"], {"coins": 3})

    def test_replies_keep_their_order_across_commits(self):
        numbers = range(1, 3000)
        replies = run(ARCADE, *(grant(n) if n % 7 else "oops" for n in numbers), data=self.data)
        earned = [reply.get("earned") for reply in replies]
        self.assertEqual(earned, [{"coins": n} if n % 7 else None for n in numbers])

    def test_a_users_text_comes_back_as_it_was(self):
        player, reason = 'José "🦀" \\', 'a "gift"\n\t\0\x1f\x7f\\\u2028'
        unknown = {"op": "buy", "player": player, "item": '"\x01'}
        granted, refusal = run(ARCADE, grant(player=player, reason=reason), unknown)
        self.assertEqual((granted["events"][0]["player"], granted["events"][0]["reason"]), (player, reason))
        self.assertFalse(refusal["ok"])

    def test_each_letter_is_escaped_in_short_texts_and_long(self):
        reasons = [start + chr(code) for start in ("", "x" * 31, "x" * 32) for code in range(256)]
        replies = run(ARCADE, *(grant(reason=reason) for reason in reasons))
        self.assertEqual([reply["events"][0]["reason"] for reply in replies], reasons)


class DataFileTest(ProgramTest):
    def saved_bytes(self):
        run(ARCADE, grant(5), data=self.data)
        return self.data.read_bytes()

    def assert_refused_and_untouched(self, content, saying):
        self.data.write_bytes(content)
        done = coffer("run", ARCADE, "--data", self.data, stdin=as_line(grant()))
        self.assertEqual(done.returncode, 1)
        self.assertNotIn('"ok":true', done.stdout)
        self.assertIn(self.data.name, done.stderr)
        self.assertIn(saying, done.stderr)
        self.assertEqual(self.data.read_bytes(), content)

    def test_the_default_keeps_players_and_memory_keeps_nothing(self):
        coffer("run", ARCADE, "--data", ":memory:", stdin=as_line(grant(1)), cwd=self.folder)
        self.assertEqual(list(self.folder.iterdir()), [])
        coffer("run", ARCADE, stdin=as_line(grant(5)), cwd=self.folder)
        self.assertEqual(run(ARCADE, STATE, data=self.folder / "coffer.db")[0]["balances"], {"coins": 5})

    def test_a_file_that_is_no_database(self):
        self.assert_refused_and_untouched(ARCADE.read_bytes(), saying="not a Coffer")

    def test_another_programs_database(self):
        with closing(sqlite3.connect(self.data)) as database:
            database.executescript("CREATE TABLE notes (text); INSERT INTO notes VALUES ('keep me');")
        self.assert_refused_and_untouched(self.data.read_bytes(), saying="not a Coffer")

    def test_a_save_of_the_npm_package(self):
        with closing(sqlite3.connect(self.data)) as database:
            database.executescript("PRAGMA application_id = 0x436f4a53; CREATE TABLE rows (text);")
        self.assert_refused_and_untouched(self.data.read_bytes(), saying="npm package")

    def test_a_newer_format(self):
        self.saved_bytes()
        with closing(sqlite3.connect(self.data)) as database:
            database.execute("PRAGMA user_version = 99")
        self.assert_refused_and_untouched(self.data.read_bytes(), saying="newer")

    def test_a_file_cut_short(self):
        self.assert_refused_and_untouched(self.saved_bytes()[:-5000], saying="damaged")

    def test_changed_bytes(self):
        self.assert_refused_and_untouched(self.saved_bytes().replace(b"coins", b"coinz"), saying="damaged")

    def test_a_second_writer_is_refused_and_the_first_goes_on(self):
        with LiveRun(ARCADE, self.data) as first:
            first.ask(grant(5))
            second = coffer("run", ARCADE, "--data", self.data, stdin=as_line(grant(100)))
            self.assertEqual((second.returncode, second.stdout), (1, ""))
            self.assertIn("in use", second.stderr)
            first.ask(grant(1))
            first.stop()
        self.assertEqual(run(ARCADE, STATE, data=self.data)[0]["balances"], {"coins": 6})

    def test_a_tool_beside_a_game_makes_no_checkpoint(self):
        """Before SQLite 3.51.3, one that met the game's commit could lose the commits after it."""
        with LiveRun(ARCADE, self.data) as game:
            game.ask(grant(5))
            before = self.data.read_bytes()
            for tool in (["history", "ana"], ["audit"], ["totals"], ["export"], ["backup", "copy.db"]):
                self.assertEqual(coffer(*tool, "--data", self.data, cwd=self.folder).returncode, 0)
            saves = b"".join(as_line({"player": n, "data": {"notes": "x" * 60_000}}) for n in range(80))
            self.assertEqual(coffer("import", "--data", self.data, stdin=saves).returncode, 0)
            self.assertEqual(self.data.read_bytes(), before)

    def test_an_address_is_never_taken_for_a_path(self):
        for data in ("host=db password=hunter2", "dbname=game", "postgresql+psycopg://ana:hunter2@db/game"):
            for tool in (
                ["run", ARCADE],
                ["serve", ARCADE, "--listen", "127.0.0.1:0"],
                ["audit"],
                ["import"],
            ):
                with self.subTest(data=data, tool=tool[0]):
                    done = coffer(*tool, "--data", data, stdin=b'{"player":"ana"}', cwd=self.folder)
                    self.assertIn("postgresql:// URL", done.stderr)
                    self.assertNotIn("hunter2", done.stderr)
                    self.assertEqual(list(self.folder.iterdir()), [])


class ExitStatusTest(ProgramTest):
    def assert_exits(self, status, *arguments, saying):
        done = coffer(*arguments, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(saying, done.stderr if status else done.stdout)
        self.assertEqual(list(self.folder.glob("*.db")), [])

    def test_help(self):
        self.assert_exits(0, "--help", saying="check")

    def test_bad_usage(self):
        self.assert_exits(2, "run", saying="required")
        self.assert_exits(2, "run", ARCADE, "--sede", saying="--sede")
        self.assert_exits(2, "run", ARCADE, "--seed", "many", saying="--seed")

    def test_a_bad_economy(self):
        self.assert_exits(2, "run", "absent.toml", saying="absent.toml")
        (self.folder / "bad.toml").write_text("[currency.coins]\nstrat = 1\n")
        self.assert_exits(2, "run", "bad.toml", saying="bad.toml:2:1:")

    def test_files_that_cannot_be_opened(self):
        self.assert_exits(1, "run", ARCADE, "absent.jsonl", saying="absent.jsonl")
        self.assert_exits(1, "run", ARCADE, "--data", "absent/save.db", saying="absent/save.db")
