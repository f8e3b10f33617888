import { changes } from "./generated/commands.ts";
import type { Command } from "./generated/types.ts";

/** An id need only differ from one player's others. Plain HTTP pages lack `crypto.randomUUID`. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new BigUint64Array(2)), (half) => half.toString(36)).join("-");
}

/** Gives a change an id unless it has one, so that sending it twice does it once. */
export function withId<C extends Command>(command: C): C {
  return changes.has(command.op) ? { ...command, id: command.id ?? newId() } : command;
}
