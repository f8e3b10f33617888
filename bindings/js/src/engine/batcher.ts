import type { Answer, Refusal } from "../answers.ts";
import type { Notice } from "../client.ts";
import type { Core, Message } from "./core.ts";
import { messageOf } from "./errors.ts";
import { type Shelf, UnknownOutcome } from "./shelf.ts";

interface Call {
  json: string;
  resolve(answer: Answer): void;
}

export interface Listener {
  hear(notice: Notice): void;
  /** No batch is running or waiting. */
  onIdle(): void;
  /** The module itself has failed, as when memory runs out. The save has all that was acknowledged. */
  onCrash(cause: Refusal): void;
}

/** Runs one batch at a time, each in a transaction. The commands that arrive meanwhile make the next. */
export class Batcher {
  private readonly core: Core;
  private readonly shelf: Shelf;
  private readonly listener: Listener;
  private waiting: Call[] = [];
  /** What `betweenBatches` was given while a batch ran. */
  private chores: (() => void)[] = [];
  private running: Promise<void> | undefined;
  private isWanted = false;

  constructor(core: Core, shelf: Shelf, listener: Listener) {
    this.core = core;
    this.shelf = shelf;
    this.listener = listener;
  }

  send(json: string): Promise<Answer> {
    return new Promise((resolve) => {
      this.waiting.push({ json, resolve });
      this.wake();
    });
  }

  /** Asks for a batch, which even without commands ticks the worlds and finds what other tabs did. */
  wake(): void {
    this.isWanted = true;
    this.running ??= this.runAll();
  }

  /** Announces what time has brought, unless a batch is running, which ends by doing so. */
  poll(): void {
    if (!this.running && this.announceTime()) {
      this.wake();
    }
  }

  /** Calls `action` once the commands sent so far are answered, and before any batch after theirs. */
  betweenBatches<T>(action: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const chore = () => {
        try {
          resolve(action());
        } catch (error) {
          reject(error);
        }
      };
      this.running ? this.chores.push(chore) : chore();
    });
  }

  private async runAll(): Promise<void> {
    await undefined; // Lets the caller send more.
    while (this.isWanted || this.chores.length > 0) {
      const chores = this.chores.splice(0);
      if (this.isWanted) {
        const calls = this.waiting.splice(0);
        this.isWanted = false;
        try {
          await this.run(calls);
        } catch (error) {
          this.giveUp(error, calls);
        }
      }
      for (const chore of chores) {
        chore();
      }
    }
    this.running = undefined;
    this.listener.onIdle();
  }

  private async run(calls: Call[]): Promise<void> {
    for (const { json } of calls) {
      this.core.submit(json);
    }
    let failure = "";
    let isOutcomeUnknown = false;
    try {
      await this.shelf.transact((rows) => this.core.execute(rows));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception) {
        throw error;
      }
      isOutcomeUnknown = error instanceof UnknownOutcome;
      const remedy = isOutcomeUnknown ? "retry with the same id" : "nothing was changed";
      failure = `${this.shelf.name}: ${messageOf(error)}; ${remedy}`;
    }
    this.deliver(this.core.conclude(failure, isOutcomeUnknown), calls);
    this.announceTime();
  }

  private announceTime(): boolean {
    const isBatchWanted = this.core.poll(!globalThis.document?.hidden);
    this.deliver(this.core.takeMessages(), []);
    return isBatchWanted;
  }

  private deliver(messages: Message[], calls: Call[]): void {
    let answered = 0;
    for (const message of messages) {
      if ("ok" in message) {
        calls[answered++]?.resolve(message);
      } else {
        this.listener.hear(message);
      }
    }
  }

  private giveUp(error: unknown, calls: Call[]): void {
    const cause: Refusal = {
      ok: false,
      error: "internal",
      message: `${messageOf(error)}; open the engine again`,
    };
    this.isWanted = false;
    for (const { resolve } of [...calls, ...this.waiting.splice(0)]) {
      resolve(cause);
    }
    this.listener.onCrash(cause);
  }
}
