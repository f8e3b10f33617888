import { type Answer, isRefusal } from "../answers.ts";
import type { Notice } from "../client.ts";
import { binary } from "./binary.js";
import type { Source } from "./economy.ts";
import { CofferError } from "./errors.ts";
import { Rows } from "./shelf.ts";

/** The replies come in the order of their commands. */
export type Message = Answer | Notice;

/** See src/wasm/exports.cpp. A C++ `bool` comes out as a number. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room(size: number): number;
  open(...sizes: number[]): void;
  reload(...sizes: number[]): void;
  submit(...sizes: number[]): void;
  execute(now: number, hasTicks: boolean): number;
  isSound(): number;
  conclude(now: number, isOutcomeUnknown: boolean, ...sizes: number[]): void;
  poll(now: number, hasFocus: boolean): number;
  hasWorlds(): number;
  compact(amount: bigint): void;
}

const noSuchRow = -1;
const notFetched = -2;
const notSupported = 52; // WASI's ENOSYS
const encoder = new TextEncoder();
const decoder = new TextDecoder();
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(binary);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** One instance of the WebAssembly module, which is one engine. */
export class Core {
  readonly now: () => number;
  private readonly hasTicks: boolean;
  private exports!: Exports;
  private heap = new Uint8Array();
  private rows = new Rows();
  private found: Uint8Array = new Uint8Array();
  private answer = "";

  private constructor(now: () => number, hasTicks: boolean) {
    this.now = now;
    this.hasTicks = hasTicks;
  }

  static async create(now: () => number, hasTicks: boolean): Promise<Core> {
    const core = new Core(now, hasTicks);
    compiled ??= compile();
    const instance = await WebAssembly.instantiate(await compiled, core.imports());
    core.exports = instance.exports as unknown as Exports;
    core.exports._initialize();
    return core;
  }

  /** `settings` and `topic` are those of coffer.h. */
  open(economy: Source, settings: object, topic: object): void {
    const texts = [economy.content, economy.name, JSON.stringify(settings), JSON.stringify(topic)];
    this.exports.open(...this.pass(...texts));
    this.throwRefusal();
  }

  reload(economy: Source): void {
    this.exports.reload(...this.pass(economy.content, economy.name));
    this.throwRefusal();
  }

  submit(command: string): void {
    this.exports.submit(...this.pass(command));
  }

  /** Runs what was submitted, unless `rows` lacks something. A batch that fails leaves nothing to write. */
  execute(rows: Rows): boolean {
    this.rows = rows;
    const isDone = this.exports.execute(this.now(), this.hasTicks) !== 0;
    if (!this.exports.isSound()) {
      rows.written.clear();
    }
    return isDone;
  }

  /** Ends a batch. `failure` says why its rows were not stored, or is empty. */
  conclude(failure: string, isOutcomeUnknown: boolean): Message[] {
    this.exports.conclude(this.now(), isOutcomeUnknown, ...this.pass(failure));
    return this.takeMessages();
  }

  /** Whether a batch is wanted even without commands. What time has brought waits for `takeMessages`. */
  poll(hasFocus: boolean): boolean {
    return this.exports.poll(this.now(), hasFocus) !== 0;
  }

  mustTick(): boolean {
    return this.hasTicks && this.exports.hasWorlds() !== 0;
  }

  compact(amount: number): string {
    const whole = Math.trunc(Number(amount));
    if (Number.isNaN(whole)) {
      throw new CofferError({ error: "bad_request", message: `compact takes a number, not ${amount}` });
    }
    // A larger one would wrap around on its way into 64 bits.
    const most = Number.MAX_SAFE_INTEGER;
    this.exports.compact(BigInt(Math.min(Math.max(whole, -most), most)));
    return this.takeAnswer();
  }

  takeMessages(): Message[] {
    return this.answer ? JSON.parse(this.takeAnswer()) : [];
  }

  private throwRefusal(): void {
    const [refusal] = this.takeMessages();
    if (isRefusal(refusal)) {
      throw new CofferError(refusal);
    }
  }

  private takeAnswer(): string {
    const answer = this.answer;
    this.answer = "";
    return answer;
  }

  /** Writes a call's texts where it will look for them, and returns their sizes. */
  private pass(...texts: (string | Uint8Array)[]): number[] {
    let room = texts.reduce((sum, text) => sum + text.length * (typeof text === "string" ? 3 : 1), 0);
    let next = this.exports.room(room);
    return texts.map((text) => {
      const target = this.bytes(next, room);
      if (typeof text !== "string") {
        target.set(text);
      }
      const size = typeof text === "string" ? encoder.encodeInto(text, target).written : text.length;
      next += size;
      room -= size;
      return size;
    });
  }

  /** When the memory grows, the old view of it becomes empty. */
  private bytes(start: number, size: number): Uint8Array<ArrayBuffer> {
    if (this.heap.length === 0) {
      this.heap = new Uint8Array(this.exports.memory.buffer);
    }
    return this.heap.subarray(start, start + size);
  }

  private text(start: number, size: number): string {
    return decoder.decode(this.bytes(start, size));
  }

  /** See src/wasm/imports.hpp. The rest is what the C++ library asks of a system. */
  private imports(): WebAssembly.Imports {
    const coffer = {
      find_row: (key: number, size: number) => {
        const row = this.rows.get(this.text(key, size));
        this.found = row ?? this.found;
        return row === undefined ? notFetched : (row?.length ?? noSuchRow);
      },
      copy_row: (room: number) => this.bytes(room, this.found.length).set(this.found),
      put_row: (key: number, keySize: number, row: number, size: number) =>
        this.rows.written.set(this.text(key, keySize), this.bytes(row, size).slice()),
      put_answer: (text: number, size: number) => {
        this.answer = this.text(text, size);
      },
    };
    const system = {
      random_get: (room: number, size: number) => {
        crypto.getRandomValues(this.bytes(room, size));
        return 0;
      },
      clock_time_get: (_clock: number, _precision: bigint, room: number) => {
        new DataView(this.exports.memory.buffer).setBigUint64(room, BigInt(Date.now()) * 1_000_000n, true);
        return 0;
      },
    };
    return {
      coffer,
      env: { emscripten_notify_memory_growth: () => {} },
      wasi_snapshot_preview1: new Proxy(system, {
        get: (known, name) => Reflect.get(known, name) ?? (() => notSupported),
      }),
    };
  }
}
