"""The ways in. Each takes a command's bytes, and returns the reply's with the seconds that it took."""

import os
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from time import perf_counter

from websockets.client import ClientConnection
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

Door = Callable[[bytes], tuple[bytes, float]]

KEY = "the-key-of-the-benchmark"
AUTHORIZATION = {"Authorization": f"Bearer {KEY}"}


def timed(exchange: Callable[[bytes], bytes]) -> Door:
    def door(command: bytes) -> tuple[bytes, float]:
        start = perf_counter()
        return exchange(command), perf_counter() - start

    return door


@contextmanager
def lines(program: Path, economy: Path, data: Path, *options: str) -> Iterator[Door]:
    """`coffer run`, or a program that speaks as it does."""
    argv = [str(program), "run", str(economy), "--data", str(data), "--seed", "1", *options]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1 << 20) as process:

        def exchange(command: bytes) -> bytes:
            assert process.stdin and process.stdout
            process.stdin.write(command + b"\n")
            process.stdin.flush()
            return process.stdout.readline()

        yield timed(exchange)


@contextmanager
def typed(program: Path, economy: Path, data: Path) -> Iterator[Door]:
    """typed.cpp or a binding's driver, which times the call alone, as a game would make it."""
    with lines(program, economy, data, "--timed") as pipe:

        def door(command: bytes) -> tuple[bytes, float]:
            seconds, _, reply = pipe(command)[0].partition(b" ")
            return reply, float(seconds)

        yield door


@contextmanager
def serving(program: Path, economy: Path, data: Path) -> Iterator[int]:
    argv = [str(program), "serve", str(economy), "--data", str(data), "--listen", "127.0.0.1:0"]
    environment = os.environ | {"COFFER_SERVER_KEY": KEY}
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment) as server:
        assert server.stdout
        try:
            yield int(server.stdout.readline().rpartition(b":")[2])
        finally:
            server.terminate()


@contextmanager
def http(program: Path, economy: Path, data: Path) -> Iterator[Door]:
    with serving(program, economy, data) as port, closing(HTTPConnection("127.0.0.1", port)) as connection:

        def exchange(command: bytes) -> bytes:
            connection.request("POST", "/v1/commands", command, AUTHORIZATION)
            return connection.getresponse().read()

        yield timed(exchange)


@contextmanager
def web_socket(program: Path, economy: Path, data: Path) -> Iterator[Door]:
    with serving(program, economy, data) as port, socket.create_connection(("127.0.0.1", port)) as stream:
        protocol = ClientConnection(parse_uri("ws://localhost/v1/socket"), max_size=None)

        def arrivals() -> Iterator[object]:
            while True:
                stream.sendall(b"".join(protocol.data_to_send()))
                protocol.receive_data(stream.recv(1 << 18) or b"closed")
                yield from protocol.events_received()

        def exchange(command: bytes) -> bytes:
            protocol.send_text(command)
            parts = []
            for frame in incoming:
                if isinstance(frame, Frame) and frame.opcode in (Opcode.TEXT, Opcode.CONT):
                    parts.append(frame.data)
                    if frame.fin:
                        break
            return b"".join(parts)

        handshake = protocol.connect()
        handshake.headers.update(AUTHORIZATION)
        protocol.send_request(handshake)
        incoming = arrivals()
        next(incoming)
        yield timed(exchange)
