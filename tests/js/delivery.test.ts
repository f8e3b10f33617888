// Commands reach a real server once, in order and as they were sent, whatever the network does.
import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { type Answer, type Commands, type LiveClient, RemoteClient } from "coffer";
import { accepted, key, patienceMs, type Server, until } from "../web/server.ts";
import { next, record, startServer } from "./economy.ts";
import { Relay } from "./relay.ts";

let server: Server;
let relay: Relay;
let live: LiveClient | undefined;

before(async () => {
  server = await startServer("--guests", "--world", "farm", "--rate", "200");
});
beforeEach(async () => {
  relay = await Relay.start(server.url);
});
afterEach(() => {
  live?.close();
  relay.close();
});
after(() => server.close());

const guest = () => new RemoteClient({ url: relay.url, guest: { keep() {} }, patienceMs });
const codes = (answers: Answer[]) => answers.map((answer) => answer.ok || answer.error);

function connect(remote = guest(), player?: string): LiveClient {
  live = remote.connect({ player });
  return live;
}

/** A socket that has heard all of its greeting. */
async function settled(remote = guest(), player?: string): Promise<LiveClient> {
  const coffer = connect(remote, player);
  await next(coffer, "world");
  return coffer;
}

/** Each `spend` is refused unless it follows the `buy` before it, and only the last `save` may stay. */
async function playInOrder(coffer: Commands, rounds: number): Promise<void> {
  const sent = Array.from({ length: rounds }, (_, round) => [
    coffer.buy({ item: "gem" }),
    coffer.spend({ amounts: { gems: 1 } }),
    coffer.save({ data: { round: String(round) } }),
  ]);
  assert.deepEqual(new Set(codes(await Promise.all(sent.flat()))), new Set([true]));
  assert.deepEqual((await accepted(coffer.load())).data, { round: String(rounds - 1) });
  assert.equal((await accepted(coffer.state())).balances.coins, 100 - rounds);
}

for (const [name, open] of [
  ["over HTTP", guest],
  ["on a socket", () => connect()],
] as const) {
  describe(`commands ${name}`, () => {
    it("keep their order before the sign-in", () => playInOrder(open(), 50));

    it("keep their order when an answer is lost", async () => {
      const coffer = open();
      await accepted(coffer.state());
      await accepted(coffer.state());
      relay.loseNextAnswer();
      await playInOrder(coffer, 50);
    });

    it("keep their order when they come too fast", async () => {
      const coffer = open();
      const changes = Array.from({ length: 1000 }, (_, count) =>
        coffer.save({ data: { count: `${count}` } }),
      );
      const order: number[] = [];
      await Promise.all(changes.map((change, count) => accepted(change).then(() => order.push(count))));
      assert.deepEqual(order, [...changes.keys()]);
      assert.deepEqual((await accepted(coffer.load())).data, { count: "999" });
    });

    it("are not blamed for a neighbour that is too large or malformed", async () => {
      const coffer = open();
      await accepted(coffer.state());
      const answers = await Promise.all([
        coffer.buy({ item: "gem" }),
        coffer.save({ data: { notes: "x".repeat(70_000) } }),
        coffer.buy({ item: "gem" }),
        coffer.save({ data: JSON.parse(`${"[".repeat(20)}${"]".repeat(20)}`) }),
        coffer.buy({ item: "gem" }),
      ]);
      assert.deepEqual(codes(answers), [true, "too_large", true, "bad_request", true]);
      assert.equal((await accepted(coffer.state())).balances.gems, 3);
    });

    it("may together weigh more than one array may", async () => {
      const coffer = open();
      await accepted(coffer.state());
      const before = relay.piecesSent;
      await Promise.all(Array.from({ length: 40 }, () => accepted(coffer.events())));
      assert.ok(relay.piecesSent - before < 20, "they still share messages");
    });

    it("go as they were when sent", async () => {
      const coffer = open();
      const data = { note: "as sent" };
      const saving = accepted(coffer.save({ data }));
      data.note = "changed";
      await saving;
      assert.deepEqual((await accepted(coffer.load())).data, { note: "as sent" });
    });

    it("keep an id of 0", async () => {
      const coffer = open();
      await accepted(coffer.buy({ item: "gem", id: 0 as never }));
      assert.equal((await accepted(coffer.buy({ item: "gem", id: 0 as never }))).replayed, true);
    });
  });
}

describe("a batch", () => {
  it("goes as it was when sent", async () => {
    const coffer = guest();
    const data = { note: "as sent" };
    const saving = coffer.sendBatch([{ op: "save", data }]);
    data.note = "changed";
    await saving;
    assert.deepEqual((await accepted(coffer.load())).data, { note: "as sent" });
  });
});

describe("a socket", () => {
  const position: [number, number, number] = [0, 0, 0];

  it("joins again when the answer to join is lost", async () => {
    const coffer = await settled();
    relay.loseNextAnswer();
    await accepted(coffer.join({ world: "farm", position }));
    await accepted(coffer.move({ position }));
  });

  it("leaves again when it had to join again", async () => {
    const coffer = await settled();
    relay.loseNextAnswer();
    await Promise.all([accepted(coffer.join({ world: "farm", position })), accepted(coffer.leave())]);
    assert.deepEqual(codes([await coffer.move({ position })]), ["not_in_world"]);
  });

  it("carries what was sent just before it was closed, and nothing after", async () => {
    const coffer = await settled();
    coffer.on("events", () => assert.fail("a closed client announces nothing"));
    const early = coffer.buy({ item: "hat" });
    coffer.close();
    assert.deepEqual(codes(await Promise.all([early, coffer.state()])), [true, "unreachable"]);
  });

  it("with the key keeps each player's order", async () => {
    const coffer = await settled(new RemoteClient({ url: relay.url, key, patienceMs }), "first");
    const sent = ["first", "second"].flatMap((player) => [
      coffer.buy({ player, item: "gem" }),
      coffer.spend({ player, amounts: { gems: 1 } }),
    ]);
    assert.deepEqual(codes(await Promise.all(sent)), [true, true, true, true]);
  });

  it("refuses with their ids the commands that outwait its patience, and never sends them", async () => {
    const { promise: token, resolve } = Promise.withResolvers<string>();
    const coffer = connect(new RemoteClient({ url: relay.url, token: () => token, patienceMs: 20 }));
    for (const answer of await Promise.all([coffer.buy({ item: "gem" }), coffer.buy({ item: "hat" })])) {
      assert(!answer.ok && answer.error === "unreachable" && answer.id, JSON.stringify(answer));
    }
    const session = server.operator.request<{ ok: true; token: string }>("/v1/sessions", { player: "bo" });
    resolve((await accepted(session)).token);
    assert.equal(
      await until("a state", () => coffer.state().then((state) => state.ok && state.balances.coins)),
      100,
    );
  });

  it("stays through a silence, but not when the network is dead", async (test) => {
    test.mock.timers.enable({ apis: ["setTimeout"] });
    const coffer = await settled(new RemoteClient({ url: relay.url, key }), "cy");
    const statuses = record(coffer, "status");
    test.mock.timers.tick(30_000);
    await accepted(coffer.state());
    test.mock.timers.tick(15_000);
    await accepted(coffer.state());
    assert.deepEqual(statuses, []);

    relay.fallSilent();
    const snapshot = next(coffer, "snapshot");
    test.mock.timers.tick(30_000);
    test.mock.timers.tick(15_000);
    await new Promise(setImmediate);
    assert.deepEqual(statuses, ["connecting"]);
    test.mock.timers.tick(100);
    await snapshot;
    coffer.close();
  });
});
