/** The `Context` that users hold: the calls of a core, and nothing else of it. */
import type { WaitOptions } from "@rankwise/core";
import {
  ASYNC_DISPOSE,
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Transport } from "@rankwise/transport";
import { Endpoint } from "../endpoint.js";
import { type Stats, statsOf } from "../observe/stats.js";
import { blocking } from "../operation/blocking.js";
import { Form } from "../operation/operation.js";
import { promised } from "../operation/promised.js";
import { closeCore } from "./close.js";
import { CORE, type ContextCore } from "./context-core.js";
import type {
  BlockingMessages,
  Context,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
  TryProbeOptions,
} from "./types.js";

/** A context's `sync`. Results are `never` where the interface's overloads type them. */
export class BlockingContext implements BlockingMessages {
  declare readonly [CORE]: ContextCore;

  constructor(core: ContextCore) {
    Object.defineProperty(this, CORE, { value: core });
  }

  send(value: unknown, options: SendOptions): void {
    blocking(this[CORE].messages.send(value, options, Form.Blocking));
  }

  recv(options?: ReceiveOptions): never {
    return blocking(this[CORE].messages.recv(options, Form.Blocking));
  }

  sendRecv(value: unknown, options: SendReceiveOptions): never {
    return blocking(this[CORE].messages.sendRecv(value, options, Form.Blocking));
  }

  probe(options?: TryProbeOptions & WaitOptions): never {
    return blocking(this[CORE].messages.probe(options, Form.Blocking));
  }
}

export class LightContext implements Context {
  readonly rank: number;
  readonly size: number;
  declare readonly sync: BlockingMessages;
  declare readonly [CORE]: ContextCore;

  constructor(core: ContextCore, sync: BlockingMessages = new BlockingContext(core)) {
    this.rank = core.rank;
    this.size = core.size;
    // Not enumerable, so that logging a context does not print the whole runtime.
    Object.defineProperty(this, CORE, { value: core });
    Object.defineProperty(this, "sync", { value: sync });
  }

  send(value: unknown, options: SendOptions): Promise<void> {
    return promised(this[CORE].messages.send(value, options, Form.Promised));
  }

  recv(options?: ReceiveOptions): Promise<never> {
    return promised(this[CORE].messages.recv(options, Form.Promised));
  }

  sendRecv(value: unknown, options: SendReceiveOptions): Promise<never> {
    return promised(this[CORE].messages.sendRecv(value, options, Form.Promised));
  }

  probe(options?: TryProbeOptions & WaitOptions): Promise<never> {
    return promised(this[CORE].messages.probe(options, Form.Promised));
  }

  tryProbe(options?: TryProbeOptions): never {
    return this[CORE].messages.tryProbe(options) as never;
  }

  stats(): Stats {
    return statsOf(this[CORE].endpoint);
  }

  close(options?: WaitOptions): Promise<void> {
    return closeCore(this[CORE], options);
  }

  async [ASYNC_DISPOSE](): Promise<void> {
    // A communicator that has failed has said why, and closing it would only say that again.
    const { closing, failure } = this[CORE];
    if (closing === undefined)
      await this.close().catch((error) => (failure ? undefined : Promise.reject(error)));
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
export function createContext(transport: Transport, options?: ContextOptions): Context {
  if (typeof transport?.link !== "function") {
    throw invalidArgument(`createContext takes a Transport, not ${show(transport)}`);
  }
  checkOptions(OPTIONS.createContext, options);
  const bufferBytes = options?.bufferBytes;
  if (bufferBytes !== undefined)
    checkInteger("bufferBytes", bufferBytes, 0, Number.MAX_SAFE_INTEGER);
  return new OwningContext(new Endpoint(transport, bufferBytes).world);
}
