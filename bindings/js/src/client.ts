import type { EventOf, Refusal } from "./answers.ts";
import { Emitter } from "./emitter.ts";
import { Commands } from "./generated/commands.ts";
import type { GameEvent, PlayerState, WorldView } from "./generated/types.ts";

/** `closed` is final. `connecting` is also the state between a lost socket and the next. */
export type LiveStatus = "connecting" | "open" | "closed";

/** What `on` can listen for: each type of event, and these. */
export type Notices = { [Type in GameEvent["type"]]: EventOf<Type> } & {
  /** First on every connection, and whenever events may have been missed. If none heard it, a listener gets one. */
  snapshot: PlayerState;
  /** After each snapshot, and on entering or leaving a world. It is empty outside any. */
  world: { world?: string; view?: WorldView };
  /** Each batch of events, before they are announced one by one. */
  events: GameEvent[];
  status: LiveStatus;
  /** Why the client has given up. Closing it yourself does not cause this. */
  failure: Refusal;
};

/** What a server or an engine sends by itself. */
export type Notice =
  | { type: "snapshot"; state: PlayerState }
  | { type: "world"; world?: string; view?: WorldView }
  | { type: "events"; events: GameEvent[] };

/** Commands and one player's events. A game written against this runs on a server or on the device. */
export abstract class Client extends Commands {
  status: LiveStatus = "connecting";
  /** Whose events are announced. A guest has a name only once signed in. */
  abstract readonly player: string | undefined;
  protected readonly emitter = new Emitter<Notices>();
  private isSnapshotOwed = false;
  /** Counts the player's own events, to tell whether a `state` has been overtaken. */
  private eventsHeard = 0;
  private latestWorld: string | undefined;

  /** Returns the function that ends the subscription. */
  on<Name extends keyof Notices>(name: Name, listener: (payload: Notices[Name]) => void): () => void {
    if (name === "snapshot" && this.isSnapshotOwed && !this.emitter.isHeard(name)) {
      void this.catchUp();
    }
    return this.emitter.on(name, listener);
  }

  /** Ends the client for good. */
  abstract close(): void | Promise<void>;

  protected isClosed(): boolean {
    return this.status === "closed";
  }

  protected setStatus(status: LiveStatus): void {
    if (!this.isClosed() && this.status !== status) {
      this.status = status;
      this.emitter.emit("status", status);
    }
  }

  protected hear(notice: Notice): void {
    if (notice.type === "snapshot") {
      this.setStatus("open");
      this.isSnapshotOwed = !this.emitter.isHeard("snapshot");
      this.emitter.emit("snapshot", notice.state);
    } else if (notice.type === "world") {
      this.latestWorld = notice.world;
      this.emitter.emit("world", { world: notice.world, view: notice.view });
    } else if (notice.type === "events") {
      this.emitter.emit("events", notice.events);
      for (const event of notice.events) {
        this.eventsHeard += Number("player" in event && event.player === this.player);
        this.emitter.emit(event.type, event);
      }
    }
  }

  /** Announces the world that the player is in, with its view as it is now. */
  protected async showWorld(world: string | undefined): Promise<void> {
    this.latestWorld = world;
    const view = world === undefined ? undefined : await this.world({ world });
    if (view?.ok !== false && world === this.latestWorld) {
      this.hear({ type: "world", world, view });
    }
  }

  /** The snapshot that nobody heard is stale by now, so a game that listens late gets a new one. */
  private async catchUp(): Promise<void> {
    const eventsBefore = this.eventsHeard;
    const state = await this.state();
    if (!state.ok || !this.isSnapshotOwed) {
      return;
    }
    if (this.eventsHeard !== eventsBefore) {
      return this.catchUp();
    }
    this.isSnapshotOwed = false;
    this.emitter.emit("snapshot", state);
    await this.showWorld(this.latestWorld);
  }
}
