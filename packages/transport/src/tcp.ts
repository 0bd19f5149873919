/** Frames over TCP. Each rank listens, the ranks exchange addresses, and each then joins. */
import { invalidArgument, show } from "@rankwise/core/internal";
import type { TcpOptions } from "./tcp/options.js";
import { SocketClient, type TcpListener } from "./tcp/socket-client.js";
import { socketThread } from "./tcp/socket-thread.js";
import { TcpTransport } from "./tcp/tcp-transport.js";
import type { Transport } from "./transport.js";

export type { TcpListener, TcpOptions };

/**
 * Listens on a free port. The first call starts a helper thread, which makes the connections.
 *
 * @param host The address that peers will dial.
 */
export async function listenTcp(host = "127.0.0.1"): Promise<TcpListener> {
  return SocketClient.open(socketThread(), host);
}

/**
 * Joins a job, and takes over the listener. Peers are dialled when first sent to.
 *
 * @example
 * const listener = await listenTcp();
 * const addresses = await shareWithAllRanks(listener.address);
 * const transport = joinTcp(listener, { rank, addresses, token });
 */
export function joinTcp(listener: TcpListener, options: TcpOptions): Transport {
  if (typeof (listener as Partial<SocketClient> | undefined)?.takeEvents !== "function") {
    throw invalidArgument(`the listener must be what listenTcp resolves to, not ${show(listener)}`);
  }
  return new TcpTransport(listener as SocketClient, options);
}
