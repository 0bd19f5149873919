/**
 * This rank as a root. It is paced from end to end, by what every rank has delivered of its values.
 * So a forwarder never has to refuse a chunk, and roots cannot wait for each other in a circle.
 */

import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { abortedError, checkWaitOptions, invalidArgument } from "@rankwise/core/internal";
import {
  type ContextCore,
  copyCarrier,
  encodeValue,
  isArrayType,
  MAX_PENDING_SENDS,
  type Payload,
  type Wait,
} from "@rankwise/messaging/internal";
import { windowBytesFor, windowCostOf } from "./notices.js";

export const PUBLISH = "broadcaster.publish()";

interface Waiting {
  readonly payload: Payload;
  readonly byteLength: number;
  readonly wait: Wait<void>;
}

export class Publisher {
  /** The values that have started, and so the next one's sequence number. */
  publishedCount = 0;
  private publishedBytes = 0;
  /** By rank, and the least of those. */
  private readonly deliveredBytes: number[];
  private leastDeliveredBytes = 0;
  private readonly windowBytes: number;
  /** In call order. */
  private readonly waiting = new Set<Waiting>();

  constructor(
    private readonly core: ContextCore,
    private readonly send: (payload: Payload, sequence: number) => void,
    private readonly onIdle: () => void,
  ) {
    this.deliveredBytes = new Array(core.size).fill(0);
    this.windowBytes = windowBytesFor(core.size);
  }

  get isIdle(): boolean {
    return this.waiting.size === 0;
  }

  /** Throws for bad arguments. */
  publish(value: unknown, options: WaitOptions | undefined): Promise<void> {
    if (checkWaitOptions(options) && options?.signal?.aborted) throw abortedError(options.signal);
    const payload = encodeValue(value);
    if (!this.isIdle || !this.hasRoom()) return this.enqueue(payload, options);
    this.start(payload);
    return this.core.engine.settled(undefined);
  }

  onDelivered(rank: number, bytes: number): void {
    const wasSlowest = this.deliveredBytes[rank] === this.leastDeliveredBytes;
    this.deliveredBytes[rank] = bytes;
    if (!wasSlowest) return;
    this.leastDeliveredBytes = this.deliveredBytes.reduce((a, b) => Math.min(a, b));
    if (!this.isIdle) this.startWhatFits();
  }

  /** The ranks that hold this root back. */
  slowRanks(): number[] {
    const isSlow = (rank: number): boolean =>
      this.publishedBytes - this.deliveredBytes[rank] >= this.windowBytes;
    return [...this.deliveredBytes.keys()].filter(isSlow);
  }

  fail(error: unknown): void {
    for (const { wait } of this.waiting) wait.reject(this.core.inCall(error, PUBLISH));
    this.waiting.clear();
  }

  private hasRoom(): boolean {
    return this.publishedBytes - this.leastDeliveredBytes < this.windowBytes;
  }

  /** The copy is this rank's own delivery, and frees the user's array at once. */
  private start({ valueType, array }: Payload): void {
    const own = isArrayType(valueType) ? copyCarrier(valueType, array) : array;
    this.publishedBytes += windowCostOf(own);
    this.send({ valueType, array: own }, this.publishedCount++);
  }

  /** Makes the call wait for room, or for `fail`. */
  enqueue(payload: Payload, options: WaitOptions | undefined): Promise<void> {
    if (this.waiting.size >= MAX_PENDING_SENDS) {
      throw new RankwiseError(
        "ERR_LIMIT",
        `${MAX_PENDING_SENDS} values are waiting to be published: await publish`,
      );
    }
    const subject = {
      call: PUBLISH,
      explain: () => ({ ranks: this.slowRanks(), detail: "for onMessage to take earlier values" }),
      onCancel: () => {
        this.waiting.delete(entry);
        if (this.isIdle) this.onIdle();
      },
    };
    const wait = this.core.wait<void>(subject, options);
    const entry = { payload, byteLength: payload.array.byteLength, wait };
    if (wait.isPending) this.waiting.add(entry);
    return wait.promise;
  }

  private startWhatFits(): void {
    for (const entry of this.waiting) {
      if (!this.hasRoom()) return;
      this.waiting.delete(entry);
      try {
        if (entry.payload.array.byteLength !== entry.byteLength) {
          throw invalidArgument("the array was detached or resized before the call had settled");
        }
        this.start(entry.payload);
        entry.wait.resolve();
      } catch (error) {
        entry.wait.reject(this.core.inCall(error, PUBLISH));
      }
    }
    this.onIdle();
  }
}
