/**
 * Runs a collective algorithm that is written as a generator, with no promise for each step.
 * Between two ranks, the n-th send of a call meets the n-th receive.
 *
 *   steps.send(right, block);
 *   const receipt = steps.receive(left, into);
 *   yield receipt;   // until that receive is done
 *   yield;           // until every send and receive so far is done
 *   yield 2;         // until at most 2 sends are in flight
 *   yield ON_BOARD;  // until the call has its turn on the board, or its step there is complete
 */
import type { TypedArray, WaitOptions } from "@rankwise/core";
import { checkWaitOptions } from "@rankwise/core/internal";
import type { FrameParts } from "@rankwise/protocol";
import type { ContextCore } from "../context/context-core.js";
import { ANY_PEER } from "../device.js";
import { Form, type Operation } from "../operation/operation.js";
import { promised } from "../operation/promised.js";
import { fitInto } from "../values/into.js";
import {
  carrierOf,
  decodeValue,
  NO_PAYLOAD,
  type Payload,
  valueTypeOf,
} from "../values/payload.js";
import { NO_HEADER } from "../wire/envelope.js";
import type { Incoming, MessageInfo, Sink } from "../wire/incoming.js";
import { ANY, type Matchable, MatchQueue } from "../wire/match-queue.js";
import { Collective } from "./collective.js";

export type Algorithm<T> = Generator<Receipt | number | undefined, T, void>;

export const ON_BOARD = -1;

/** Picks an array of exactly a message's length, or undefined for a new one. */
export type Placer = (message: MessageInfo) => TypedArray | undefined;

/** A receive, and once it is `done` what came. It is a `Payload`, so it can be sent on. */
export class Receipt implements Matchable<Receipt>, MessageInfo, Payload, Sink {
  done = false;
  header: FrameParts = NO_HEADER;
  valueType = NO_PAYLOAD.valueType;
  byteLength = 0;
  array: TypedArray = NO_PAYLOAD.array;

  readonly tag = ANY;
  previous: Receipt | undefined = undefined;
  next: Receipt | undefined = undefined;
  order = -1;

  constructor(
    private readonly steps: Steps<unknown>,
    public source: number,
    readonly into: TypedArray | Placer | undefined,
    readonly peeks: boolean,
  ) {}

  /** Decodes anew each time. */
  value(): unknown {
    return decodeValue(this.valueType, this.array, this.source);
  }

  note({ source, header, valueType, byteLength }: MessageInfo): void {
    this.source = source;
    this.header = header;
    this.valueType = valueType;
    this.byteLength = byteLength;
  }

  onTaken(_: Incoming, carrier: TypedArray): void {
    this.array = carrier;
    this.steps.call.onTakeEnded();
    this.steps.onReceiptDone(this);
  }

  onLost(error?: unknown): void {
    this.steps.call.onLost(error);
  }
}

export class Steps<T> extends Collective<T> {
  readonly rank = this.context.rank;
  readonly size = this.context.size;

  protected algorithm: Algorithm<T> | undefined = undefined;
  private awaited: Receipt | number | undefined = undefined;
  private advancing = false;
  private isBoardReady = false;
  private openReceipts = 0;
  private readonly receipts = new MatchQueue<Receipt>(true);
  private held: MatchQueue<Incoming> | undefined = undefined;

  constructor(context: ContextCore, fingerprint: number, root: number, count: number) {
    super(context);
    this.call.prepare(fingerprint, root, count);
  }

  get root(): number {
    return this.call.root;
  }

  get count(): number {
    return this.call.count;
  }

  /** The algorithm must wait for its receives before it returns. This throws as the call's `start` does. */
  start(algorithm: Algorithm<T>, options: WaitOptions | undefined, form: Form): Operation<T> {
    this.algorithm = algorithm;
    return this.call.start(options?.signal, options?.timeout, form);
  }

  /** As `start`, for a call that has only the promise form. */
  follow(algorithm: Algorithm<T>, options: WaitOptions | undefined): Promise<T> {
    checkWaitOptions(options);
    return promised(this.start(algorithm, options, Form.Promised));
  }

