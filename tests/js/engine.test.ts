// What a game sees of the engine, whatever its save.
import assert from "node:assert/strict";
import { afterEach, describe, it } from "node:test";
import { type EngineOptions, LocalClient } from "coffer/engine";
import { accepted, until } from "../web/server.ts";
import { economy, record } from "./economy.ts";

describe("the engine", () => {
  const opened: LocalClient[] = [];
  let now = 1_800_000_000_000;
  afterEach(() => Promise.all(opened.splice(0).map((coffer) => coffer.close())));

  async function open(options: Partial<EngineOptions> = {}): Promise<LocalClient> {
    const coffer = await LocalClient.open({
      economy,
      save: ":memory:",
      player: "ana",
      now: () => now,
      ...options,
    });
    opened.push(coffer);
    return coffer;
  }

  it("says why it cannot open", async () => {
    const cases: [Partial<EngineOptions>, string, RegExp][] = [
      [{ economy: "[item.hat]\nprice = { coin = 1 }" }, "bad_economy", /economy.toml:2:.*coin/],
      [{ economy: "[[[" }, "bad_economy", /economy.toml:1:/],
      [{ economy: `a = ${"[".repeat(100_000)}` }, "bad_economy", /economy.toml:1:/],
      [{ economy: "economy.toml" }, "bad_economy", /new URL/],
      [{ economy: undefined }, "bad_economy", /text, or its URL/],
      [{ economy: new URL("missing.toml", import.meta.url) }, "bad_economy", /missing.toml.*no such file/],
      [{ economy: new URL("data:application/toml,[[[") }, "bad_economy", /^economy.toml:1:/],
      [{ economy: new URL("data:;base64,!") }, "bad_economy", /^economy.toml: /],
      [{ save: "" }, "bad_request", /no name/],
      [{ player: "a\nb" }, "bad_request", /player/],
      [{ seed: 1.5 }, "bad_request", /seed/],
    ];
    for (const [options, error, message] of cases) {
      await assert.rejects(open(options), { name: "CofferError", error, message });
    }
  });

  it("answers what is not a command, and goes on", async () => {
    const coffer = await open();
    const answers = await Promise.all([
      coffer.send(undefined as never),
      coffer.sendJson("{"),
      coffer.sendJson(" ".repeat(5 << 20)),
      coffer.grant({ amounts: { coins: 1n as never } }),
      coffer.grant({ amounts: { coins: 1.5 } }),
      coffer.buy({ item: "hat", count: Number.NaN }),
      coffer.buy({ item: "hat" }),
    ]);
    const codes = answers.map((answer) => answer.ok || answer.error);
    assert.deepEqual(codes, [...Array(6).fill("bad_request"), true]);
  });

  it("keeps the largest amount exact, and text as it was", async () => {
    const coffer = await open({ player: "猫 José" });
    const data = { note: '\u{1F980} "\\ \u2028 <b>' };
    await accepted(coffer.set({ amounts: { coins: Number.MAX_SAFE_INTEGER } }));
    await accepted(coffer.buy({ item: "gem" }));
    await accepted(coffer.save({ data }));
    assert.equal((await accepted(coffer.state())).balances.coins, Number.MAX_SAFE_INTEGER - 1);
    assert.deepEqual([(await accepted(coffer.load())).data, coffer.compact(1250)], [data, "1.2K"]);
  });

  it("plays anyone who is named, and announces only its own player", async () => {
    const coffer = await open();
    const changes = record(coffer, "balance_changed");
    await accepted(coffer.buy({ item: "hat", player: "bo" }));
    assert.deepEqual([changes, (await accepted(coffer.state())).items], [[], {}]);
    const nameless = await (await open({ player: undefined })).state();
    assert.match(nameless.ok ? "" : nameless.message, /player/);
  });

  it("announces regeneration and timers as time passes", async () => {
    const coffer = await open({ timers: true });
    await accepted(coffer.spend({ amounts: { hearts: 2 } }));
    const [changes, timers] = [record(coffer, "balance_changed"), record(coffer, "timers")];
    now += 601_000;
    coffer.poll();
    assert.deepEqual(
      [changes.map(({ balance, reason }) => [balance, reason]), timers.length],
      [[[4, "regen"]], 1],
    );
    now += 600_000;
    await until("a heart to come with no poll", () => changes.at(-1)?.balance === 5);
  });

  it("reloads its economy, unless the new one has errors", async () => {
    const coffer = await open();
    const snapshots = record(coffer, "snapshot");
    await assert.rejects(coffer.reload("[item"), { error: "bad_economy" });
    assert.deepEqual((await accepted(coffer.buy({ item: "gem" }))).paid, { coins: 1 });
    await coffer.reload(economy.replace("coins = 1 ", "coins = 9 "));
    assert.deepEqual((await accepted(coffer.buy({ item: "gem" }))).paid, { coins: 9 });
    assert.deepEqual(
      snapshots.map(({ balances }) => balances.coins),
      [100, 99],
    );
  });

  it("reloads while commands keep coming", async () => {
    const coffer = await open();
    const reloading = coffer.reload(economy.replace("coins = 1 ", "coins = 9 "));
    const prices = [];
    while (prices.length < 5) {
      prices.push((await accepted(coffer.buy({ item: "gem" }))).paid.coins);
    }
    await reloading;
    assert.deepEqual(prices.slice(2), [9, 9, 9]);
  });

  it("shortens any number, and refuses what is none", async () => {
    const coffer = await open();
    const largest = coffer.compact(Number.MAX_SAFE_INTEGER);
    assert.deepEqual([coffer.compact(1e19), coffer.compact(Number.POSITIVE_INFINITY)], [largest, largest]);
    for (const amount of [undefined as never, Number.NaN]) {
      assert.throws(() => coffer.compact(amount), { name: "CofferError", message: /takes a number/ });
    }
  });

  it("answers what was sent before it closed, and nothing after", async () => {
    const coffer = await open();
    const [before, , after] = await Promise.all([
      coffer.buy({ item: "hat" }),
      coffer.close(),
      coffer.state(),
    ]);
    assert.deepEqual(
      [before.ok, after.ok || after.message, coffer.status],
      [true, "the engine is closed", "closed"],
    );
  });

  it("answers everyone when it breaks down", async () => {
    let isBroken = false;
    const coffer = await open({ now: () => (isBroken ? assert.fail("the clock broke") : now) });
    const failures = record(coffer, "failure");
    isBroken = true;
    const answers = await Promise.all([coffer.state(), coffer.shop()]);
    assert.match(failures[0]?.message ?? "", /the clock broke; open the engine again/);
    assert.deepEqual([answers, coffer.status], [[failures[0], failures[0]], "closed"]);
  });
});
