import { isRefusal, type Refusal } from "./answers.ts";
import type { Token } from "./credentials.ts";
import { exchange } from "./http.ts";

export interface Guest {
  /**
   * From an earlier `keep`, to come back as the same player. Without it, a new player is made.
   * A function is asked afresh, so that tabs which start together become one guest.
   */
  secret?: string | null | (() => string | null | undefined);
  /** Stores the secret on the device. A lost one cannot be recovered, so nothing is sent while this throws. */
  keep(secret: string): unknown;
}

/** Signs one guest in, as often as a token is needed. */
export class GuestPass {
  private readonly address: string;
  private readonly guest: Guest;
  /** Fixed by the first sign-in: a client that changed players would retry one's commands on the other. */
  private secret: string | undefined;

  constructor(url: string, guest: Guest) {
    this.address = `${url}/v1/guests`;
    this.guest = guest;
  }

  signIn(): Promise<Token | Refusal> {
    return this.ask().catch((error) => ({
      ok: false,
      error: "storage_failed",
      message: `the guest's secret could not be read or kept: ${error}`,
    }));
  }

  private async ask(): Promise<Token | Refusal> {
    const secret = this.secret ?? this.stored();
    const body = JSON.stringify({ secret });
    const answer = await exchange<Token & { secret: string }>(this.address, undefined, body);
    if (isRefusal(answer)) {
      return answer;
    }
    if (secret === undefined) {
      if (this.stored() !== undefined) {
        return this.ask(); // Another tab was first. The new guest has done nothing, so nothing is lost.
      }
      await this.guest.keep(answer.secret);
    }
    this.secret = answer.secret;
    return answer;
  }

  private stored(): string | undefined {
    return (typeof this.guest.secret === "function" ? this.guest.secret() : this.guest.secret) || undefined;
  }
}
