#!/usr/bin/env node
// Speaks as `coffer run ECONOMY --data PATH --seed N` does, through the installed package.
// With --timed, for bench/doors, it puts before each reply the seconds that `send` took.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { LocalClient } from "coffer/engine";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, seed: { type: "string", default: "1" }, timed: { type: "boolean" } },
});
const economy = pathToFileURL(positionals[1]);
const coffer = await LocalClient.open({
  economy,
  save: values.data,
  seed: Number(values.seed),
  ticks: false,
});

async function timed(command) {
  const start = performance.now();
  const reply = await coffer.send(command);
  return `${(performance.now() - start) / 1000} ${JSON.stringify(reply)}`;
}

for await (const line of createInterface(process.stdin)) {
  console.log(values.timed ? await timed(JSON.parse(line)) : JSON.stringify(await coffer.sendJson(line)));
}
await coffer.close();
