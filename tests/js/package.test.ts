// The package as a newcomer meets it: the quick start of docs/javascript.md, its types and its size.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import { launchBrowser, newVisitor } from "../web/browser.ts";
import { root, Server, until } from "../web/server.ts";
import { installed, project } from "./project.ts";
import { serveFiles } from "./site.ts";

const firstRun = ["30 coins left", "Bought a hat"];

function write(name: string, content: string): void {
  writeFileSync(join(project, name), content);
}

function bundle(entry: string): string {
  const options = {
    absWorkingDir: project,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  } as const;
  return buildSync({ ...options, entryPoints: [entry] }).outputFiles[0]?.text ?? "";
}

describe("the quick start", () => {
  let browser: Browser;
  let origin: string;

  before(async () => {
    const page = readFileSync(join(root, "docs/javascript.md"), "utf8");
    for (const [, code = "", name = ""] of page.matchAll(/^```\w+\n(\S+ (\w+\.\w+).*?)^```/gms)) {
      write(name, code);
    }
    [browser, origin] = await Promise.all([launchBrowser(), serveFiles(project)]);
  });
  after(() => browser.close());

  /** A page must buy the hat, and still have it after a reload. */
  async function visitTwice(path: string): Promise<void> {
    const { context } = await newVisitor(browser, origin);
    const page = await context.newPage();
    const printed: string[] = [];
    page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
    page.on("pageerror", (error) => printed.push(error.message, "", ""));
    await page.goto(path);
    await until("the purchase", () => printed.length >= 2);
    assert.deepEqual(printed.splice(0), firstRun);
    await page.reload();
    assert.match(await until("the refusal", () => printed[0]), /only once/);
  }

  it("runs in Node.js, which then exits by itself", () => {
    const run = () => execFileSync("node", ["local.js"], { cwd: project, encoding: "utf8", timeout: 60_000 });
    assert.deepEqual(run().trim().split("\n"), firstRun);
    assert.match(run(), /only once/);
  });

  it("runs in a browser as it is", () => visitTwice("/"));

  it("runs in a browser through a bundler", () => {
    write("bundled.js", bundle("local.js"));
    write("bundled.html", '<script type="module" src="bundled.js"></script>');
    return visitTwice("/bundled.html");
  });

  it("goes online", async (test) => {
    const server = await Server.start(join(project, "economy.toml"), "--guests", "--allow-origin", origin);
    test.after(() => server.close());
    write(
      "online.html",
      `<script type="module">${bundle("online.js").replace("http://127.0.0.1:7380", server.url)}</script>`,
    );
    await visitTwice("/online.html");
  });

  it("points to --allow-origin when the server lacks it", async (test) => {
    const server = await Server.start(join(project, "economy.toml"), "--guests");
    test.after(() => server.close());
    const page = await (await newVisitor(browser, origin)).context.newPage();
    await page.goto("/package.json");
    const message = await page.evaluate(
      async ([url, module]) => {
        const { RemoteClient } = await import(module);
        const guest = new RemoteClient({ url, guest: { keep() {} }, patienceMs: 0 });
        const live = new RemoteClient({ url, token: "any", patienceMs: 0 }).connect();
        Object.assign(globalThis, { live });
        return (await guest.state()).message;
      },
      [server.url, "/node_modules/coffer/dist/index.js"] as const,
    );
    const hint = `--allow-origin ${origin}`;
    assert(message.includes(hint), message);
    const socketsRefusal = () => page.evaluate<string>("live.state().then(({ message }) => message)");
    await until("the socket's refusal to say it", async () => (await socketsRefusal()).includes(hint));
    await page.close();
  });

  it("has types that need nothing else installed, and catch mistakes", () => {
    write(
      "typed.ts",
      `import { play } from "./game.js"; import "./local.js";
      declare const coffer: Parameters<typeof play>[0];
      coffer.buy({ itme: "hat" });
      coffer.on("balance_changed", (event) => event.item);
      (await coffer.state()).balances;`,
    );
    const options = [
      "--noEmit",
      "--strict",
      "--checkJs",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "typed.ts",
    ];
    const { stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), options, {
      cwd: project,
      encoding: "utf8",
    });
    assert.deepEqual(stdout.match(/^\S+?\(\d+/gm), ["typed.ts(3", "typed.ts(4", "typed.ts(5"], stdout);
  });

  it("costs a browser under 400 KB gzipped, and little without the engine", (test) => {
    const kilobytes = (code: string | Buffer) => gzipSync(code).length / 1000;
    const files = globSync(join(installed, "dist/**/*.js")).map((path) => kilobytes(readFileSync(path)));
    const everything = files.reduce((sum, size) => sum + size);
    const [engine, client] = [kilobytes(bundle("local.js")), kilobytes(bundle("online.js"))];
    test.diagnostic(
      `KB: ${everything.toFixed()} unbundled, ${engine} with the engine, ${client} for the client`,
    );
    assert(everything < 400 && engine < 400 && client < 10);
  });
});
