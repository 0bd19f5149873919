/** Frames over TCP. Each rank listens, the ranks exchange addresses, and each then joins. */
import { invalidArgument, show } from "@rankwise/core/internal";
import { Listener, type TcpListener } from "./tcp/listener.js";
import type { TcpOptions } from "./tcp/options.js";
import { TcpTransport } from "./tcp/tcp-transport.js";
import type { Transport } from "./transport.js";

export type { TcpListener, TcpOptions };

/** Listens on a free port of `host`, which is the address that peers will dial. */
export function listenTcp(host = "127.0.0.1"): Promise<TcpListener> {
  return Listener.open(host);
}

/** Joins a job, and takes over the listener. Peers are dialled when first sent to. */
export function joinTcp(listener: TcpListener, options: TcpOptions): Transport {
  if (typeof (listener as Partial<Listener> | undefined)?.serve !== "function") {
    throw invalidArgument(`the listener must be what listenTcp resolves to, not ${show(listener)}`);
  }
  return new TcpTransport(listener as Listener, options);
}
