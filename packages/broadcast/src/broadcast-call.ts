/**
 * One rank's part in a collective broadcast. Only the root knows the value's size, so the others
 * learn the route from the first message: one with no chunk header is the whole value, on the short
 * route. Chunks land straight in the result, and are forwarded from there. On the short route,
 * quick.ts sends in the same order.
 */

import type { TypedArray } from "@rankwise/core";
import { overlaps } from "@rankwise/core/internal";
import {
  CollectiveCall,
  type ContextCore,
  carrierOf,
  copyArray,
  decodeValue,
  fitInto,
  type Incoming,
  lasting,
  type Sink,
  scratchFor,
  valueTypeOf,
} from "@rankwise/messaging/internal";
import { BroadcastRoute, Call, ValueType } from "@rankwise/protocol/internal";
import { ChunkedValue, checkedChunk, damagedChunk } from "./chunked-value.js";
import { PLAIN, type Plan, routesOf } from "./routes.js";
import { TUNING } from "./tuning.js";
import type { PipelineOptions } from "./types.js";

const NOBODY: readonly number[] = [];
const UNKNOWN = -1;

/** The root and the others share one class, which keeps the calls into the core monomorphic. */
export class BroadcastCall extends CollectiveCall<unknown> implements Sink {
  private parent = UNKNOWN;
  private children = NOBODY;
  private chunks: ChunkedValue | undefined = undefined;
  /** At the root: the user's value, its encoding, and how it travels. */
  private value: unknown = undefined;
  private valueType: number = ValueType.Undefined;
  private carrier: TypedArray | undefined = undefined;
  private plan: Plan = PLAIN;

  constructor(
    context: ContextCore,
    root: number,
    private into: TypedArray | undefined,
  ) {
    super(context, Call.Broadcast, root, 0);
  }

  /** For the root, just before `run`. Throws if the value cannot travel. */
  load(value: unknown, options: PipelineOptions): void {
    const routes = routesOf(this.context);
    this.value = value;
    this.valueType = valueTypeOf(value);
    this.carrier = carrierOf(value, this.valueType);
    this.plan = routes.plan(this.carrier.byteLength, options, TUNING.largeChunkBytes);
    this.children = routes.place(this.plan.route, this.root).children;
  }

  onTaken(message: Incoming, carrier: TypedArray): void {
    const { chunk } = message.header;
    try {
      if (this.isOver) return;
      if (chunk === undefined) {
        this.sendWhole(message.valueType, carrier);
        this.completeWith(message.valueType, carrier);
      } else {
        (this.chunks as ChunkedValue).land(chunk.chunkNumber);
        this.advance();
      }
    } catch (error) {
      this.fail(error);
    } finally {
      this.onTakeEnded();
    }
  }

  onLost(error?: unknown): void {
    if (error !== undefined) this.fail(error);
    this.onTakeEnded();
  }

  protected onStart(): void {
    const { carrier, valueType, plan, root, sequence } = this;
    if (carrier === undefined) return;
    if (plan === PLAIN) {
      this.sendWhole(valueType, carrier);
    } else {
      const payload = { valueType, array: lasting(valueType, carrier) };
      this.chunks = ChunkedValue.cut(payload, { root, sequence, ...plan });
    }
    this.advance();
  }

  protected onMessage(message: Incoming): void {
    const { source, valueType } = message;
    if (message.header.chunk === undefined) {
      this.join(source, BroadcastRoute.Short);
      // A payload that came with its envelope is used at once, so a scalar needs no array of its own.
      const scratch = message.header.offer === undefined ? scratchFor(valueType) : undefined;
      this.take(message, this.fit(valueType, message.byteLength) ?? scratch, this);
      return;
    }
    const chunk = checkedChunk(message);
    if (chunk.root !== this.root || chunk.sequence !== this.sequence) {
      throw damagedChunk(source, "it belongs to another broadcast");
    }
    if (this.chunks === undefined || source !== this.parent) {
      this.join(source, chunk.route);
      this.chunks = ChunkedValue.expect(chunk, valueType, this.fit(valueType, chunk.messageBytes));
    }
    this.take(message, this.chunks.claim(chunk, valueType), this);
  }

  protected onSent(): void {
    this.advance();
  }

  protected onOver(): void {}

  protected awaitedSources(): number[] {
    const { root, parent } = this;
    if (this.isOver || root === this.context.rank) return [];
    if (parent !== UNKNOWN) return [parent];
    return [root, routesOf(this.context).place(BroadcastRoute.Short, root).parent as number];
  }

  private join(source: number, route: number): void {
    if (this.parent !== UNKNOWN) throw damagedChunk(source, "the value is coming already");
    this.children = routesOf(this.context).childrenAfter(source, route, this.root);
    this.parent = source;
  }

  /** The part of `into` to fill. If it does not fit, this rank still forwards, and fails alone. */
  private fit(valueType: number, byteLength: number): TypedArray | undefined {
    if (this.into === undefined) return undefined;
    try {
      return fitInto(this.into, valueType, byteLength);
    } catch (error) {
      this.rejectAtEnd(error);
      return undefined;
    }
  }

  private sendWhole(valueType: number, carrier: TypedArray): void {
    const { children } = this;
    for (let i = 0; i < children.length; i++) this.sendCarrier(children[i], valueType, carrier);
  }

  private advance(): void {
    const { chunks } = this;
    if (chunks !== undefined) this.sendChunks(chunks);
    const isSent = chunks === undefined || chunks.isForwarded;
    if (this.carrier !== undefined) this.advanceRoot(this.carrier, isSent);
    else if (chunks !== undefined && isSent) this.completeWith(chunks.valueType, chunks.array);
  }

  private sendChunks(chunks: ChunkedValue): void {
    const { children } = this;
    const maxInFlight = Math.max(1, children.length * TUNING.chunksInFlight);
    while (this.sendsInFlight < maxInFlight) {
      const chunk = chunks.nextToForward(this.context.rank);
      if (chunk === undefined) return;
      if (children.length === 0) continue;
      const view = chunks.view(chunk.chunkNumber);
      const header = { chunk };
      for (const child of children) this.sendCarrier(child, chunks.valueType, view, header);
    }
  }

  /** The root fills its `into` while the others read the value, unless that would change it. */
  private advanceRoot(carrier: TypedArray, isSent: boolean): void {
    const { into } = this;
    if (into !== undefined && into !== this.value) {
      const isBeingRead = !isSent || this.sendsInFlight > 0;
      if (isBeingRead && overlaps(into, carrier)) return;
      const filled = this.fit(this.valueType, carrier.byteLength);
      if (filled !== undefined) copyArray(filled, carrier);
      this.value = filled;
      this.into = undefined;
    }
    if (isSent) this.complete(this.value);
  }

  private completeWith(valueType: number, carrier: TypedArray): void {
    let value: unknown;
    try {
      value = decodeValue(valueType, carrier, this.root);
    } catch (error) {
      this.rejectAtEnd(error);
    }
    this.complete(value);
  }
}
