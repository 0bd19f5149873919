/** The `Context` that users hold: the calls of a core, and nothing else of it. */
import type { WaitOptions } from "@rankwise/core";
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import type { Transport } from "@rankwise/transport";
import { Endpoint } from "../endpoint.js";
import { type Stats, statsOf } from "../observe/stats.js";
import { CORE, type ContextCore } from "./context-core.js";
import type {
  Context,
  Probed,
  ProbeOptions,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
} from "./types.js";

export class LightContext implements Context {
  readonly rank: number;
  readonly size: number;
  declare readonly [CORE]: ContextCore;

  constructor(core: ContextCore) {
    this.rank = core.rank;
    this.size = core.size;
    // Not enumerable, so that logging a context does not print the whole runtime.
    Object.defineProperty(this, CORE, { value: core });
  }

  send(value: unknown, options: SendOptions): Promise<void> {
    return this[CORE].messages.send(value, options);
  }

  recv(options?: ReceiveOptions): Promise<never> {
    return this[CORE].messages.recv(options) as Promise<never>;
  }

  sendRecv(value: unknown, options: SendReceiveOptions): Promise<never> {
    return this[CORE].messages.sendRecv(value, options) as Promise<never>;
  }

  probe(options?: ProbeOptions): Promise<Probed> {
    return this[CORE].messages.probe(options) as Promise<Probed>;
  }

  stats(): Stats {
    return statsOf(this[CORE].endpoint);
  }

  close(options?: WaitOptions): Promise<void> {
    return this[CORE].close(options);
  }
}

/** Settings of one rank. Give every rank the same. */
export interface ContextOptions {
  /** The most that this rank holds of messages that no call has asked for yet. Default 256 MiB. */
  bufferBytes?: number;
}

class OwningContext extends LightContext {
  override async close(options?: WaitOptions): Promise<void> {
    const { endpoint } = this[CORE];
    try {
      await super.close(options);
    } finally {
      await endpoint.close();
    }
  }
}

/** Makes a `Context` of all the ranks of a transport. Closing it closes the transport. */
export function createContext(transport: Transport, { bufferBytes }: ContextOptions = {}): Context {
  if (typeof transport?.link !== "function") {
    throw invalidArgument(`createContext takes a Transport, not ${show(transport)}`);
  }
  if (bufferBytes !== undefined)
    checkInteger("bufferBytes", bufferBytes, 0, Number.MAX_SAFE_INTEGER);
  return new OwningContext(new Endpoint(transport, bufferBytes).world);
}
