"""Every later version must read tests/data/format1.db as the one that wrote it did. Never make it again.

It holds the commands of format1.jsonl, 200 grants to "cy" that took it past a sweep, and an erased player.
"""

import shutil
import unittest

from program import ROOT, ProgramTest, coffer, replies_in, run

SAMPLES = ROOT / "tests/data"
ECONOMY = SAMPLES / "format1.toml"
A_MINUTE_LATER = 1_800_000_060_000


class Format1Test(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copyfile(SAMPLES / "format1.db", self.data)

    def ask(self, op: str, player: str, **more: object) -> dict:
        return run(ECONOMY, {"op": op, "player": player, "at": A_MINUTE_LATER, **more}, data=self.data)[0]

    def test_holds_its_players(self) -> None:
        ana = self.ask("state", "ana")
        self.assertEqual(ana["balances"], {"coins": 5650, "gems": 10, "hearts": 14})
        self.assertEqual((ana["items"], ana["equipped"]), ({"corona": 1}, {"accesorio": "corona"}))
        self.assertEqual(
            (ana["best"], ana["run"]), ({"level": 3}, {"game": "level", "lives": 2, "lives_lost": 1})
        )
        self.assertEqual(ana["regen"]["hearts"]["next_in_ms"], 540_000)
        self.assertEqual(ana["ads"]["coin_ad"]["ready_in_ms"], 14_340_000)
        self.assertEqual(ana["loot"]["egg"]["ready_in_ms"], 3_540_000)
        self.assertEqual(
            [
                (pet["id"], pet["pet"], pet["variant"], pet["locked"])
                for pet in ana["pets"]
                if pet["equipped"]
            ],
            [
                (1, "cat", "normal", False),
                (4, "dog", "golden", True),
                (5, "cat", "normal", False),
                (6, "dog", "normal", False),
            ],
        )
        self.assertEqual(self.ask("state", "bo")["balances"], {"coins": 119, "gems": 7, "hearts": 15})
        self.assertEqual(self.ask("state", "cy")["balances"]["coins"], 200)
        self.assertEqual(self.ask("history", "gone")["entries"], [])

    def test_limits_pity_and_rolls_go_on_from_where_they_were(self) -> None:
        self.assertEqual(self.ask("buy", "ana", item="gem_pack", count=2)["error"], "sold_out")
        self.assertEqual(self.ask("odds", "ana", loot="egg")["pity_in"], 49)
        rolls = self.ask("open", "ana", loot="egg", count=5, at=A_MINUTE_LATER + 3_600_000)["rolls"]
        self.assertEqual([roll["gives"] for roll in rolls], [{"cat": 1}] * 3 + [{"dog": 1}] * 2)

    def test_old_ids_replay(self) -> None:
        commands = replies_in((SAMPLES / "format1.jsonl").read_text(encoding="utf-8"))
        retries = {command["id"]: command for command in commands if "id" in command}
        replies = dict(zip(retries, run(ECONOMY, *retries.values(), data=self.data), strict=True))
        self.assertEqual([name for name, reply in replies.items() if not reply.get("replayed")], [])
        self.assertEqual(replies["egg-1"]["rolls"], [{"gives": {"cat": 1}}, {"gives": {"dog": 1}}])
        self.assertEqual((replies["run-1"]["earned"], replies["run-1"]["trophy"]), ({"coins": 15}, "gold"))
        self.assertTrue(self.ask("grant", "cy", id="drip-0", amounts={"coins": 1})["replayed"])

    def test_keeps_its_history(self) -> None:
        rows = coffer("history", "ana", "--csv", "--data", self.data).stdout.splitlines()
        self.assertEqual(rows[1], "15,2027-01-15 08:00:10.000,payout,payout,meadow/0/5/14,coins,1080,5650")
        self.assertIn("1,2027-01-15 08:00:00.000,grant,compra en línea,receipt-1,coins,5000,5000", rows)

    def test_passes_its_audit(self) -> None:
        audit = coffer("audit", "--data", self.data)
        self.assertEqual(audit.returncode, 0)
        self.assertIn("3 players with 217 entries, and 3 erased", audit.stdout)


if __name__ == "__main__":
    unittest.main()
