// One game, written against `Client`, on the device and on a real server.
import assert from "node:assert/strict";
import { join } from "node:path";
import { it } from "node:test";
import { type Client, RemoteClient, type Token } from "coffer";
import { LocalClient } from "coffer/engine";
import { accepted, until } from "../web/server.ts";
import { economy, next, record, startServer } from "./economy.ts";
import { newFolder } from "./project.ts";

/** Returns all that it was told, in order, but for the numbers of ticks, which depend on when the world opened. */
async function play(coffer: Client): Promise<unknown[]> {
  const told: unknown[] = [];
  const worlds = record(coffer, "world");
  coffer.on("events", (events) => told.push(...events.map((event) => ({ ...event, tick: 0 }))));
  told.push(await next(coffer, "snapshot"), coffer.player, coffer.status);
  for (const item of ["hat", "hat", "cape"]) {
    told.push(await coffer.buy({ item }));
  }
  await accepted(coffer.join({ world: "farm", position: [0, 0, 0] }));
  const { view } = await until("the world's view", () => worlds.find(({ world }) => world === "farm"));
  const broken = next(coffer, "breakable_broken");
  await accepted(coffer.click({ target: view?.breakables[0]?.id ?? -1 }));
  await broken;
  await accepted(coffer.leave());
  await until("word of having left", () => worlds.at(-1)?.world === undefined);
  const { balances } = await accepted(coffer.state());
  assert.equal(balances.coins, 100 - 20 + 7);
  await coffer.close();
  return told;
}

/** The first snapshot has come and gone before the game listens, and a purchase overtakes the next. */
async function listenLate(coffer: Client): Promise<void> {
  await accepted(coffer.buy({ item: "gem" }));
  await accepted(coffer.join({ world: "farm", position: [0, 0, 0] }));
  const [snapshots, worlds] = [record(coffer, "snapshot"), record(coffer, "world")];
  await accepted(coffer.buy({ item: "gem" }));
  await until("the snapshot", () => snapshots[0]);
  await accepted(coffer.state());
  assert.deepEqual([snapshots.map(({ balances }) => balances.gems), worlds.at(-1)?.world], [[2], "farm"]);
}

it("gives a game that listens late a fresh snapshot", async (test) => {
  const server = await startServer("--world", "farm");
  const online = server.operator.connect({ player: "ana" });
  const local = await LocalClient.open({ economy, save: ":memory:", player: "ana" });
  test.after(() => Promise.all([online.close(), local.close(), server.close()]));
  await accepted(local.openWorld({ world: "farm" }));
  await Promise.all([listenLate(online), listenLate(local)]);
});

it("tells a game the same on both back ends", async (test) => {
  const server = await startServer("--world", "farm", "--seed", "1");
  test.after(() => server.close());
  const { token } = await accepted(
    server.operator.request<Token & { ok: true }>("/v1/sessions", { player: "ana" }),
  );
  const online = await play(
    new RemoteClient({ url: server.url, token: async () => ({ token, player: "ana" }) }).connect(),
  );

  const local = await LocalClient.open({ economy, save: join(newFolder(), "save"), player: "ana", seed: 1 });
  test.after(() => local.close());
  const [, offline] = await Promise.all([accepted(local.openWorld({ world: "farm" })), play(local)]);
  assert.deepEqual(offline, online);
});
