import { type Refusal, unreachable } from "./answers.ts";

/** How long one request may go unanswered before it counts as lost. */
export const answerTimeoutMs = 15_000;

/** Makes one request: a POST of `json`, or else a GET. Whatever goes wrong comes back as a refusal. */
export async function exchange<T>(url: string, bearer?: string, json?: string): Promise<T | Refusal> {
  if (bearer && !/^[ -~]+$/.test(bearer)) {
    return {
      ok: false,
      error: "unauthorized",
      message: "a key or token has only printable ASCII characters",
    };
  }
  const request: RequestInit = {
    method: json === undefined ? "GET" : "POST",
    headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
    body: json,
    signal: AbortSignal.timeout(answerTimeoutMs),
  };
  try {
    const response = await fetch(url, request);
    return parse<T>(await response.text(), response.status, url);
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    return unreachable(`${url} did not answer: ${cause}${originHint(url)}`);
  }
}

/** A browser tells a page nothing of why another origin turned it away. */
export function originHint(url: string): string {
  const origin = globalThis.location?.origin;
  const isForeign = origin !== undefined && origin !== new URL(url).origin;
  return isForeign ? `; is the server running, with --allow-origin ${origin}?` : "";
}

/** A proxy in front of the server answers in its own words, such as a page of HTML for 502. */
function parse<T>(text: string, status: number, url: string): T | Refusal {
  try {
    const value = JSON.parse(text);
    if (status === 200 || value.ok === false) {
      return value;
    }
  } catch {
    // Said below, with the status.
  }
  const message = `${url} answered ${status} with something that is not Coffer's; check the address`;
  return status === 404 ? { ok: false, error: "not_found", message } : unreachable(message);
}
