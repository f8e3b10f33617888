import { type Answer, isRefusal, type Op, type Refusal, unreachable } from "./answers.ts";
import { Client } from "./client.ts";
import type { Bearer } from "./credentials.ts";
import type { Command } from "./generated/types.ts";
import { originHint } from "./http.ts";
import { withId } from "./ids.ts";
import { Line, lost } from "./line.ts";
import { Queues } from "./queue.ts";
import { backoffMs, isPassing, sleep, timerAt } from "./retry.ts";

export interface LiveOptions {
  /** With the key, which must name one: whose events are announced, and whom commands are for by default. */
  player?: string;
}

const unauthorized = 4401;
const replaced = 4409;

/** A lost socket takes its player out of the world, so these must run again, which an id would prevent. */
const placings = new Set<Op>(["join", "move", "leave"]);

/** A player's WebSocket, which reconnects and renews its token until `close`. `RemoteClient` makes one. */
export class LiveClient extends Client {
  private readonly url: string;
  private readonly bearer: Bearer;
  private readonly patienceMs: number;
  private readonly followed: string | undefined;
  private readonly queues: Queues;
  /** The answer to the newest message. A socket carries one at a time. */
  private newestAnswer: Promise<unknown> = Promise.resolve();
  private line: Line | undefined;
  /** Why no socket is open. */
  private failure = unreachable("the sign-in has not finished");

  constructor(url: string, bearer: Bearer, patienceMs: number, options: LiveOptions) {
    super();
    this.url = url;
    this.bearer = bearer;
    this.patienceMs = patienceMs;
    this.followed = options.player;
    const carrier = {
      deliver: (json: string, deadline: number) => this.deliver(json, deadline),
      mayRetry: () => !this.isClosed(),
      onIdle: () => this.hangUpIfDone(),
    };
    this.queues = new Queues(carrier, patienceMs);
    void this.stayConnected();
  }

  get player(): string | undefined {
    return this.bearer.player ?? this.followed;
  }

  /** One player's commands run in the order of sending, also across reconnects. Events come before answers. */
  async send<C extends Command>(command: C): Promise<Answer<C["op"]>> {
    if (this.isClosed()) {
      return this.failure;
    }
    const named = this.bearer.isKey ? { ...command, player: command.player ?? this.followed } : command;
    const identified = placings.has(named.op) ? named : withId(named);
    return this.queues.send(identified, this.bearer.isKey) as Promise<Answer<C["op"]>>;
  }

  /** An open socket still carries what was sent already, but nothing is retried. */
  close(): void {
    this.stop(unreachable("the client was closed"));
  }

  private stop(cause: Refusal): void {
    if (!this.isClosed()) {
      this.failure = cause;
      this.setStatus("closed");
      this.hangUpIfDone();
    }
  }

  private hangUpIfDone(): void {
    if (this.isClosed() && this.queues.isIdle) {
      this.line?.end({ code: 1000, reason: "the client was closed" });
    }
  }

  private async deliver(json: string, deadline: number): Promise<unknown> {
    if (this.status === "connecting") {
      const { promise, resolve } = Promise.withResolvers<unknown>();
      const [stopListening, timer] = [this.on("status", resolve), timerAt(deadline, () => resolve(null))];
      await promise;
      stopListening();
      clearTimeout(timer);
    }
    const ask = () => (this.line?.isOpen ? this.line.ask(json) : this.failure);
    this.newestAnswer = this.newestAnswer.then(ask);
    return this.newestAnswer;
  }

  private async stayConnected(): Promise<void> {
    for (let failures = 0; !this.isClosed(); failures++) {
      const token = await this.bearer.get(Date.now() + this.patienceMs);
      const cause = isRefusal(token) ? token : await this.useLine(token).catch(badRequest);
      if (this.isClosed()) {
        return;
      }
      if (!isPassing(cause)) {
        this.stop(cause);
        return this.emitter.emit("failure", cause);
      }
      this.failure = cause;
      failures = this.status === "open" ? 0 : failures;
      this.setStatus("connecting");
      await sleep(backoffMs(failures));
    }
  }

  /** Returns why the socket ended. It throws for an address that the browser will not open. */
  private async useLine(token: string): Promise<Refusal> {
    if (this.isClosed()) {
      return this.failure;
    }
    if (this.bearer.isKey && !this.followed) {
      return badRequest("with the key, name the player to follow: connect({ player })");
    }
    const query = this.followed ? `?player=${encodeURIComponent(this.followed)}` : "";
    const address = `${this.url.replace(/^http/, "ws")}/v1/socket${query}`;
    if (!this.line) {
      this.failure = unreachable(`${address} has not answered yet`);
    }
    const line = new Line(new WebSocket(address), token, (notice) => this.isClosed() || this.hear(notice));
    this.line = line;
    void this.keepTokenFresh(line);
    const { code, reason } = await line.ended;
    if (code === replaced || (code === unauthorized && !this.bearer.discard(token))) {
      return { ok: false, error: "unauthorized", message: reason };
    }
    const hint = code === lost && this.status !== "open" ? originHint(this.url) : "";
    return unreachable(`${address} closed with ${code}: ${reason || "the connection failed"}${hint}`);
  }

  private async keepTokenFresh(line: Line): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const renew = async () => {
      const isDue = Date.now() >= this.bearer.renewAt; // Unless a command over HTTP has renewed it.
      const deadline = Date.now() + this.patienceMs;
      const token = await (isDue ? this.bearer.renew(deadline) : this.bearer.get(deadline));
      const isTaken = !isRefusal(token) && !isRefusal(await line.ask(JSON.stringify({ token })));
      timer &&= isTaken ? schedule() : setTimeout(renew, 2000);
    };
    const schedule = () => timerAt(Math.max(this.bearer.renewAt, Date.now()) + 100, renew);
    timer = schedule();
    await line.ended;
    clearTimeout(timer);
    timer = undefined;
  }
}

function badRequest(cause: unknown): Refusal {
  return { ok: false, error: "bad_request", message: String(cause) };
}
