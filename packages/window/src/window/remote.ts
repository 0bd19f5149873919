/**
 * A window's traffic with ranks whose memory this one cannot reach: requests and replies on one port.
 * The port runs none of the user's code, so a rank serves requests while it is blocked too.
 */
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import { ELEMENT_SHIFTS, timeoutError } from "@rankwise/core/internal";
import {
  type ContextCore,
  encodeValue,
  type MessageInfo,
  type Port,
  type PortHandler,
  portsOf,
  type WaitSubject,
} from "@rankwise/messaging/internal";
import { messages } from "@rankwise/protocol/messages";
import type { Part } from "./part.js";
import { damagedMessage, serve } from "./serve.js";
import { type Access, type Caller, Target } from "./target.js";

const { WindowMessage } = messages;

export function windowIsClosed(): RankwiseError {
  return new RankwiseError("ERR_CLOSED", "the window is closed");
}

function decode(carrier: TypedArray, source: number): messages.WindowMessage {
  try {
    return WindowMessage.decode(carrier as Uint8Array);
  } catch {
    throw damagedMessage(source);
  }
}

function subjectOf(call: string, rank: number): WaitSubject {
  const detail = `which rank ${rank} serves only while it waits or awaits something`;
  return { call, explain: () => ({ ranks: [rank], detail }) };
}

export class Remote implements PortHandler {
  private readonly port: Port;
  private readonly targets = new Map<number, Target>();
  private own: Part | undefined = undefined;
  private failure: { error: unknown } | undefined = undefined;

  /** The caller makes the window's collective call next. */
  constructor(
    private readonly core: ContextCore,
    private readonly type: number,
  ) {
    this.port = portsOf(core).openForNextCall(this, { subject: "window" });
  }

  /** The ranks that have yet to answer. */
  get busyRanks(): number[] {
    return [...this.targets.values()].filter(({ isBusy }) => isBusy).map(({ rank }) => rank);
  }

  /** Begins to serve requests. */
  start(own: Part): void {
    this.own = own;
    this.port.start();
  }

  close(): void {
    this.port.close();
    this.own = undefined;
    this.onFailure(windowIsClosed());
  }

  /** The promise form of a call. */
  promise(call: string, rank: number, access: Access, options: WaitOptions): Promise<void> {
    this.checkSound();
    const wait = this.core.wait<void>(subjectOf(call, rank), options);
    this.targetOf(rank).add(access, {
      get isPending() {
        return wait.isPending;
      },
      resolve: () => wait.resolve(),
      reject: (error) => wait.reject(this.core.inCall(error, call)),
    });
    return wait.promise;
  }

  /** The blocking form. Its wait serves only reports, traces and the failure of the communicator. */
  block(call: string, rank: number, access: Access, timeout = Infinity): void {
    const { core } = this;
    this.checkSound();
    const wait = core.wait<void>(subjectOf(call, rank));
    let hasSucceeded = false;
    let failure: { error: unknown } | undefined;
    const caller: Caller = {
      get isPending() {
        return wait.isPending;
      },
      resolve() {
        hasSucceeded ||= wait.isPending;
        wait.resolve();
      },
      reject(error) {
        if (wait.isPending) failure = { error };
        wait.resolve();
      },
    };
    const goal = {
      get isDone() {
        return !wait.isPending;
      },
      test: () => !wait.isPending,
    };
    try {
      this.targetOf(rank).add(access, caller);
      if (!core.engine.block(goal, core.endpoint, timeout)) caller.reject(timeoutError(timeout));
    } finally {
      wait.resolve();
    }
    if (hasSucceeded) return;
    // Not before now: a handler on each promise would pile up microtasks in a loop that only blocks.
    wait.promise.catch(() => {});
    throw (failure ?? core.failure)?.error;
  }

  /** Calls back, perhaps at once, when all calls so far have taken effect, or when they never will. */
  afterCalls(onDone: () => void, onError: (error: unknown) => void): void {
    if (this.failure !== undefined) {
      onError(this.failure.error);
      return;
    }
    let left = 1;
    const resolve = (): void => {
      if (--left === 0) onDone();
    };
    for (const target of this.targets.values()) {
      if (!target.isBusy) continue;
      left++;
      target.add(undefined, { isPending: true, resolve, reject: onError });
    }
    resolve();
  }

  onMessage({ source }: MessageInfo, carrier: TypedArray): void {
    const { kind, request, reply } = decode(carrier, source);
    if (kind === "request") {
      const own = this.own as Part;
      this.send(source, {
        reply: serve(own, this.type, request as messages.WindowRequest, source),
      });
    } else if (kind === "reply") {
      this.targetOf(source).onReply(reply as Uint8Array);
    } else {
      throw damagedMessage(source);
    }
  }

  onFailure(error: unknown): void {
    this.failure ??= { error };
    for (const target of this.targets.values()) target.fail(error);
  }

  private checkSound(): void {
    if (this.failure !== undefined) throw this.failure.error;
  }

  private send(to: number, message: messages.IWindowMessage): void {
    this.port.send(to, encodeValue(WindowMessage.encode(message).finish()));
  }

  private targetOf(rank: number): Target {
    let target = this.targets.get(rank);
    if (target === undefined) {
      const elementBytes = 1 << ELEMENT_SHIFTS[this.type];
      target = new Target(rank, elementBytes, (request) => this.send(rank, { request }));
      this.targets.set(rank, target);
    }
    return target;
  }
}
