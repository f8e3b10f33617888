import { type Answer, isRefusal, type Refusal } from "./answers.ts";

const passing = new Set<Refusal["error"]>([
  "unreachable",
  "unavailable",
  "too_fast",
  "outcome_unknown",
  "storage_failed",
]);
const turnedAway = new Set<Refusal["error"]>(["unauthorized", "not_found"]);
const longestTimerMs = 2 ** 31 - 1;

/** Whether the same request may get another answer soon. */
export function isPassing(value: unknown): value is Refusal {
  return isRefusal(value) && passing.has(value.error);
}

/** Doubles up to two seconds, with jitter so that a restarted server's clients do not return together. */
export function backoffMs(failures: number): number {
  return Math.min(100 * 2 ** failures, 2000) * (0.5 + Math.random() / 2);
}

/** How long to wait before another attempt, which the server may have said. */
export function pauseMs(refusal: Refusal, failures: number): number {
  return Math.max(refusal.retry_in_ms ?? 0, backoffMs(failures));
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** `time` is as `Date.now()` counts, and may be infinite, for which `setTimeout` would not wait at all. */
export function timerAt(time: number, action: () => void): ReturnType<typeof setTimeout> {
  return setTimeout(action, Math.min(Math.max(time - Date.now(), 0), longestTimerMs));
}

/** Repeats `attempt` until `deadline` while its answer, or one of its answers, is a passing refusal. */
export async function retry<T>(attempt: () => Promise<T>, deadline: number): Promise<T> {
  for (let failures = 0; ; failures++) {
    const answer = await attempt();
    const refusal = ([answer].flat() as unknown[]).find(isPassing);
    const waitMs = refusal ? pauseMs(refusal, failures) : 0;
    if (!refusal || Date.now() + waitMs > deadline) {
      return answer;
    }
    await sleep(waitMs);
  }
}

/** Adds the id if the outcome is open. An earlier attempt may have run, also when the last was turned away. */
export function naming(id: string | undefined, answer: unknown): Answer {
  const isOpen = isRefusal(answer) && (passing.has(answer.error) || turnedAway.has(answer.error));
  return isOpen && id !== undefined ? { ...answer, id } : (answer as Answer);
}
