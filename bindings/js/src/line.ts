import { type Refusal, unreachable } from "./answers.ts";
import type { Notice } from "./client.ts";
import { answerTimeoutMs } from "./http.ts";

export interface Ending {
  code: number;
  reason: string;
}

export const lost = 1006;
const tooLarge = 1009;
const longestSilenceMs = 30_000;

/** One WebSocket, from opening to closing. Replies come in order, which is how they find their callers. */
export class Line {
  /** Settles when the socket has closed, for any cause. */
  readonly ended: Promise<Ending>;
  /** From the first snapshot until the end. */
  isOpen = false;
  private readonly socket: WebSocket;
  private readonly waiting: ((reply: unknown) => void)[] = [];
  private readonly announceEnd: (ending: Ending) => void;
  private silence: ReturnType<typeof setTimeout>;

  constructor(socket: WebSocket, token: string, hear: (notice: Notice) => void) {
    ({ promise: this.ended, resolve: this.announceEnd } = Promise.withResolvers<Ending>());
    this.socket = socket;
    this.silence = setTimeout(() => this.end({ code: lost, reason: "no snapshot came" }), answerTimeoutMs);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onclose = ({ code, reason }) => this.end({ code, reason });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.isOpen = true;
      this.watchForSilence();
      if (Array.isArray(message) || "ok" in message) {
        this.waiting.shift()?.(message);
      } else {
        hear(message);
      }
    };
  }

  /** Only one message of commands may be unanswered, since a close with 1009 does not say which was too large. */
  ask(json: string): Promise<unknown> {
    if (!this.isOpen) {
      return Promise.resolve(unreachable("the socket is not open"));
    }
    this.socket.send(json);
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.end({ code: lost, reason: "no answer came" }), answerTimeoutMs);
      this.waiting.push((reply) => {
        clearTimeout(timer);
        resolve(reply);
      });
    });
  }

  /** Does not wait for the closing handshake, which a dead network never finishes. */
  end(ending: Ending): void {
    this.isOpen = false;
    clearTimeout(this.silence);
    this.socket.onmessage = null;
    this.socket.close();
    const refusal: Refusal =
      ending.code === tooLarge
        ? { ok: false, error: "too_large", message: "the command is too large for the server" }
        : unreachable(`the socket closed with ${ending.code} ${ending.reason}`);
    for (const answer of this.waiting.splice(0)) {
      answer(refusal);
    }
    this.announceEnd(ending);
  }

  /** A page can neither see pings nor send one, so it asks with an empty array, which runs nothing. */
  private watchForSilence(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.ask("[]"), longestSilenceMs);
  }
}
