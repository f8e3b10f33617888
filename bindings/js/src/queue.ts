import { type Answer, isRefusal, type Refusal } from "./answers.ts";
import { encode } from "./encode.ts";
import type { Command } from "./generated/types.ts";
import { isPassing, naming, pauseMs, sleep } from "./retry.ts";

/** What takes a queue's messages to the server. */
export interface Carrier {
  /** Makes one attempt. It waits for a token or a socket until `deadline`, as `Date.now()` counts. */
  deliver(json: string, deadline: number): Promise<unknown>;
  /** Whether another attempt could succeed. Default: always. */
  mayRetry?(): boolean;
  /** Every command of a player has been answered. */
  onIdle?(): void;
}

interface Call {
  json: string;
  deadline: number;
  resolve(answer: unknown): void;
}

// Well within what a token may send, as a message that is too large costs the socket.
const mostCommands = 100;
const mostCharacters = 16_000;

/**
 * Commands that have no answer yet, oldest first. One message is under way at a time, as a second could run
 * while the first is turned away as too fast. The commands that arrive meanwhile make the next, as an array.
 */
class Queue {
  private readonly carrier: Carrier;
  private readonly patienceMs: number;
  private readonly waiting: Call[] = [];
  private isRunning = false;
  /** How many commands the next message may have. It shrinks while the server turns messages away. */
  private room = mostCommands;

  constructor(carrier: Carrier, patienceMs: number) {
    this.carrier = carrier;
    this.patienceMs = patienceMs;
  }

  /** Sends the command as it is now, whatever becomes of the object. */
  send(command: Command): Promise<Answer> {
    const { id } = command;
    const json = encode(command);
    if (!this.isRunning) {
      void this.runAll();
    }
    return new Promise((settle) => {
      const resolve = (answer: unknown) => settle(naming(id, answer));
      if (isRefusal(json)) {
        resolve(json);
      } else {
        this.waiting.push({ json, deadline: Date.now() + this.patienceMs, resolve });
      }
    });
  }

  private async runAll(): Promise<void> {
    this.isRunning = true;
    await undefined; // Lets the caller send more.
    let failures = 0;
    while (this.waiting.length > 0) {
      const refusal = await this.attempt(this.takeMessage());
      if (refusal) {
        await this.backOff(refusal, pauseMs(refusal, failures));
      }
      failures = refusal ? failures + 1 : 0;
    }
    this.isRunning = false;
    this.carrier.onIdle?.();
  }

  private takeMessage(): Call[] {
    let characters = 0;
    const firstLeft = this.waiting.findIndex(({ json }, index) => {
      characters += json.length;
      return index === this.room || characters > mostCharacters;
    });
    return this.waiting.splice(0, firstLeft < 0 ? this.waiting.length : Math.max(firstLeft, 1));
  }

  /** Answers the calls that it can, and puts the others back. Returns the refusal to wait out, if any. */
  private async attempt(calls: Call[]): Promise<Refusal | undefined> {
    const json = calls.map((call) => call.json).join();
    const deadline = Math.min(...calls.map((call) => call.deadline));
    const reply = await this.carrier.deliver(calls.length > 1 ? `[${json}]` : json, deadline);
    if (calls.length > 1 && isRefusal(reply) && ["too_large", "bad_request"].includes(reply.error)) {
      this.room = Math.ceil(calls.length / 2); // Until the array fits, or the guilty command is alone.
      this.waiting.unshift(...calls);
      return undefined;
    }
    // The wait that the server names is enough for this message, and not for a longer one.
    const isTooFast = isRefusal(reply) && reply.error === "too_fast";
    this.room = isTooFast ? calls.length : Math.min(2 * this.room, mostCommands);
    const answers: unknown[] = Array.isArray(reply) ? reply : calls.map(() => reply);
    this.waiting.unshift(...calls.filter((_, index) => isPassing(answers[index])));
    for (const [index, call] of calls.entries()) {
      if (!isPassing(answers[index])) {
        call.resolve(answers[index]);
      }
    }
    return answers.find(isPassing);
  }

  private async backOff(refusal: Refusal, waitMs: number): Promise<void> {
    const resumeAt = Date.now() + waitMs;
    this.giveUp(refusal, resumeAt);
    if (this.waiting.length > 0) {
      await sleep(waitMs);
      this.giveUp(refusal, resumeAt);
    }
  }

  /** Refuses the calls whose patience ends before `resumeAt`, or all if nothing may be retried. */
  private giveUp(refusal: Refusal, resumeAt: number): void {
    const mayRetry = this.carrier.mayRetry?.() ?? true;
    for (const call of this.waiting.splice(0)) {
      if (mayRetry && call.deadline >= resumeAt) {
        this.waiting.push(call);
      } else {
        call.resolve(refusal);
      }
    }
  }
}

/** A queue for each player with unanswered commands, so that one player's retries hold up no other. */
export class Queues {
  private readonly carrier: Carrier;
  private readonly patienceMs: number;
  private readonly byPlayer = new Map<string, Queue>();

  constructor(carrier: Carrier, patienceMs: number) {
    this.carrier = carrier;
    this.patienceMs = patienceMs;
  }

  get isIdle(): boolean {
    return this.byPlayer.size === 0;
  }

  /** A token has one player, however its commands name them. */
  send(command: Command, isKey: boolean): Promise<Answer> {
    const player = isKey ? String(command.player ?? "") : "";
    const onIdle = () => {
      this.byPlayer.delete(player);
      this.carrier.onIdle?.();
    };
    const queue = this.byPlayer.get(player) ?? new Queue({ ...this.carrier, onIdle }, this.patienceMs);
    this.byPlayer.set(player, queue);
    return queue.send(command);
  }
}
