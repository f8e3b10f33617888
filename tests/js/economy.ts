// The small economy that most of these tests play, and what they watch it with.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Client, Notices } from "coffer";
import { Server } from "../web/server.ts";
import { newFolder } from "./project.ts";

export const economy = `
[currency.coins]
start = 100

[currency.gems]

[currency.hearts]
start = 5
max = 5
regen = { every = "10m" }

[item.hat]
slot = "head"
price = { coins = 20 }

[offer.gem]
price = { coins = 1 }
gives = { gems = 1 }

[pets]
start = { cat = 1 }

[pet.cat]
power = 100

[breakable.pile]
hp = 100
reward = 7
respawn = "1h"
max_range = 100

[zone.meadow]
center = [0, 0, 0]
size = [10, 10]
spawns = [{ type = "pile", count = 1 }]
`;

/** A real server of that economy. `options` go to `coffer serve`. */
export function startServer(...options: string[]): Promise<Server> {
  const path = join(newFolder(), "economy.toml");
  writeFileSync(path, economy);
  return Server.start(path, ...options);
}

/** A list that gets everything of that name that the client announces. */
export function record<Name extends keyof Notices>(client: Client, name: Name): Notices[Name][] {
  const heard: Notices[Name][] = [];
  client.on(name, (payload) => heard.push(payload));
  return heard;
}

export function next<Name extends keyof Notices>(client: Client, name: Name): Promise<Notices[Name]> {
  return new Promise((resolve) => client.on(name, resolve));
}