  rejectAtEnd(error: unknown): void {
    this.call.rejectAtEnd(error);
  }

  /** Any value but a typed array is encoded at once. */
  send(to: number, value: unknown, header?: FrameParts): void {
    const valueType = valueTypeOf(value);
    this.call.sendCarrier(to, valueType, carrierOf(value, valueType), header);
  }

  sendPayload(to: number, { valueType, array }: Payload, header?: FrameParts): void {
    this.call.sendCarrier(to, valueType, array, header);
  }

  /** `from` may be ANY. A message that does not fit `into` fails the call on every rank. */
  receive(from: number, into?: TypedArray | Placer): Receipt {
    return this.post(new Receipt(this as Steps<unknown>, from, into, false));
  }

  /** Learns what the next message from a rank is, and leaves it for `receive`. */
  peek(from: number): Receipt {
    return this.post(new Receipt(this as Steps<unknown>, from, undefined, true));
  }

  /**
   * Throws if the user has detached an array. It runs before each step, except on the board, where
   * the algorithm calls it at the points at which it may fail.
   */
  checkArrays(): void {}

  onReceiptDone(receipt: Receipt): void {
    receipt.done = true;
    this.openReceipts--;
    this.advance();
  }

  onStart(): void {
    this.advance();
  }

  override onSent(): void {
    this.advance();
  }

  override onMessage(message: Incoming): void {
    const receipt = this.receipts.find(message.source, ANY);
    if (receipt === undefined || receipt.peeks) {
      this.context.inbox.hold(message, true);
      this.held ??= new MatchQueue(false);
      this.held.push(message);
    }
    if (receipt === undefined) return;
    this.receipts.remove(receipt);
    this.meet(receipt, message);
  }

  override onBoard(): void {
    this.isBoardReady = true;
    this.advance();
  }

  override onAborted(): void {
    for (const message of this.held?.clear() ?? []) this.context.inbox.discard(message);
  }

  override awaitedSources(): number[] | undefined {
    const sources = this.receipts.toArray().map((receipt) => receipt.source);
    return sources.includes(ANY) ? undefined : sources;
  }

  private post(receipt: Receipt): Receipt {
    const { held } = this;
    const message = held === undefined ? undefined : held.find(receipt.source, ANY);
    this.openReceipts++;
    if (message === undefined) this.receipts.push(receipt);
    else this.meet(receipt, message);
    return receipt;
  }

  private meet(receipt: Receipt, message: Incoming): void {
    const { into } = receipt;
    receipt.note(message);
    if (receipt.peeks) {
      this.onReceiptDone(receipt);
      return;
    }
    const target =
      typeof into === "function"
        ? into(message)
        : into && fitInto(into, message.valueType, message.byteLength);
    if (this.held !== undefined) this.held.remove(message);
    this.call.receive(message, target, receipt);
  }

  private isReady(): boolean {
    const { awaited } = this;
    if (awaited === undefined) return this.openReceipts + this.call.sendsInFlight === 0;
    if (awaited === ON_BOARD) return this.isBoardReady;
    return typeof awaited === "number" ? this.call.sendsInFlight <= awaited : awaited.done;
  }

  private await(awaited: Receipt | number | undefined): void {
    const source = typeof awaited === "object" ? awaited.source : ANY;
    this.awaited = awaited;
    this.call.peer = source === ANY ? ANY_PEER : this.context.peers[source];
  }

  private finish(result: T): void {
    const extra = this.held?.find(ANY, ANY);
    if (extra === undefined) this.call.complete(result);
    else this.call.onExtraMessage(extra);
  }

  private advance(): void {
    if (this.advancing) return;
    this.advancing = true;
    try {
      while (!this.call.isOver && this.isReady()) {
        this.isBoardReady = false;
        if (this.awaited !== ON_BOARD) this.checkArrays();
        const step = (this.algorithm as Algorithm<T>).next();
        if (step.done) this.finish(step.value);
        else this.await(step.value);
      }
    } catch (error) {
      this.call.fail(error);
    }
    this.advancing = false;
  }
}
