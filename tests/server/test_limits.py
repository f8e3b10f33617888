"""The limits on sizes, rates, connections and slow clients."""

import select
import time
from contextlib import suppress

from game import STARTING_COINS, command, grant, join, spend
from node import ServerTest
from postgres import PATIENCE_SECONDS, wait_until
from wire import encoded, request_bytes

KIB, MIB = 1 << 10, 1 << 20
STATE = command("state", "ana")
HEALTH = request_bytes("GET", "/healthz")
LONG_HISTORY = command("history", "ana", limit=1000)  # It weighs 11.


def padded(size):
    return encoded(STATE).ljust(size)


class Sizes(ServerTest):
    def setUp(self):
        super().setUp()
        self.node = self.serve(rate=100_000)
        self.token = self.node.token("ana")
        self.largest_bodies = [(self.node.key, 4 * MIB), (self.token, 64 * KIB)]

    def test_bodies(self):
        for credential, size in self.largest_bodies:
            self.assertTrue(self.node.post("/v1/commands", padded(size), credential).json["ok"])
            self.assert_refused(
                self.node.post("/v1/commands", padded(size + 1), credential), 413, "too_large"
            )

    def test_a_large_body_is_refused_before_it_is_sent(self):
        for credential, size in self.largest_bodies:
            for expectation in ({}, {"Expect": "100-continue"}):
                headers = {"Content-Length": size + 1, **expectation}
                response = self.node.post("/v1/commands", None, credential, headers=headers)
                self.assert_refused(response, 413, "too_large")

    def test_a_stranger_cannot_make_the_server_wait_for_a_large_body(self):
        response = self.node.post("/v1/commands", None, headers={"Content-Length": MIB})
        self.assertIn(response.status, (401, 413))

    def test_chunks_count_together(self):
        head = self.node.commands_bytes(None, self.token, {"Transfer-Encoding": "chunked"})
        chunk = b"400\r\n" + b" " * KIB + b"\r\n"
        self.assert_refused(self.node.connect().exchange(head + chunk * 65), 413, "too_large")

    def test_messages(self):
        for credential, size in self.largest_bodies:
            socket = self.node.socket(credential)
            socket.send(padded(size))
            self.assertTrue(socket.reply()["ok"])
            with suppress(ConnectionError):
                socket.send(padded(size + 1))
            self.assertEqual(socket.close_code(), 1009)

    def test_a_socket_that_has_not_signed_in_has_a_tokens_limit(self):
        socket = self.node.socket()
        socket.send(padded(64 * KIB + 1))
        self.assertEqual(socket.close_code(), 1009)

    def test_arrays(self):
        for token, each, most in [
            (None, grant("bo"), 1000),
            (None, LONG_HISTORY, 10_000 // 11),
            (self.token, spend(), 200),
            (self.token, LONG_HISTORY, 200 // 11),
            (self.token, command("events"), 200 // 6),
        ]:
            with self.subTest(each=each, most=most):
                self.assert_refused(self.node.ask_unchecked([each] * (most + 1), token), 413, "too_large")
                self.assertEqual(len(self.node.ask_unchecked([each] * most, token).json), most)
        self.assertEqual(self.node.balance("bo"), STARTING_COINS + 1000)

    def test_a_heavy_array_on_a_socket_is_refused_and_the_socket_stays(self):
        socket = self.node.socket(self.token)
        socket.send([spend()] * 201)
        self.assert_error(socket.reply(), "too_large")
        self.assertEqual(socket.ask(STATE)["balances"]["coins"], STARTING_COINS)

    def test_headers(self):
        self.assertEqual(self.node.get("/healthz", headers={"Padding": "x" * (8 * KIB - 100)}).status, 200)
        self.assert_refused(self.node.get("/healthz", headers={"Padding": "x" * 9 * KIB}), 413, "too_large")
        self.assert_refused(self.node.get("/healthz?" + "x" * 9 * KIB), 413, "too_large")

    def test_nesting(self):
        def status_at(depth):
            return self.node.post("/v1/commands", b"[" * depth + b"]" * depth, self.token).status

        self.assertEqual([status_at(depth) for depth in (16, 17, 30_000)], [200, 400, 400])


class Rates(ServerTest):
    def exhaust(self, send, least=4):
        """Sends until 429, at `--rate 1`. Returns how many requests passed, and the refusal."""
        began, passed = time.monotonic(), 0
        while (response := send()).status == 200:
            passed += 1
            self.assertLessEqual(passed, 4 + 1 + time.monotonic() - began)
        self.assert_refused(response, 429, "too_fast")
        self.assertGreaterEqual(passed, least)
        return passed, response

    def test_a_player_has_four_seconds_worth_and_then_waits(self):
        node = self.serve(rate=1)
        token = node.token("ana")
        passed, refusal = self.exhaust(lambda: node.post("/v1/commands", spend(), token))
        self.assertEqual(node.balance("ana"), STARTING_COINS - passed)
        self.assertGreaterEqual(int(refusal.headers["Retry-After"]) * 1000, refusal.json["retry_in_ms"])
        node.do(*[spend("bo")] * 4, token=node.token("bo"))
        node.do(*[grant("ana")] * 20)

        time.sleep(refusal.json["retry_in_ms"] / 1000)
        node.do(spend(), token=token)

    def test_new_tokens_and_sockets_share_the_players_rate(self):
        node = self.serve(rate=1)
        socket = node.socket_of("ana")
        self.exhaust(lambda: node.post("/v1/commands", spend(), node.token("ana")), least=3)
        socket.send([spend()] * 4)
        socket.send([spend()] * 4)
        socket.reply()
        self.assert_error(socket.reply(), "too_fast")

    def test_signing_in_on_a_socket_uses_the_rate(self):
        node = self.serve(rate=1)
        token = node.token("ana")
        socket = node.socket()
        node.ask_unchecked([spend()] * 100, token)  # It takes far more than the four seconds' worth.
        self.assertEqual(node.socket(token).status, 429)
        socket.send({"token": token})
        self.assertEqual(socket.close_code(), 4429)

    def test_bad_requests_use_the_rate_too(self):
        node = self.serve(rate=1)
        token = node.token("ana")
        self.exhaust(lambda: node.post("/v1/commands", grant("ana"), token))
        for player, body in [("bo", b"{"), ("cy", []), ("di", b"5")]:
            token = node.token(player)
            statuses = {node.post("/v1/commands", body, token).status for _ in range(30)}
            self.assertIn(429, statuses, body)

    def test_an_empty_backpack_weighs_nothing_however_large(self):
        self.edit_economy("[pets]\n", "[pets]\nbackpack = 100_000\n")
        node = self.serve(rate=1)
        token = node.token("ana")
        for each in (STATE, STATE, STATE, spend()):
            node.do(each, token=token)
        self.assert_refused(node.ask_unchecked([command("state")] * 2, node.token("bo")), 413, "too_large")

    def test_a_page_weighs_by_its_size(self):
        items = "".join(f"[item.thing_{number}]\nprice = {{ coins = 1 }}\n" for number in range(11_000))
        self.edit_economy("[pets]\n", items + "[pets]\n")
        node = self.serve()
        pages = [command("shop", limit=50), command("shop", items=["thing_7"]), command("catalog", limit=50)]
        shop, chosen, catalog = node.ask_unchecked(pages * 3, node.token("ana")).json[:3]
        self.assertEqual((len(shop["listings"]), len(chosen["listings"]), catalog["next"]), (50, 1, 50))
        self.assert_refused(node.ask_unchecked([command("shop")] * 2, node.token("bo")), 413, "too_large")

    def test_guests_share_a_rate_for_each_address(self):
        node = self.serve(rate=1, guests=True)
        self.exhaust(lambda: node.post("/v1/guests", {}))
        self.assertEqual(node.post("/v1/guests", {}, source="127.0.0.2").status, 200)

    def test_many_joins_at_once_bring_one_view(self):
        node = self.serve(world="meadow")
        socket = node.socket_of("ana")
        socket.ask([join()] * 20)
        socket.notice("world", 2)
        socket.ask(STATE)
        self.assertEqual([notice.get("world") for notice in socket.notices[2:]], ["meadow"])
        self.assertLessEqual(node.metric("coffer_commands_total", op="world"), 1)

    def test_a_single_command_is_never_too_heavy(self):
        self.edit_economy('{ type = "rock" }', '{ type = "rock", count = 21000 }')
        node = self.serve(world="meadow")
        node.do(join("ana"))
        view = command("world", world="meadow")
        self.assertEqual(len(node.ask_unchecked(view, node.token("ana")).json["breakables"]), 21_002)
        self.assert_refused(node.ask_unchecked([view, view], node.token("bo")), 413, "too_large")


class Capacity(ServerTest):
    def test_connections_past_the_limit_get_503(self):
        node = self.serve(connections=3)
        socket, kept, last = node.socket(node.key), node.connect(), node.connect()
        self.assertEqual([kept.exchange(HEALTH).status, last.exchange(HEALTH).status], [200, 200])
        self.assert_refused(node.get("/healthz"), 503, "unavailable")
        self.assertTrue(socket.ask(STATE)["ok"])
        last.close()
        wait_until(lambda: node.get("/healthz").status == 200, "the place to be free")

    def test_a_players_ninth_socket_closes_the_oldest(self):
        node = self.serve()
        oldest, *others = [node.socket_of("ana") for _ in range(9)]
        self.assertEqual(oldest.close_code(), 4409)
        for socket in others:
            self.assertTrue(socket.ask(STATE)["ok"])

    def test_the_network_is_served_while_a_command_waits_for_the_store(self):
        node = self.serve()
        node.do(STATE)
        writer, waiting = self.hold_the_data_file(), node.connect()
        waiting.send(node.commands_bytes(grant("ana")))
        for _ in range(10):
            node.token("bo")
        writer.rollback()
        self.assertTrue(waiting.receive().json["ok"])

    def test_commands_past_those_that_may_wait_for_the_store_get_503(self):
        node = self.serve()
        request = node.commands_bytes([command("enroll", "ana")] * 1000)
        self.hold_the_data_file()
        connections = {}
        while len(connections) < 200 and not select.select(connections, [], [], 0)[0]:
            connection = node.connect()
            connection.send(request)
            connections[connection.stream] = connection
        answered = select.select(connections, [], [], PATIENCE_SECONDS)[0]
        self.assert_refused(connections[answered[0]].receive(), 503, "unavailable")
        self.assertGreater(len(connections), 100)
        node.kill()


class SlowClients(ServerTest):
    def test_whoever_stalls_is_closed_and_whoever_idles_is_not(self):
        node = self.serve(timeout="1s")
        idle, signed_in = node.connect(), node.socket_of("ana")
        idle.exchange(HEALTH)
        request = node.commands_bytes(grant("ana"))
        stalled = [node.connect() for _ in range(3)]
        for connection, sent in zip(stalled, [b"", request[:30], request[:-1]]):
            connection.send(sent)
        silent = node.socket()

        dribbler = node.connect()
        dribbler.send(b"GET /healthz HTTP/1.1\r\nPadding: ")
        with self.assertRaises(ConnectionError):
            wait_until(lambda: dribbler.send(b"x"), "a dribbling client to be closed")
        for connection in stalled:
            self.assertNotIn(b" 200 ", connection.read_to_end())
        self.assertEqual(silent.close_code(), 4401)
        self.assertEqual(idle.exchange(HEALTH).status, 200)
        self.assertEqual(signed_in.ask(STATE)["balances"]["coins"], STARTING_COINS)

    def test_a_client_that_does_not_take_its_answer_is_closed(self):
        self.edit_economy('name = "Served"', f'description = "{"x" * 100 * KIB}"')
        node = self.serve(timeout="1s")
        slow = node.connect(is_slow=True)
        slow.send(node.commands_bytes([command("catalog")] * 100))
        self.assertTrue(slow.reader.peek(1))
        wait_until(lambda: node.metric("coffer_connections") == 1, "only the metrics' connection to be left")
        with self.assertRaises(ConnectionError):
            slow.receive()

    def test_a_socket_that_falls_behind_is_closed(self):
        node = self.serve(data=":memory:", timeout="1h")
        player = "x" * 128
        node.socket_of(player, is_slow=True)
        flood = [grant(player, reason="y" * 256)] * 1000  # Half a MiB of events.
        node.ask_unchecked(flood)
        self.assertEqual(node.metric("coffer_sockets"), 1)
        wait_until(lambda: node.ask_unchecked(flood) and not node.metric("coffer_sockets"), "it to be closed")
