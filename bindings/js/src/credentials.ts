import { isRefusal, type Refusal, unreachable } from "./answers.ts";
import { type Guest, GuestPass } from "./guest.ts";
import { answerTimeoutMs } from "./http.ts";

/** What `POST /v1/sessions` answers. */
export interface Token {
  token: string;
  player?: string;
  /** Without it, the token is replaced only once the server has refused it. */
  expires_in_ms?: number;
}

type TokenSource = () => Token | string | Promise<Token | string>;

/** The server's key; a player's token, or a function that fetches a fresh one; or a guest. */
export type Credentials = { key: string } | { token: string | TokenSource } | { guest: Guest };

const leastFetchMs = 1000;
const renewAgainMs = 2000;

/** Holds what goes after `Bearer`, and replaces it before it expires. */
export class Bearer {
  readonly isKey: boolean;
  /** Whom the token is for, once that is known. */
  player: string | undefined;
  /** When a new token is due, as `Date.now()` counts. */
  renewAt = Number.POSITIVE_INFINITY;
  private expiresAt = Number.POSITIVE_INFINITY;
  private current: string | undefined;
  private fetching: Promise<string | Refusal> | undefined;
  private readonly source: string | TokenSource | GuestPass;

  constructor(url: string, given: Credentials) {
    this.isKey = "key" in given;
    this.source =
      "key" in given ? given.key : "guest" in given ? new GuestPass(url, given.guest) : given.token;
  }

  /** A token that is still good is given at once, also while its renewal is slow or failing. */
  async get(deadline: number): Promise<string | Refusal> {
    if (this.current === undefined || Date.now() >= this.expiresAt) {
      return this.renew(deadline);
    }
    if (Date.now() >= this.renewAt) {
      void this.renew(deadline);
    }
    return this.current;
  }

  /** Callers that ask together share one sign-in, so that they do not each make a guest. */
  renew(deadline: number): Promise<string | Refusal> {
    this.fetching ??= this.fetch(deadline).then((answer) => {
      this.fetching = undefined;
      if (isRefusal(answer)) {
        this.renewAt = Math.max(this.renewAt, Date.now() + renewAgainMs);
      }
      return answer;
    });
    return this.fetching;
  }

  /** Forgets a token that the server refused, and says whether another can be had. */
  discard(token: string): boolean {
    if (this.current === token) {
      this.current = undefined;
    }
    return typeof this.source === "function" || this.source instanceof GuestPass;
  }

  private async fetch(deadline: number): Promise<string | Refusal> {
    if (this.source instanceof GuestPass) {
      return this.adopt(await this.source.signIn());
    }
    if (typeof this.source !== "function") {
      return this.adopt({ token: this.source });
    }
    const { promise, resolve } = Promise.withResolvers<string | Refusal>();
    const giveUp = () => resolve(unreachable("the token function did not answer in time"));
    const waitMs = Math.min(Math.max(deadline - Date.now(), leastFetchMs), answerTimeoutMs);
    const timer = setTimeout(giveUp, waitMs);
    // A token that comes too late for this command still serves the next.
    void call(this.source).then((answer) => resolve(this.adopt(answer)));
    return promise.finally(() => clearTimeout(timer));
  }

  private adopt(answer: Token | Refusal): string | Refusal {
    if (isRefusal(answer)) {
      return answer;
    }
    const lifetimeMs = answer.expires_in_ms ?? Number.POSITIVE_INFINITY;
    this.player = this.isKey ? undefined : (answer.player ?? playerOf(answer.token));
    this.renewAt = Date.now() + 0.75 * lifetimeMs;
    this.expiresAt = Date.now() + lifetimeMs;
    this.current = answer.token;
    return answer.token;
  }
}

async function call(source: TokenSource): Promise<Token | Refusal> {
  try {
    const given = await source();
    const answer = typeof given === "string" ? { token: given } : given;
    return isRefusal(answer) || typeof answer?.token === "string"
      ? answer
      : unreachable("the token function must give a token, or the answer of /v1/sessions");
  } catch (error) {
    return unreachable(`no token could be fetched: ${error}`);
  }
}

/** A token has its player's name in hex between two dots; see src/server/credentials.cpp. */
function playerOf(token: string): string | undefined {
  const pairs = /^\d+\.([\da-f]+)\./.exec(token)?.[1]?.match(/../g);
  return pairs ? new TextDecoder().decode(Uint8Array.from(pairs, (pair) => Number(`0x${pair}`))) : undefined;
}
