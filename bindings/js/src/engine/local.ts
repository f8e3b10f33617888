import { type Answer, isRefusal, unreachable } from "../answers.ts";
import { Client, type Notice } from "../client.ts";
import { encode } from "../encode.ts";
import type { Command } from "../generated/types.ts";
import { Batcher } from "./batcher.ts";
import { Core } from "./core.ts";
import { type Economy, sourceOf } from "./economy.ts";
import { CofferError } from "./errors.ts";
import { openShelf } from "./open-shelf.ts";
import type { EngineOptions } from "./options.ts";
import type { Shelf } from "./shelf.ts";

const tickMs = 500;

/** The engine on this device. Nothing is answered or announced before it is in the save. */
export class LocalClient extends Client {
  readonly player: string | undefined;
  private readonly core: Core;
  private readonly shelf: Shelf;
  private readonly batcher: Batcher;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failure = unreachable("the engine is closed");
  private closing: Promise<void> | undefined;
  /** What opening brought, kept until the caller has had a chance to listen. */
  private held: Notice[] = [];

  private constructor(core: Core, save: string, player: string | undefined) {
    super();
    this.core = core;
    this.player = player;
    this.shelf = openShelf(save, () => this.isClosed() || this.batcher.wake());
    this.batcher = new Batcher(core, this.shelf, {
      hear: (notice) => this.pass(notice),
      onIdle: () => this.holdProcess(),
      onCrash: (cause) => {
        this.failure = cause;
        void this.close();
        this.emitter.emit("failure", cause);
      },
    });
  }

  /** Opens or creates a save. It throws a `CofferError` for a bad economy, or a damaged or newer save. */
  static async open(options: EngineOptions): Promise<LocalClient> {
    const { save = "coffer.save", player, timers, seed, ticks = true, now = () => Date.now() } = options;
    const [core, economy] = await Promise.all([Core.create(now, ticks), sourceOf(options.economy)]);
    core.open(economy, { data: save, seed }, { player, timers });
    const client = new LocalClient(core, save, player);
    // Reads the save's newest entries and the player, so that damage shows now.
    const answer = await client.history({ player: player || "anyone", limit: 1 });
    if (!answer.ok) {
      await client.close();
      throw new CofferError(answer);
    }
    client.setStatus("open");
    client.timer = setTimeout(() => client.beat());
    return client;
  }

  /** Commands that are sent together share one write. A command's events are announced before its answer. */
  send<C extends Command>(command: C): Promise<Answer<C["op"]>> {
    const json = encode(command);
    return isRefusal(json) ? Promise.resolve(json) : (this.sendJson(json) as Promise<Answer<C["op"]>>);
  }

  /** Sends a command that is JSON already. */
  sendJson(json: string): Promise<Answer> {
    return this.isClosed() ? Promise.resolve(this.failure) : this.batcher.send(String(json));
  }

  /** Announces what has regenerated. It runs twice a second by itself, and is cheap enough for every frame. */
  poll(): void {
    if (!this.isClosed()) {
      this.batcher.poll();
    }
  }

  /** Goes on with another economy, and a new `snapshot`. If it has errors, this throws and the old one stays. */
  async reload(economy: Economy): Promise<void> {
    const source = await sourceOf(economy);
    await this.batcher.betweenBatches(() => {
      if (this.isClosed()) {
        throw new CofferError(this.failure);
      }
      this.core.reload(source);
      this.batcher.wake();
    });
  }

  /** Shortens an amount for a HUD: 1250 is "1.2K". It throws a `CofferError` for what is no number. */
  compact(amount: number): string {
    return this.core.compact(amount);
  }

  /** Answers what was sent already, and lets go of the save. */
  close(): Promise<void> {
    clearTimeout(this.timer);
    this.closing ??= this.batcher.betweenBatches(() => this.shelf.close());
    this.setStatus("closed");
    return this.closing;
  }

  /** Comes on each half second of the clock, when worlds tick. */
  private beat(): void {
    this.timer = setTimeout(() => this.beat(), tickMs - (this.core.now() % tickMs) + 1);
    this.holdProcess();
    if (this.core.mustTick()) {
      this.batcher.wake();
    }
    this.releaseHeld();
    this.poll();
  }

  /** Only open worlds keep Node running. A browser's timer is a number. */
  private holdProcess(): void {
    if (typeof this.timer === "object" && !this.isClosed()) {
      this.core.mustTick() ? this.timer.ref() : this.timer.unref();
    }
  }

  private releaseHeld(): void {
    for (const notice of this.held.splice(0)) {
      this.announce(notice);
    }
  }

  private pass(notice: Notice): void {
    this.held.push(notice);
    if (this.status !== "connecting") {
      this.releaseHeld();
    }
  }

  private announce(notice: Notice): void {
    if (notice.type === "world") {
      void this.showWorld(notice.world); // The engine only names it, where a server also sends its view.
    } else {
      this.hear(notice);
    }
  }
}
