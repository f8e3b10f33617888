import { type Client, RemoteClient } from "coffer";
import type { Seat } from "./seat.ts";

/** Signs the seat's guest in to the server that served the page. */
export async function connect(seat: Seat): Promise<Client> {
  const guest = { secret: () => seat.read("secret"), keep: (secret: string) => seat.write("secret", secret) };
  const remote = new RemoteClient({ url: location.origin, guest, patienceMs: Number.POSITIVE_INFINITY });
  return remote.connect();
}
