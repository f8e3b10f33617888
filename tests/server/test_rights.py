"""What a token may send and see."""

import json

from game import GEODE, STARTING_COINS, click, command, grant, join, spend
from manifest import MANIFEST
from networks import unity_callback
from node import ServerTest
from postgres import wait_until
from program import PETS, coffer

KEY_ONLY = {"grant", "set", "open_world", "close_world", "advance"}
CONDITIONAL = {"buy", "finish_run", "claim_ad", "world", "world_events", "save", "all"}

# A value for each required field, which meets any condition on tokens.
SAMPLES = {
    "amounts": {"coins": 1},
    "item": "hat",
    "game": "guarded",
    "score": 1,
    "ad": "trusted",
    "loot": "egg",
    "pet": 1,
    "pets": [2],
    "world": "meadow",
    "position": [0, 0, 0],
    "target": 1,
    "streak": "daily",
    "data": {"map": "forest"},
    "commands": [spend()],
}


def sample_of(op):
    required = MANIFEST["commands"][op]["request"]["required"]
    return command(op, **{name: SAMPLES[name] for name in required if name not in ("op", "player")})


class Rights(ServerTest):
    def setUp(self):
        super().setUp()
        self.node = self.serve(world=["meadow", "cave"], rate=10_000)
        self.token = self.node.token("ana")

    def ask(self, commands):
        return self.node.ask(commands, self.token)

    def test_the_manifest_declares_what_the_manual_says(self):
        commands = MANIFEST["commands"].items()
        self.assertEqual({op for op, entry in commands if not entry["for_players"]}, KEY_ONLY)
        self.assertEqual({op for op, entry in commands if "for_players_if" in entry}, CONDITIONAL)

    def test_a_forbidden_step_is_named(self):
        refusal = self.ask(command("all", commands=[spend(), grant(None)]))
        self.assert_error(refusal, "forbidden")
        self.assertRegex(refusal["message"], r"^commands\[1\]: ")

    def test_every_command_is_allowed_as_declared(self):
        socket = self.node.socket_of("ana")
        for op in MANIFEST["commands"]:
            self.node.do(join("ana"))
            for way, ask, fields in [
                ("http", self.ask, {}),
                ("preview", self.ask, {"preview": True}),
                ("socket", socket.ask, {}),
            ]:
                with self.subTest(op=op, way=way):
                    error = ask(sample_of(op) | fields).get("error")
                    self.assertEqual(error == "forbidden", op in KEY_ONLY, error)
                    self.assertNotEqual(error, "bad_request")

    def test_no_command_is_allowed_for_another_player(self):
        self.node.do(join("ana"), join("bo"))
        for op in MANIFEST["commands"]:
            with self.subTest(op=op):
                self.assert_error(self.ask(sample_of(op) | {"player": "bo"}), "forbidden")

    def test_nobody_sets_the_time(self):
        for op in MANIFEST["commands"]:
            timed = sample_of(op) | {"player": "ana", "at": 4_000_000_000_000}
            with self.subTest(op=op):
                self.assert_error(self.ask(timed), "forbidden")
                self.assert_error(self.node.ask(timed), "forbidden")

    def test_a_forbidden_command_leaves_the_rest_of_its_array_alone(self):
        replies = self.ask([spend(), grant("ana", 1000), spend()])
        self.assertEqual([reply.get("error") for reply in replies], [None, "forbidden", None])
        self.assertEqual(self.node.balance("ana"), STARTING_COINS - 2)

    def test_a_run_needs_both_guards(self):
        for game in ("only_capped", "only_timed"):
            self.ask(command("start_run", game=game))
            self.assert_error(self.ask(command("finish_run", game=game, score=1)), "forbidden")
        self.node.do(command("finish_run", "ana", game="only_capped", score=1))

        self.ask(command("start_run", game="guarded"))
        self.assert_error(self.ask(command("finish_run", game="guarded", score=101)), "implausible_score")
        wait_until(lambda: self.ask(command("finish_run", game="guarded", score=9))["ok"], "min_duration")
        self.assertEqual(self.node.balance("ana"), STARTING_COINS + 9)

    def test_an_ad_must_trust_the_client(self):
        for ad in ("unproven", "free_coins"):
            self.assert_error(self.ask(command("claim_ad", ad=ad)), "forbidden")
        self.assertEqual(self.ask(command("claim_ad", ad="trusted"))["earned"], {"coins": 1})
        self.assert_error(self.ask(command("claim_ad", ad="trusted")), "cooldown")
        self.node.do(command("claim_ad", "bo", ad="unproven"))

    def test_a_token_sees_only_the_world_that_it_is_in(self):
        def visible():
            reads = [(op, world) for op in ("world", "world_events") for world in ("meadow", "cave")]
            return [self.ask(command(op, world=world)).get("error", world) for op, world in reads]

        self.assertEqual(visible(), ["forbidden"] * 4)
        self.ask(join(world="cave"))
        self.assertEqual(visible(), ["forbidden", "cave"] * 2)
        self.ask(command("leave"))
        self.assertEqual(visible(), ["forbidden"] * 4)

    def test_a_neighbour_sees_payouts_and_no_holdings(self):
        socket = self.node.socket_of("ana")
        socket.ask(join())
        cursor = self.ask(command("world_events", world="meadow"))["cursor"]
        self.node.do(grant("bo", 424_142), join("bo"), click("bo", GEODE), spend("bo", 1))

        heard = socket.event("breakable_broken")
        polled = self.ask(command("world_events", world="meadow", cursor=cursor))
        self.assertEqual((heard["payouts"], heard["clipped"]), ({"bo": 50}, {}))
        self.assertIn(heard, polled["events"])
        view = socket.ask(command("world", world="meadow"))
        self.assertEqual([event for event in socket.events() if event.get("player") == "bo"], [])
        self.assertNotRegex(json.dumps([socket.notices, polled["events"], view]), r"\b42424[12]\b")

    def test_each_kind_of_caller_has_its_own_ids(self):
        # A network's id may be stored with a prefix, so the others take the very one that it has.
        self.assertEqual(self.node.get(unity_callback(oid="7", sid="bo")).body, b"1")
        taken = self.node.do(command("history", "bo"))["entries"][0]["id"]

        for replayed in (False, True):
            by_token = self.ask(spend(id=taken))
            by_key = self.node.ask(spend("ana", id=taken))
            self.assertEqual([by_token.get("replayed", False), by_key.get("replayed", False)], [replayed] * 2)
            self.assertEqual(self.node.get(unity_callback(oid="7", sid="ana")).body, b"1")
            self.assertEqual(self.node.balance("ana"), STARTING_COINS - 2 + 50)
        self.assert_error(self.ask(spend(coins=2, id=taken)), "id_conflict")

    def test_a_players_id_cannot_block_the_keys(self):
        self.ask([spend(id="receipt"), join() | {"id": "seat"}])
        self.node.do(grant("ana", 500, id="receipt"), join("ana", "cave") | {"id": "seat"})
        self.assertEqual(self.node.balance("ana"), STARTING_COINS - 1 + 500)
        self.assertEqual(self.node.members("cave"), {"ana"})


class CheckOnline(ServerTest):
    def test_it_lists_each_limit_with_its_remedy(self):
        done = coffer("check", "--online", self.economy)
        self.assertEqual(done.returncode, 0)
        for pattern in ("only_capped.*min_duration", "only_timed.*max_score", "unproven.*trust_client"):
            self.assertRegex(done.stdout, pattern)
        self.assertNotRegex(done.stdout, '"(guarded|trusted|free_coins)"')

    def test_it_says_how_worlds_are_opened(self):
        self.assertIn("--world", coffer("check", "--online", PETS).stdout)
        self.assertNotIn("--world", coffer("check", PETS).stdout)
