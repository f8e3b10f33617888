"""HTTP itself: routes, statuses, framing and CORS."""

import time
from email.utils import parsedate_to_datetime

from game import STARTING_COINS, balances_in, command, grant, spend
from node import ServerTest
from wire import encoded, request_bytes

GAME, OTHER_GAME, STRANGER = "https://game.example", "http://localhost:5173", "https://game.example.evil.test"


def chunked(*pieces):
    return b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in [*pieces, b""])


class Http(ServerTest):
    def setUp(self):
        super().setUp()
        self.node = self.serve()

    def test_a_command_gets_a_reply_and_an_array_an_array(self):
        self.assertEqual(self.node.ask(grant("ana", 50), query="?world=ignored")["earned"], {"coins": 50})
        self.assertEqual(self.node.ask([]), [])
        replies = self.node.ask([spend("ana", 150), spend("ana"), {"op": "fly"}, 7, grant("ana")])
        errors = [None, "insufficient_funds", "bad_request", "bad_request", None]
        self.assertEqual([reply.get("error") for reply in replies], errors)

    def test_responses_are_dated(self):
        for target in ("/healthz", "/nowhere"):
            date = self.node.get(target).headers["Date"]
            self.assertRegex(date, r"^\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT$")
            self.assertAlmostEqual(parsedate_to_datetime(date).timestamp(), time.time(), delta=30)

    def test_a_body_that_is_no_object_or_array_runs_nothing(self):
        whole = encoded([grant("ana")])
        for body in (b"", b"7", b'"state"', b"null", whole[:-1], whole + b"x", b'{"op":"\xff"}', b"[nan]"):
            with self.subTest(body=body):
                self.assert_refused(self.node.post("/v1/commands", body, self.node.key), 400, "bad_request")
        self.assertEqual(self.node.balance("ana"), STARTING_COINS)

    def test_what_is_not_http_is_refused_and_closed(self):
        for data in (
            b"hello\r\n\r\n",
            b"GET /healthz HTTP/1.1\r\nno colon\r\n\r\n",
            self.node.commands_bytes(None, headers={"Content-Length": "-1"}),
            self.node.commands_bytes(chunked(b"[]"), headers={"Transfer-Encoding": "chunked"}),
            self.node.commands_bytes(None, headers={"Transfer-Encoding": "chunked"}) + b"xyz\r\n",
        ):
            with self.subTest(data=data):
                connection = self.node.connect()
                self.assert_refused(connection.exchange(data), 400, "bad_request")
                self.assertEqual(connection.read_to_end(), b"")

    def test_unknown_routes_and_methods(self):
        for target in ("/", "/v1/commands/x", "/v2/commands", "/../save.db"):
            self.assert_refused(self.node.get(target, self.node.key), 404, "not_found")
        for method, target in [("GET", "/v1/commands"), ("GET", "/v1/reload"), ("POST", "/healthz")]:
            self.assert_refused(self.node.request(method, target, b"", self.node.key), 405, "wrong_method")
        self.assert_refused(self.node.get("/v1/socket", self.node.key), 400, "bad_request")

    def test_a_connection_is_kept_until_the_client_says_close(self):
        connection = self.node.connect()
        for _ in range(3):
            self.assertEqual(connection.exchange(self.node.commands_bytes(grant("ana"))).status, 200)
            self.assertEqual(connection.exchange(self.node.commands_bytes(b"{")).status, 400)
        last = self.node.commands_bytes(grant("ana"), headers={"Connection": "close"})
        self.assertEqual(connection.exchange(last).status, 200)
        self.assertEqual(connection.read_to_end(), b"")

    def test_each_request_on_a_connection_shows_its_own_credential(self):
        # A proxy sends many callers' requests down one connection.
        connection = self.node.connect()
        self.assertTrue(connection.exchange(self.node.commands_bytes(grant("ana"))).json["ok"])
        by_token = connection.exchange(self.node.commands_bytes(grant("ana"), self.node.token("ana")))
        self.assert_refused(by_token, 200, "forbidden")
        by_nobody = connection.exchange(request_bytes("POST", "/v1/commands", grant("ana")))
        self.assert_refused(by_nobody, 401, "unauthorized")

    def test_the_body_of_a_refused_request_is_not_taken_for_a_request(self):
        connection = self.node.connect()
        inner = self.node.commands_bytes(grant("ana"))
        last = request_bytes("GET", "/healthz", headers={"Connection": "close"})
        self.assertEqual(connection.exchange(request_bytes("POST", "/v1/commands", inner) + last).status, 401)
        connection.read_to_end()
        self.assertEqual(self.node.balance("ana"), STARTING_COINS)

    def test_pipelined_requests_are_answered_in_order(self):
        connection = self.node.connect()
        connection.send((self.node.commands_bytes(grant("ana")) + request_bytes("GET", "/healthz")) * 20)
        for number in range(1, 21):
            self.assertEqual(balances_in(connection.receive().json["events"]), [STARTING_COINS + number])
            self.assertEqual(connection.receive().json, {"ok": True})

    def test_a_chunked_request_may_come_a_byte_at_a_time(self):
        body = encoded(grant("ana", 5))
        head = self.node.commands_bytes(None, headers={"Transfer-Encoding": "chunked"})
        connection = self.node.connect()
        for byte in head + chunked(body[:9], body[9:]):
            connection.send(bytes([byte]))
        self.assertEqual(connection.receive().json["earned"], {"coins": 5})

    def test_a_client_that_expects_100_is_told_to_continue(self):
        body = encoded(command("state", "ana"))
        head = self.node.commands_bytes(None, headers={"Expect": "100-continue", "Content-Length": len(body)})
        connection = self.node.connect()
        self.assertEqual(connection.exchange(head).status, 100)
        self.assertTrue(connection.exchange(body).json["ok"])

    def test_a_port_that_is_taken_is_reported(self):
        second = self.launch(data=":memory:", listen=f"127.0.0.1:{self.node.port}")
        self.assertEqual(second.exit_status(), 1)
        self.assertIn(str(self.node.port), second.output())


