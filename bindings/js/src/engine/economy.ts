import { CofferError, messageOf } from "./errors.ts";

/** An economy file's address, its text or its bytes. */
export type Economy = URL | string | Uint8Array;

/** An economy file's content, and the name that its errors cite. */
export interface Source {
  content: string | Uint8Array;
  name: string;
}

const defaultName = "economy.toml";

export async function sourceOf(economy: Economy): Promise<Source> {
  if (economy instanceof URL) {
    // A bundler may turn a small file into a data: URL, whose path is the content itself.
    const hasPath = economy.pathname.startsWith("/");
    const content = await download(economy).catch((error) => {
      const message = `${hasPath ? economy : defaultName}: ${messageOf(error)}`;
      throw new CofferError({ error: "bad_economy", message });
    });
    return { content, name: (hasPath && economy.pathname.replace(/.*\//, "")) || defaultName };
  }
  const isPath = typeof economy === "string" && /^[^\n=#]*\.toml$/.test(economy);
  if (isPath || !(typeof economy === "string" || economy instanceof Uint8Array)) {
    const message = 'give the economy\'s text, or its URL: new URL("economy.toml", import.meta.url)';
    throw new CofferError({ error: "bad_economy", message });
  }
  return { content: economy, name: defaultName };
}

async function download(url: URL): Promise<Uint8Array> {
  if (url.protocol === "file:" && "process" in globalThis) {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}; check the address`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
