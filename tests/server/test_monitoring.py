"""Health, metrics and logs."""

import re
from datetime import datetime

from game import PILE_REWARD, POTION_PRICE, STARTING_COINS, click, command, grant, join, spend
from node import ServerTest
from postgres import wait_until
from program import ROOT

METRICS_KEY = "the-key-that-only-reads-metrics"


class Monitoring(ServerTest):
    def setUp(self):
        super().setUp()
        self.node = self.serve(world="meadow", environment={"COFFER_METRICS_KEY": METRICS_KEY})
        self.node.secrets.add(METRICS_KEY)

    def test_health_needs_nothing(self):
        response = self.node.get("/healthz")
        self.assertEqual((response.status, response.json), (200, {"ok": True}))

    def test_the_metrics_key_reads_metrics_and_nothing_else(self):
        self.assertEqual(self.node.get("/metrics", METRICS_KEY).status, 200)
        for target, body in [
            ("/v1/commands", command("catalog")),
            ("/v1/sessions", {"player": "ana"}),
            ("/v1/reload", b""),
        ]:
            self.assertIn(self.node.post(target, body, METRICS_KEY).status, (401, 403))
        self.assertEqual(self.node.socket(METRICS_KEY, "?player=ana").status, 401)

    def test_the_manual_lists_each_metric_with_its_type(self):
        self.node.do(spend("ana"))
        rows = re.findall(
            r"^\| (`coffer_.*?) \| (\w+) \|", (ROOT / "docs/deploying.md").read_text("utf-8"), re.M
        )
        listed = {name: kind for names, kind in rows for name in re.findall(r"coffer_\w+", names)}
        served = {
            family.name + ("_total" if family.type == "counter" else ""): family.type
            for family in self.node.metric_families()
        }
        self.assertEqual(served, listed)

    def test_commands_and_responses_are_counted(self):
        self.node.ask([spend("ana"), spend("ana"), spend("ana", 500)])
        self.node.socket_of("ana").ask(grant("ana"))
        self.node.get("/nowhere")
        for op, result, count in [
            ("spend", "ok", 2),
            ("spend", "insufficient_funds", 1),
            ("grant", "forbidden", 1),
        ]:
            self.assertEqual(self.node.metric("coffer_commands_total", op=op, result=result), count)
        self.assertEqual(self.node.metric("coffer_http_responses_total", status="404"), 1)
        self.assertGreater(self.node.metric("coffer_batch_seconds_count"), 0)

    def test_only_a_command_without_a_known_op_is_counted_as_unknown(self):
        self.node.ask_unchecked([command("fly")] * 1001)  # It is refused whole, and holds no command.
        self.node.ask([command("catalog", colour=1), command("fly"), 7, command("catalog", at=1)])
        self.assertEqual(self.node.metric("coffer_commands_total", op="catalog"), 2)
        self.assertEqual(self.node.metric("coffer_commands_total", op="unknown"), 2)

    def test_sources_and_sinks_add_up_to_what_players_hold(self):
        gift = grant("ana", 30, id="gift")
        self.node.do(gift, gift, grant("ana", preview=True), command("buy", "ana", item="potion"))
        self.node.do(join("ana"), click("ana"))
        wait_until(lambda: self.node.balance("ana") > PILE_REWARD, "the pile to pay")

        def flow(direction, **labels):
            return self.node.metric(f"coffer_currency_{direction}_total", currency="coins", **labels)

        sources = [flow("sources", reason=reason) for reason in ("start", "grant", "payout")]
        self.assertEqual(sources, [STARTING_COINS, 30, PILE_REWARD])
        self.assertEqual(flow("sinks", reason="buy"), POTION_PRICE)
        self.assertEqual(flow("sources") - flow("sinks"), self.node.balance("ana"))
        self.assertGreater(self.node.metric("coffer_tick_delay_seconds_count"), 0)

    def test_gauges_follow_what_is_open(self):
        def gauges():
            return [self.node.metric(f"coffer_{name}") for name in ("connections", "sockets", "worlds")]

        socket = self.node.socket_of("ana")
        self.node.do(command("open_world", world="cave"))
        wait_until(lambda: gauges() == [2, 1, 2], "the gauges to rise")
        socket.close()
        self.node.do(command("close_world", world="cave"))
        wait_until(lambda: gauges() == [1, 0, 1], "the gauges to fall")

    def test_a_callers_text_reaches_no_metric_or_log(self):
        self.node.ask([spend("marker", reason="marker"), command("marker"), join("marker", "marker")])
        self.node.get("/marker")
        self.assertNotIn(b"marker", self.node.get("/metrics", METRICS_KEY).body)
        self.node.stop()
        self.assertNotIn("marker", self.node.output())

    def test_logs_are_json_lines(self):
        self.economy.write_text('"a \\"quoted\\" key" = 1\nanother = 2')
        self.node.post("/v1/reload", b"", self.node.key)
        self.node.stop()
        self.assertIn("quoted", " ".join(line["message"] for line in self.node.log()))
        for line in self.node.log():
            self.assertLessEqual({"time", "level", "event", "message"}, line.keys())
            self.assertIsNotNone(datetime.fromisoformat(line["time"]).tzinfo)
