import { type Answer, isRefusal, type Refusal } from "./answers.ts";
import { Bearer, type Credentials } from "./credentials.ts";
import { encode } from "./encode.ts";
import { Commands } from "./generated/commands.ts";
import type { Command } from "./generated/types.ts";
import { exchange } from "./http.ts";
import { withId } from "./ids.ts";
import { LiveClient, type LiveOptions } from "./live.ts";
import { Queues } from "./queue.ts";
import { naming, retry } from "./retry.ts";

export type RemoteOptions = Credentials & {
  /** The server's address, such as `https://game.example` or `location.origin`. */
  url: string;
  /** How long a command is retried while the server is away, busy or unsure. Default: 30 seconds. */
  patienceMs?: number;
};

const commandsPath = "/v1/commands";

/** Sends commands to `coffer serve` over HTTP. It signs in, gives ids and retries by itself. */
export class RemoteClient extends Commands {
  private readonly url: string;
  private readonly patienceMs: number;
  private readonly bearer: Bearer;
  private readonly queues: Queues;

  constructor(options: RemoteOptions) {
    super();
    this.url = new URL(options.url).href.replace(/\/$/, "");
    this.patienceMs = options.patienceMs ?? 30_000;
    this.bearer = new Bearer(this.url, options);
    const deliver = (json: string, deadline: number) => this.attempt(commandsPath, json, deadline);
    this.queues = new Queues({ deliver }, this.patienceMs);
  }

  /** The guest or the token's player, once signed in. */
  get player(): string | undefined {
    return this.bearer.player;
  }

  /** One player's commands run in the order of sending, also when some are retried. */
  async send<C extends Command>(command: C): Promise<Answer<C["op"]>> {
    return this.queues.send(withId(command), this.bearer.isKey) as Promise<Answer<C["op"]>>;
  }

  /**
   * Sends commands in one request, which waits for no other. They run in order, and each succeeds or is refused by itself,
   * unless JSON cannot hold one of them.
   */
  async sendBatch(commands: Command[]): Promise<Answer[]> {
    const identified = commands.map(withId);
    const ids = identified.map(({ id }) => id);
    const texts = identified.map(encode);
    const answers =
      texts.find(isRefusal) ?? (await this.persist<Answer[]>(commandsPath, `[${texts.join()}]`));
    return ids.map((id, index) => naming(id, isRefusal(answers) ? answers : answers[index]));
  }

  /** Calls any route that answers JSON: a POST of `body`, or else a GET. It may be sent more than once. */
  async request<T>(path: string, body?: unknown): Promise<T | Refusal> {
    return this.persist(path, JSON.stringify(body));
  }

  /** Opens a WebSocket with the same sign-in, for commands and events. */
  connect(options: LiveOptions = {}): LiveClient {
    return new LiveClient(this.url, this.bearer, this.patienceMs, options);
  }

  private persist<T>(path: string, json: string | undefined): Promise<T | Refusal> {
    const deadline = Date.now() + this.patienceMs;
    return retry(() => this.attempt<T>(path, json, deadline), deadline);
  }

  private async attempt<T>(
    path: string,
    json: string | undefined,
    deadline: number,
    mayRenew = true,
  ): Promise<T | Refusal> {
    const token = await this.bearer.get(deadline);
    if (isRefusal(token)) {
      return token;
    }
    const answer = await exchange<T>(this.url + path, token, json);
    const isStale = isRefusal(answer) && answer.error === "unauthorized" && this.bearer.discard(token);
    return isStale && mayRenew ? this.attempt(path, json, deadline, false) : answer;
  }
}
