// Guests, tokens and the key, against a real server.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { type Answer, type Credentials, RemoteClient, type Token } from "coffer";
import { accepted, key, patienceMs, type Server, until } from "../web/server.ts";
import { record, startServer } from "./economy.ts";

let server: Server;
before(async () => {
  server = await startServer("--guests");
});
after(() => server.close());

const patient = (credentials: Credentials) =>
  new RemoteClient({ url: server.url, patienceMs, ...credentials });
const hasty = (credentials: Credentials) =>
  new RemoteClient({ url: server.url, patienceMs: 0, ...credentials });
const issue = (player: string) =>
  accepted(server.operator.request<Token & { ok: true }>("/v1/sessions", { player }));
const complaint = (answer: Answer) => (answer.ok ? "" : `${answer.error}: ${answer.message}`);

describe("a guest", () => {
  it("is the same in tabs that start together", async () => {
    const kept: string[] = [];
    const guest = { secret: () => kept.at(-1), keep: (secret: string) => kept.push(secret) };
    const [first, second, late] = [patient({ guest }), patient({ guest }), patient({ guest })];
    await Promise.all([accepted(first.buy({ item: "gem" })), accepted(second.buy({ item: "gem" }))]);
    assert.deepEqual([(await accepted(late.state())).balances.gems, kept.length], [2, 1]);
  });

  it("does not play until the secret is kept", async () => {
    let isFull = true;
    let secret: string | undefined;
    const keep = (given: string) => {
      assert(!isFull, "the storage is full");
      secret = given;
    };
    const coffer = hasty({ guest: { keep } });
    assert.match(complaint(await coffer.buy({ item: "gem" })), /^storage_failed: .*the storage is full/);
    isFull = false;
    await accepted(coffer.buy({ item: "gem" }));
    assert.equal((await accepted(patient({ guest: { secret, keep } }).state())).balances.gems, 1);
  });
});

describe("a token", () => {
  it("names its player, in whatever form it comes", async () => {
    const session = await issue("猫 José");
    for (const token of [session.token, async () => session.token, async () => session]) {
      const coffer = patient({ token });
      await accepted(coffer.state());
      assert.equal(coffer.player, "猫 José");
    }
  });

  it("is asked for again when its function never answers", async () => {
    const answers = [new Promise<Token>(() => {}), issue("ana")];
    const coffer = hasty({ token: () => answers.shift() ?? assert.fail() });
    assert.match(complaint(await coffer.state()), /token function did not answer/);
    await accepted(coffer.state());
  });

  it("serves while its early renewal fails, until it expires", async (test) => {
    const sessions = [{ ...(await issue("ana")), expires_in_ms: 100_000 }];
    const token = test.mock.fn(async () => sessions.shift() ?? assert.fail("the backend is down"));
    const coffer = hasty({ token });
    test.mock.timers.enable({ apis: ["Date"] });
    await accepted(coffer.state());
    test.mock.timers.tick(80_000);
    await accepted(coffer.state());
    assert.equal(token.mock.callCount(), 2);
    test.mock.timers.tick(20_000);
    assert.match(complaint(await coffer.state()), /the backend is down/);
  });
});

describe("a socket's sign-in", () => {
  it("says why it fails", async (test) => {
    const cases: [RemoteClient, RegExp][] = [
      [hasty({ token: () => assert.fail("the login has expired") }), /the login has expired/],
      [hasty({ token: async () => "wrong" }), /4401: the key or token is missing or wrong/],
      [hasty({ token: async () => ({ jwt: "" }) as never }), /must give a token/],
      [new RemoteClient({ url: "localhost:7380", token: "any" }), /^bad_request: SyntaxError/],
    ];
    for (const [remote, cause] of cases) {
      const coffer = remote.connect();
      test.after(() => coffer.close());
      await until(`${cause}`, async () => cause.test(complaint(await coffer.state())));
    }
  });

  it("gives up at once on the key with no player", async () => {
    const coffer = patient({ key }).connect();
    const failures = record(coffer, "failure");
    assert.match(complaint(await coffer.state({ player: "ana" })), /^bad_request: .*connect\({ player }\)/);
    assert.deepEqual([failures.length, coffer.status], [1, "closed"]);
  });

  it("with the key, plays its player unless a command names another", async (test) => {
    const coffer = patient({ key }).connect({ player: "di" });
    test.after(() => coffer.close());
    await accepted(coffer.buy({ item: "hat" }));
    await accepted(coffer.buy({ item: "gem", player: "ed" }));
    const { balances } = await accepted(server.operator.state({ player: "di" }));
    assert.deepEqual([balances.coins, coffer.player], [80, "di"]);
  });
});
