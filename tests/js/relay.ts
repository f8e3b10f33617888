// A network between a client and a real server, which a test can spoil.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class Relay {
  url = "";
  /** How often clients have written. */
  piecesSent = 0;
  private readonly listener = createServer();
  private readonly sockets = new Set<Socket>();
  private readonly dead = new Set<Socket>();
  private readonly spoilers: ((client: Socket) => void)[] = [];

  static async start(serverUrl: string): Promise<Relay> {
    const relay = new Relay();
    relay.listener.on("connection", (client) => relay.carry(client, Number(new URL(serverUrl).port)));
    await once(relay.listener.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${(relay.listener.address() as AddressInfo).port}`;
    return relay;
  }

  /** Cuts the connection in place of whatever the server says next. */
  loseNextAnswer(): void {
    this.spoilers.push((client) => client.destroy());
  }

  /** The connections that are open now carry nothing more, and nobody is told. */
  fallSilent(): void {
    for (const socket of this.sockets) {
      this.dead.add(socket);
    }
  }

  close(): void {
    this.listener.close();
    for (const socket of this.sockets) {
      socket.destroy();
    }
  }

  private carry(client: Socket, port: number): void {
    const server = connect(port, "127.0.0.1");
    this.sockets.add(client);
    client.on("data", () => this.piecesSent++);
    client.on("data", (data) => this.dead.has(client) || server.write(data));
    server.on("data", (data) => {
      this.spoilers.shift()?.(client);
      if (!this.dead.has(client)) {
        client.write(data);
      }
    });
    client.on("error", () => {}).on("close", () => server.destroy());
    server.on("error", () => {}).on("close", () => client.end());
  }
}
