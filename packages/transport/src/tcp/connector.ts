/**
 * Gets each pair of ranks one connection, so that acknowledgements ride on replies. When both dial
 * at once, the lower rank's connection is kept. The spare stays open until that one is up, since
 * it alone would tell the higher rank that the lower had died meanwhile.
 */
import type { Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { dial, formatAddress } from "./dial.js";
import {
  type AcceptOptions,
  acceptHandshake,
  type Credentials,
  type Greeting,
} from "./handshake.js";
import type { Listener } from "./listener.js";

export interface ConnectorOptions {
  readonly credentials: Credentials;
  readonly addresses: readonly string[];
  readonly timeoutMs: number;
  onConnected(rank: number, socket: Socket): void;
  onFailed(rank: number, error: RankwiseError): void;
  onRefused(error: RankwiseError): void;
}

export class Connector {
  private readonly dials = new Map<number, AbortController>();
  /** The instance of each rank whose connection has been agreed. */
  private readonly instances = new Map<number, string>();
  /** The ranks that this one has dialled, unless that failed. */
  private readonly dialled = new Set<number>();
  private readonly spares = new Map<Socket, number>();

  constructor(
    private readonly listener: Listener,
    private readonly options: ConnectorOptions,
  ) {
    listener.serve((socket) => this.accept(socket));
  }

  connect(rank: number): void {
    if (this.dials.has(rank) || this.instances.has(rank)) return;
    this.dialled.add(rank);
    const abort = new AbortController();
    this.dials.set(rank, abort);
    this.dial(rank, abort.signal).finally(() => this.dials.delete(rank));
  }

  giveUp(rank: number): void {
    this.dials.get(rank)?.abort();
  }

  close(): void {
    this.listener.close();
    for (const rank of this.dials.keys()) this.giveUp(rank);
    for (const spare of this.spares.keys()) spare.destroy();
  }

  private async dial(target: number, signal: AbortSignal): Promise<void> {
    const { addresses, credentials, timeoutMs, onFailed } = this.options;
    try {
      const options = { timeoutMs, lookupTimeoutMs: timeoutMs, target, signal };
      const greeting = await dial(addresses[target], credentials, options);
      if (signal.aborted) return void greeting.socket.destroy();
      if (!greeting.crossed) return this.adopt(greeting);
      signal.addEventListener("abort", () => greeting.socket.destroy());
      await this.keepSpare(greeting.socket, target);
      const message = `it hung up (${addresses[target]}) before its own connection arrived`;
      throw new RankwiseError("ERR_PEER_LOST", message);
    } catch (error) {
      // The peer must not go on waiting for this connection.
      this.dialled.delete(target);
      for (const [spare, rank] of this.spares) if (rank === target) spare.destroy();
      if (!signal.aborted && !this.instances.has(target)) onFailed(target, error as RankwiseError);
    }
  }

  private async accept(socket: Socket): Promise<void> {
    const { credentials, timeoutMs, onRefused } = this.options;
    const caller = formatAddress(socket.remoteAddress ?? "?", socket.remotePort ?? 0);
    let greeting: Greeting;
    try {
      greeting = await acceptHandshake(socket, credentials, { timeoutMs, admit: this.admit });
    } catch (error) {
      if (!(error instanceof RankwiseError) || error.code !== "ERR_MISMATCH") return;
      const message = `a connection from ${caller} was refused: ${error.message}`;
      return onRefused(new RankwiseError(error.code, message));
    }
    if (greeting.crossed) return void this.keepSpare(greeting.socket.unref(), greeting.rank);
    this.adopt(greeting);
    this.giveUp(greeting.rank);
  }

  private readonly admit: AcceptOptions["admit"] = (rank, instance) => {
    const own = this.options.credentials.rank;
    const known = this.instances.get(rank);
    if (rank === own || (known !== undefined && known !== instance)) return "REPEATED_RANK";
    if (own < rank && this.dialled.has(rank)) return "CROSSED";
    this.instances.set(rank, instance);
    return "ACCEPTED";
  };

  private adopt({ rank, instance, socket }: Greeting): void {
    this.instances.set(rank, instance);
    this.options.onConnected(rank, socket);
  }

  /** Resolves when the spare has closed. */
  private async keepSpare(socket: Socket, rank: number): Promise<void> {
    if (socket.destroyed) return;
    this.spares.set(socket, rank);
    await new Promise((resolve) => socket.once("close", resolve).resume());
    this.spares.delete(socket);
  }
}