class Cors(ServerTest):
    def preflight(self, node, origin):
        asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
        return node.request("OPTIONS", "/v1/commands", headers={"Origin": origin, **asked})

    def test_listed_origins_may_call(self):
        node = self.serve(allow_origin=[GAME, OTHER_GAME])
        for origin in (GAME, OTHER_GAME):
            preflight = self.preflight(node, origin)
            self.assertIn(preflight.status, (200, 204))
            self.assertRegex(preflight.headers["Access-Control-Allow-Headers"], "(?i)authorization")
            self.assertRegex(preflight.headers["Access-Control-Allow-Headers"], "(?i)content-type")
            answer = node.post("/v1/commands", grant("ana"), node.key, headers={"Origin": origin})
            refusal = node.post("/v1/commands", grant("ana"), headers={"Origin": origin})
            self.assertEqual((answer.status, refusal.status), (200, 401))
            for response in (preflight, answer, refusal):
                self.assertEqual(response.headers["Access-Control-Allow-Origin"], origin)
                self.assertIn("Origin", response.headers["Vary"])
            self.assertEqual(node.socket(headers={"Origin": origin}).status, 101)

    def test_the_servers_own_origin_may_call(self):
        # Some WebSocket libraries send it unasked.
        node = self.serve()
        self.assertEqual(node.socket(node.key, headers={"Origin": "http://localhost"}).status, 101)

    def test_a_star_lets_any_origin_call(self):
        response = self.serve(allow_origin="*").get("/healthz", headers={"Origin": STRANGER})
        self.assertEqual(response.headers["Access-Control-Allow-Origin"], STRANGER)

    def test_other_origins_may_not(self):
        for allowed, origin in [([], GAME), ([GAME], STRANGER), ([GAME], GAME[:-1]), ([GAME], "null")]:
            node = self.serve(data=":memory:", allow_origin=allowed, guests=True)
            for response in (
                self.preflight(node, origin),
                node.post("/v1/commands", grant("ana"), node.key, headers={"Origin": origin}),
                node.post("/v1/guests", {}, headers={"Origin": origin}),
            ):
                self.assert_refused(response, 403, "forbidden")
                self.assertNotIn("Access-Control-Allow-Origin", response.headers)
            self.assertEqual(node.socket(node.key, headers={"Origin": origin}).status, 403)
            self.assertEqual(node.balance("ana"), STARTING_COINS)
