/**
 * The header-and-FIN channel, on a port. A message and its header are one transfer, and FIN is a
 * flagged empty message behind the rest. A failure goes to the peers that still need this rank, and
 * from them to theirs, so that a pipeline does not hang further down.
 */

import { types } from "node:util";
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import {
  checkOptions,
  checkWaitOptions,
  DISPOSE,
  invalidArgument,
  isThenable,
  listRanks,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { ContextCore, MessageInfo, Port, Wait } from "@rankwise/messaging/internal";
import { NO_PAYLOAD, portsOf } from "@rankwise/messaging/internal";
import { ValueType } from "@rankwise/protocol/internal";
import { channelHeaderOf, FIN, packWords, unpackWords } from "./header.js";
import { LandingBuffers } from "./landing.js";
import { ObservedPromise } from "./observed-promise.js";
import { TargetQueue } from "./target-queue.js";
import type { Channel, ChannelOptions, ChannelRequest } from "./types.js";

export interface ChannelSettings {
  readonly edge: number;
  readonly sources: ReadonlySet<number>;
  readonly targets: ReadonlySet<number>;
  readonly maxPendingBytes: number;
  readonly maxMessageBytes: number;
}

const ignore = (): void => {};

export class EdgeChannel<Request extends ChannelRequest> implements Channel<Request> {
  #settle!: { resolve(): void; reject(error: unknown): void };
  readonly done: Promise<void> = new ObservedPromise<void>((resolve, reject) => {
    this.#settle = { resolve, reject };
  }).watch(() => this.#port.onFailureSeen());
  readonly #core: ContextCore;
  readonly #settings: ChannelSettings;
  readonly #callbacks: ChannelOptions<Request>;
  readonly #name: string;
  readonly #port: Port;
  readonly #wait: Wait<void>;
  readonly #buffers: LandingBuffers;
  readonly #queues = new Map<number, TargetQueue>();
  /** Those whose FIN has not come, and not gone. */
  readonly #openSources: Set<number>;
  readonly #openTargets: Set<number>;
  #failure: { error: unknown } | undefined;
  #isComplete = false;

  constructor(core: ContextCore, settings: ChannelSettings, callbacks: ChannelOptions<Request>) {
    this.#core = core;
    this.#settings = settings;
    this.#callbacks = callbacks;
    this.#name = `channel({ edge: ${settings.edge} })`;
    this.#buffers = new LandingBuffers(callbacks.allocator);
    this.#openSources = new Set(settings.sources);
    this.#openTargets = new Set(settings.targets);
    for (const target of settings.targets) {
      this.#queues.set(target, new TargetQueue(settings.maxPendingBytes));
    }
    // `done` is a promise of its own, since it must not settle while a peer touches a buffer.
    this.#wait = core.wait({ call: `${this.#name}.done`, explain: () => this.#explain() });
    this.#wait.promise.catch(ignore);
    this.#port = portsOf(core).openEdge(
      settings.edge,
      {
        place: (message) => this.#guard(this.#place, message, undefined),
        onMessage: (message, carrier) => this.#guard(this.#receive, message, carrier),
        onFailure: (error) => this.#onQuiet(error),
      },
      {
        subject: this.#name,
        peers: [],
        runsUserCode: true,
        placesBytes: callbacks.allocator !== undefined,
      },
    );
    this.#port.start();
    this.#completeIfDone();
  }

  get isComplete(): boolean {
    return this.#isComplete;
  }

  send(request: Request): boolean {
    try {
      const queue = this.#openQueue(request?.target);
      const { target, data } = request;
      if (!types.isUint8Array(data)) {
        throw invalidArgument(`data must be a Uint8Array, not ${show(data)}`);
      }
      const header = packWords(request.header);
      if (!this.#hasRoom(queue)) return false;
      const { byteLength } = data;
      queue.add(byteLength);
      this.#port.send(target, { valueType: ValueType.Uint8Array, array: data }, header, () => {
        queue.remove(byteLength);
        this.#watch(this.#callbacks.onSent?.(request));
        if (queue.writers.size > 0 && this.#hasRoom(queue)) queue.resolveWriters();
      });
      return true;
    } catch (error) {
      throw this.#inCall(error, "send");
    }
  }

  writable(target: number, options?: WaitOptions): Promise<void> {
    try {
      const queue = this.#openQueue(target);
      checkOptions(OPTIONS["channel.writable"], options);
      checkWaitOptions(options);
      if (this.#hasRoom(queue) && !options?.signal?.aborted) {
        return this.#core.engine.settled(undefined);
      }
      const subject = {
        call: `${this.#name}.writable(${target})`,
        explain: () => ({ ranks: [target], detail: `with ${queue.pendingBytes} bytes pending` }),
        onCancel: () => queue.writers.delete(wait),
      };
      const wait: Wait<void> = this.#core.wait(subject, options);
      if (wait.isPending) queue.writers.add(wait);
      return wait.promise;
    } catch (error) {
      return Promise.reject(this.#inCall(error, "writable"));
    }
  }

  sendFin(target: number): boolean {
    try {
      const queue = this.#queueOf(target);
      if (queue.finAsked) return false;
      queue.finAsked = true;
      if (queue.writers.size > 0) {
        queue.rejectWriters(this.#inCall(afterFin(target), "writable"));
      }
      this.#port.send(target, NO_PAYLOAD, FIN, () => {
        this.#endAfter(this.#callbacks.onFinSent?.(target), this.#openTargets, target);
      });
      return true;
    } catch (error) {
      throw this.#inCall(error, "sendFin");
    }
  }

  finish(): Promise<void> {
    if (!this.#port.isEnded) for (const target of this.#queues.keys()) this.sendFin(target);
    return this.done;
  }

  progressSends(): void {
    this.#core.endpoint.poll();
    this.#checkSound();
  }

  progressReceives(): void {
    this.progressSends();
  }

  close(): void {
    if (this.#port.isEnded) return;
    const reason = "closed before it was done: send every FIN and await done first";
    this.#fail(this.#inCall(new RankwiseError("ERR_CLOSED", reason), "close"));
    this.#port.onFailureSeen();
  }

  [DISPOSE](): void {
    this.close();
  }

  #checkSound(): void {
    if (this.#failure === undefined) return;
    this.#port.onFailureSeen();
    throw this.#failure.error;
  }

  #queueOf(target: number): TargetQueue {
    this.#checkSound();
    const queue = this.#queues.get(target);
    if (queue !== undefined) return queue;
    const { targets } = this.#settings;
    const listed = targets.size === 0 ? "it has none" : listRanks(targets);
    throw invalidArgument(`${show(target)} is not among the channel's targets (${listed})`);
  }

  #openQueue(target: number): TargetQueue {
    const queue = this.#queueOf(target);
    if (queue.finAsked) throw afterFin(target);
    return queue;
  }

  #hasRoom(queue: TargetQueue): boolean {
    return queue.hasRoom && !this.#port.isEnded;
  }

  #place({ source, header, valueType, byteLength }: MessageInfo): Uint8Array | undefined {
    const { sources, maxMessageBytes } = this.#settings;
    if (!sources.has(source)) {
      this.#openSources.add(source); // So that it hears of the failure.
      const reason = `rank ${source} sent to this rank, which does not list it among its sources`;
      throw new RankwiseError("ERR_MISMATCH", reason);
    }
    const channel = channelHeaderOf(header, source);
    const expectedType = channel.fin ? NO_PAYLOAD.valueType : ValueType.Uint8Array;
    if (valueType !== expectedType || !this.#openSources.has(source)) {
      throw new RankwiseError(
        "ERR_PROTOCOL",
        `rank ${source} sent a message that no channel sends`,
      );
    }
    if (channel.fin) return undefined;
    if (byteLength > maxMessageBytes) {
      const reason = `rank ${source} sent ${byteLength} bytes, and maxMessageBytes is ${maxMessageBytes}`;
      throw new RankwiseError("ERR_LIMIT", reason);
    }
    const buffer = this.#buffers.allocate(source, byteLength);
    // The allocator may have closed the channel, or heard of a failure in a blocking call.
    if (!this.#port.isEnded) this.#watch(this.#callbacks.onHeader?.(source, unpackWords(channel)));
    return buffer;
  }

  #receive({ source, header }: MessageInfo, carrier: TypedArray): unknown {
    const channel = channelHeaderOf(header, source);
    if (channel.fin) {
      return this.#endAfter(this.#callbacks.onFin?.(source), this.#openSources, source);
    }
    this.#buffers.handOver(source);
    return this.#callbacks.onData(source, carrier as Uint8Array, unpackWords(channel));
  }

  /** Fails at once, where the port would report only when its transfers have ended. */
  #guard<Extra, Result>(
    step: (message: MessageInfo, extra: Extra) => Result,
    message: MessageInfo,
    extra: Extra,
  ): Result | undefined {
    try {
      return step.call(this, message, extra);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #watch(outcome: unknown): void {
    if (!isThenable(outcome)) return;
    outcome.then(undefined, (error) => {
      // No call is left to reject, so it surfaces as an unhandled rejection.
      if (this.#isComplete) throw error;
      this.#fail(error);
    });
  }

  /** Counts a FIN once its callback has finished. */
  #endAfter(outcome: unknown, open: Set<number>, rank: number): void {
    if (isThenable(outcome)) {
      this.#watch(Promise.resolve(outcome).then(() => this.#endAfter(undefined, open, rank)));
      return;
    }
    open.delete(rank);
    this.#completeIfDone();
  }

  #completeIfDone(): void {
    if (this.#openSources.size + this.#openTargets.size > 0 || this.#port.isEnded) return;
    this.#isComplete = true;
    this.#port.close();
    this.#wait.resolve();
    this.#settle.resolve();
  }

  #fail(cause: unknown): void {
    if (this.#failure !== undefined || this.#isComplete) {
      this.#port.fail(cause);
      return;
    }
    const core = this.#core;
    const failure = { error: core.inCall(cause, this.#name) };
    this.#failure = failure;
    for (const rank of core.failure === undefined ? this.#awaitedRanks() : []) {
      if (rank !== core.rank) this.#port.signal(rank, 0, failure);
    }
    for (const queue of this.#queues.values()) {
      if (queue.writers.size > 0) this.#port.onFailureSeen();
      queue.rejectWriters(failure.error);
    }
    this.#port.fail(failure.error);
  }

  #onQuiet(cause: unknown): void {
    this.#fail(cause);
    this.#core.endpoint.callBack(() => {
      this.#buffers.releaseAll();
      this.#wait.resolve();
      this.#settle.reject(this.#failure?.error);
    });
  }

  #awaitedRanks(): number[] {
    return [...new Set([...this.#openSources, ...this.#openTargets])];
  }

  #explain(): { ranks: number[]; detail: string } {
    const targets = [...this.#openTargets];
    const asked = targets.filter((target) => this.#queues.get(target)?.finAsked);
    const unasked = targets.filter((target) => !this.#queues.get(target)?.finAsked);
    const lacks = [
      this.#openSources.size > 0 && `no FIN has come from ${listRanks(this.#openSources)}`,
      unasked.length > 0 && `sendFin was not called for ${listRanks(unasked)}`,
      asked.length > 0 && `FIN waits behind unread messages to ${listRanks(asked)}`,
    ];
    const ranks = [...new Set([...this.#openSources, ...asked])];
    return { ranks, detail: `where ${lacks.filter(Boolean).join(" and ")}` };
  }

  #inCall(error: unknown, method: string): unknown {
    return this.#core.inCall(error, `${this.#name}.${method}()`);
  }
}

function afterFin(target: number): RankwiseError {
  return new RankwiseError("ERR_CLOSED", `sendFin(${target}) was called, so nothing may follow it`);
}
