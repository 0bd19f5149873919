/** A listening socket, which holds early callers until somebody is ready to greet them. */
import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";
import { formatAddress } from "./dial.js";

/** Every other rank may dial while this one computes. The kernel lowers it to its own limit. */
const BACKLOG = 65535;
/** Past this many unproven callers the oldest is dropped. A true peer then dials again. */
const MAX_CALLERS = 1024;

/** Node would take a missing host to mean every interface. */
export function checkHost(host: string): void {
  if (typeof host !== "string" || host === "") {
    throw invalidArgument(`the host must be a name or an IP address, not ${show(host)}`);
  }
}

/** It does not keep the thread alive. */
export class Listener {
  readonly address: string;
  private readonly callers = new Set<Socket>();
  private greet: ((socket: Socket) => Promise<void>) | undefined;

  private constructor(private readonly server: Server) {
    const { address, port } = server.address() as AddressInfo;
    this.address = formatAddress(address, port);
    server.on("connection", (socket) => this.onCaller(socket));
    // Running out of descriptors fails one accept, and its dialler reports that.
    server.on("error", () => {});
    server.unref();
  }

  /** A failure has Node's error, with its `code`, as its cause. */
  static async open(host: string, port = 0): Promise<Listener> {
    checkHost(host);
    const server = createServer({ pauseOnConnect: true });
    try {
      await once(server.listen({ host, port, backlog: BACKLOG, exclusive: true }), "listening");
    } catch (cause) {
      const mend = "Give an address of one of this host's interfaces";
      const message = `cannot listen on ${host}: ${(cause as Error).message}. ${mend}`;
      throw new RankwiseError("ERR_INVALID_ARGUMENT", message, { cause });
    }
    return new Listener(server);
  }

  /** Hands each caller to `greet`, which owns the socket once its promise has resolved. */
  serve(greet: (socket: Socket) => Promise<void>): void {
    this.greet = greet;
    for (const socket of this.callers) this.handOver(socket);
  }

  close(): void {
    this.server.close();
    for (const socket of this.callers) socket.destroy();
    this.callers.clear();
  }

  private onCaller(socket: Socket): void {
    socket.unref().on("error", () => {});
    if (this.callers.size >= MAX_CALLERS) {
      const [oldest] = this.callers;
      this.callers.delete(oldest.destroy());
    }
    this.callers.add(socket);
    this.handOver(socket);
  }

  private handOver(socket: Socket): void {
    this.greet?.(socket).finally(() => this.callers.delete(socket));
  }
}
