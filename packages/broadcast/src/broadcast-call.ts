/**
 * One rank's part in a collective broadcast. Only the root knows the value's size, so the others
 * learn the route from the first message: one with no chunk header is the whole value, on the short
 * route. Chunks land straight in the result, and are forwarded from there.
 */

import type { TypedArray } from "@rankwise/core";
import { byteLengthOf, bytesIn, overlaps } from "@rankwise/core/internal";
import {
  ANY_PEER,
  Collective,
  carrierOf,
  carrierTypeOf,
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

/** The root and the others share one class, and an object serves one call after another. */
export class BroadcastCall extends Collective<unknown> implements Sink {
  private readonly routes = routesOf(this.context);
  private into: TypedArray | undefined = undefined;
  private parent = UNKNOWN;
  private children = NOBODY;
  private chunks: ChunkedValue | undefined = undefined;
  /** At the root: the user's value, its encoding, and how it travels. */
  private value: unknown = undefined;
  private valueType: number = ValueType.Undefined;
  private carrier: TypedArray | undefined = undefined;
  private plan: Plan = PLAIN;

  /** Throws if the root's value cannot travel. */
  load(
    root: number,
    value: unknown,
    into: TypedArray | undefined,
    topology: PipelineOptions["topology"],
    chunkBytes: number | undefined,
  ): void {
    const { routes, call } = this;
    const { rank, size, peers } = this.context;
    if (root === rank) {
      const valueType = valueTypeOf(value);
      const carrier = carrierOf(value, valueType);
      this.value = value;
      this.valueType = valueType;
      this.carrier = carrier;
      const byteLength = byteLengthOf(carrier, carrierTypeOf(valueType));
      this.plan = routes.plan(byteLength, topology, chunkBytes, TUNING.largeChunkBytes);
      this.children = routes.place(this.plan.route, root).children;
      call.peer = size === 2 ? peers[1 - rank] : ANY_PEER;
    } else {
      this.carrier = undefined;
    }
    this.into = into;
    this.parent = UNKNOWN;
    call.prepare(Call.Broadcast, root, 0);
  }

  onTaken(message: Incoming, carrier: TypedArray): void {
    const { chunk } = message.header;
    try {
      if (this.call.isOver) return;
      if (chunk === undefined) {
        this.sendWhole(message.valueType, carrier);
        this.completeWith(message.valueType, carrier);
      } else {
        (this.chunks as ChunkedValue).land(chunk.chunkNumber);
        this.advance();
      }
    } catch (error) {
      this.call.fail(error);
    } finally {
      this.call.onTakeEnded();
    }
  }

  onLost(error?: unknown): void {
    this.call.onLost(error);
  }

  onStart(): void {
    const { carrier, valueType, plan } = this;
    if (carrier === undefined) {
      const { parent, children } = this.routes.place(BroadcastRoute.Short, this.call.root);
      this.children = children;
      this.call.expect(parent as number, this.into);
      return;
    }
    if (plan === PLAIN) {
      this.sendWhole(valueType, carrier);
    } else {
      const { root, sequence } = this.call;
      const payload = { valueType, array: lasting(valueType, carrier) };
      this.chunks = ChunkedValue.cut(payload, { root, sequence, ...plan });
    }
    this.advance();
  }

  override onMessage(message: Incoming): void {
    const { source, valueType } = message;
    if (message.header.chunk === undefined) {
      this.join(source, BroadcastRoute.Short);
      // A payload that came with its envelope is used at once, so a scalar needs no array of its own.
      const scratch = message.header.offer === undefined ? scratchFor(valueType) : undefined;
      this.call.receive(message, this.fit(valueType, message.byteLength) ?? scratch, this);
      return;
    }
    const chunk = checkedChunk(message);
    if (chunk.root !== this.call.root || chunk.sequence !== this.call.sequence) {
      throw damagedChunk(source, "it belongs to another broadcast");
    }
    if (this.chunks === undefined || source !== this.parent) {
      this.join(source, chunk.route);
      this.chunks = ChunkedValue.expect(chunk, valueType, this.fit(valueType, chunk.messageBytes));
    }
    this.call.receive(message, this.chunks.claim(chunk, valueType), this);
  }

  override onInPlace(): void {
    const into = this.into as TypedArray;
    if (this.children.length > 0) this.sendWhole(valueTypeOf(into), into);
    this.call.complete(into);
  }

  override onSent(): void {
    this.advance();
  }

  override onDone(): void {
    this.value = this.carrier = this.into = this.chunks = undefined;
  }

  override awaitedSources(): number[] {
    const { parent } = this;
    const { root } = this.call;
    if (this.call.isOver || root === this.context.rank) return [];
    if (parent !== UNKNOWN) return [parent];
    return [root, this.routes.place(BroadcastRoute.Short, root).parent as number];
  }

  private join(source: number, route: number): void {
    if (this.parent !== UNKNOWN) throw damagedChunk(source, "the value is coming already");
    this.children = this.routes.childrenAfter(source, route, this.call.root);
    this.parent = source;
  }

  /** The part of `into` to fill. If it does not fit, this rank still forwards, and fails alone. */
  private fit(valueType: number, byteLength: number): TypedArray | undefined {
    if (this.into === undefined) return undefined;
    try {
      return fitInto(this.into, valueType, byteLength);
    } catch (error) {
      this.call.rejectAtEnd(error);
      return undefined;
    }
  }

  private sendWhole(valueType: number, carrier: TypedArray): void {
    const { children } = this;
    for (let i = 0; i < children.length; i++)
      this.call.sendCarrier(children[i], valueType, carrier);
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
    while (this.call.sendsInFlight < maxInFlight) {
      const chunk = chunks.nextToForward(this.context.rank);
      if (chunk === undefined) return;
      if (children.length === 0) continue;
      const view = chunks.view(chunk.chunkNumber);
      const header = { chunk };
      for (const child of children) this.call.sendCarrier(child, chunks.valueType, view, header);
    }
  }

  /** The root fills its `into` while the others read the value, unless that would change it. */
  private advanceRoot(carrier: TypedArray, isSent: boolean): void {
    const { into } = this;
    if (into !== undefined && into !== this.value) {
      const isBeingRead = !isSent || this.call.sendsInFlight > 0;
      if (isBeingRead && overlaps(into, carrier)) return;
      const filled = this.fit(this.valueType, bytesIn(carrier));
      if (filled !== undefined) copyArray(filled, carrier);
      this.value = filled;
      this.into = undefined;
    }
    if (isSent) this.call.complete(this.value);
  }

  private completeWith(valueType: number, carrier: TypedArray): void {
    let value: unknown;
    try {
      value = decodeValue(valueType, carrier, this.call.root);
    } catch (error) {
      this.call.rejectAtEnd(error);
    }
    this.call.complete(value);
  }
}
