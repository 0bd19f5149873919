/** Starts `send`, `recv`, `sendRecv` and `probe`. None throws: a bad call gives a failed operation. */
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import {
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  overlaps,
} from "@rankwise/core/internal";
import { Lane } from "@rankwise/protocol/internal";
import type { ContextBase } from "../context/context-base.js";
import type {
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
  TryProbeOptions,
} from "../context/types.js";
import { MAX_MESSAGE_BYTES, MAX_PENDING_SENDS, MAX_TAG } from "../limits.js";
import type { Slice, Tracer } from "../observe/tracer.js";
import { checkLimits, Finished, type Form, type Operation } from "../operation/operation.js";
import { checkInto } from "../values/into.js";
import { carrierOf, copyCarrier, isArrayType, valueTypeOf } from "../values/payload.js";
import { NO_HEADER, newEnvelope } from "../wire/envelope.js";
import { ANY } from "../wire/match-queue.js";
import { Matching } from "./matching.js";
import { type CallName, describe, MessageCall, NOBODY, probed } from "./message-call.js";

const NO_OPTIONS = {} as never;
const SERIAL_MASK = 2 ** 30 - 1;

function checkTag(name: string, tag: unknown, fallback: number): number {
  if (tag === undefined) return fallback;
  return typeof tag === "number" && (tag & MAX_TAG) === tag ? tag & MAX_TAG : refuseTag(name, tag);
}

function refuseTag(name: string, tag: unknown): number {
  if (Number.isInteger(tag) && (tag as number) > MAX_TAG) {
    throw new RankwiseError("ERR_LIMIT", `${name} must be at most ${MAX_TAG}, not ${tag}`);
  }
  return checkInteger(name, tag, 0, MAX_TAG);
}

/** Each call reads its own options, where V8 sees few shapes of them. */
export class PointToPoint extends Matching {
  private readonly envelope = newEnvelope();
  private readonly sent: Finished;
  /** Serves each call that is made while it is free, so that a loop of calls makes no garbage. */
  private spare: MessageCall;
  private serial = 0;
  /** The trace's bar for the call that is being started. */
  private slice: Slice | undefined = undefined;

  constructor(context: ContextBase) {
    super(context);
    this.envelope.lane = Lane.PointToPoint;
    this.sent = new Finished(context);
    this.spare = new MessageCall(context, this);
  }

  send(value: unknown, options: SendOptions = NO_OPTIONS, form: Form): Operation<never> {
    try {
      this.context.enter();
      checkOptions(OPTIONS.send, options);
      const { signal, timeout } = options;
      this.checkLimits(signal, timeout, form);
      const to = this.checkTarget(options.to);
      const tag = checkTag("tag", options.tag, 0);
      this.trace("send", to, NOBODY, tag);
      const unsent = to === NOBODY ? undefined : this.trySend(value, to, tag);
      if (unsent === undefined) return this.finished(this.sent);
      const call = this.open("send", NOBODY, tag, undefined, signal, timeout);
      this.enqueue(call, to, unsent);
      call.endHalf();
      return call;
    } catch (error) {
      return this.refused("send", error);
    }
  }

  recv(options: ReceiveOptions = NO_OPTIONS, form: Form): Operation<never> {
    try {
      this.context.enter();
      checkOptions(OPTIONS.recv, options);
      const { signal, timeout } = options;
      this.checkLimits(signal, timeout, form);
      const from = this.checkSource(options.from);
      const tag = checkTag("tag", options.tag, ANY);
      const into = checkInto(options.into);
      this.trace("recv", NOBODY, from, tag);
      const call = this.open("recv", from, tag, into, signal, timeout);
      if (from === NOBODY) call.endHalf();
      else this.post(call);
      return call;
    } catch (error) {
      return this.refused("recv", error);
    }
  }

  sendRecv(value: unknown, options: SendReceiveOptions = NO_OPTIONS, form: Form): Operation<never> {
    try {
      this.context.enter();
      checkOptions(OPTIONS.sendRecv, options);
      const { signal, timeout } = options;
      this.checkLimits(signal, timeout, form);
      const to = this.checkTarget(options.to);
      const from = this.checkSource(options.from);
      const tag = checkTag("tag", options.tag, 0);
      const recvTag = checkTag("recvTag", options.recvTag, tag);
      const into = checkInto(options.into);
      this.trace("sendRecv", to, from, tag);
      let unsent = to === NOBODY ? undefined : this.trySend(value, to, tag);
      if (unsent !== undefined && into !== undefined && overlaps(unsent, into)) {
        unsent = copyCarrier(this.envelope.valueType, unsent);
      }
      const call = this.open("sendRecv", from, recvTag, into, signal, timeout);
      call.target = to;
      if (unsent !== undefined) this.enqueue(call, to, unsent);
      if (from === NOBODY) call.endHalf();
      else this.post(call);
      return call;
    } catch (error) {
      return this.refused("sendRecv", error);
    }
  }

  probe(options: TryProbeOptions & WaitOptions = NO_OPTIONS, form: Form): Operation<never> {
    try {
      this.context.enter();
      checkOptions(OPTIONS.probe, options);
      const { signal, timeout } = options;
      this.checkLimits(signal, timeout, form);
      const from = this.checkSource(options.from);
      const tag = checkTag("tag", options.tag, ANY);
      this.trace("probe", NOBODY, from, tag);
      const call = this.open("probe", from, tag, undefined, signal, timeout);
      if (from === NOBODY) call.endHalf();
      else this.postProbe(call);
      return call;
    } catch (error) {
      return this.refused("probe", error);
    }
  }

  /** Unlike the others, it throws. */
  tryProbe(options: TryProbeOptions = NO_OPTIONS): unknown {
    const { context } = this;
    const { endpoint } = context;
    try {
      checkOptions(OPTIONS.tryProbe, options);
      const from = this.checkSource(options.from);
      const wanted = checkTag("tag", options.tag, ANY);
      endpoint.advance();
      context.engine.afterBlocking(endpoint);
      context.checkOpen();
      if (from === NOBODY) return probed(NOBODY, ANY, undefined);
      const message = this.unread.find(from, wanted);
      if (message === undefined) return null;
      const { source, tag, valueType, byteLength } = message;
      return probed(source, tag, isArrayType(valueType) ? byteLength : undefined);
    } catch (error) {
      throw context.inCall(error, "tryProbe");
    }
  }

  private checkLimits(
    signal: AbortSignal | undefined,
    timeout: number | undefined,
    form: Form,
  ): void {
    const aborted = checkLimits(this.context, signal, timeout, form);
    if (aborted !== undefined) throw aborted;
  }

  private checkTarget(to: unknown): number {
    if (to === undefined) throw invalidArgument("say where the value goes, as in { to: 1 }");
    return to === null ? NOBODY : this.context.checkRank("to", to);
  }

  private checkSource(from: unknown): number {
    if (from === undefined) return ANY;
    return from === null ? NOBODY : this.context.checkRank("from", from);
  }

  private open(
    name: CallName,
    source: number,
    tag: number,
    into: TypedArray | undefined,
    signal: AbortSignal | undefined,
    timeout: number | undefined,
  ): MessageCall {
    if (this.spare.isInUse) this.spare = new MessageCall(this.context, this);
    const call = this.spare;
    call.open(name, source, tag, into);
    call.serial = this.serial = (this.serial + 1) & SERIAL_MASK;
    call.signal = signal;
    call.timeout = timeout;
    call.slice = this.slice;
    this.slice = undefined;
    return call;
  }

  /** Returns the value's carrier if it could not leave at once. */
  private trySend(value: unknown, to: number, tag: number): TypedArray | undefined {
    const { context, envelope } = this;
    const valueType = valueTypeOf(value);
    const carrier = carrierOf(value, valueType);
    envelope.tag = tag;
    envelope.valueType = valueType;
    this.surplus = (this.surplus + 1) | 0;
    return context.trySend(to, envelope, NO_HEADER, carrier) ? undefined : this.checkRoom(carrier);
  }

  private checkRoom(carrier: TypedArray): TypedArray {
    const isTooLong = carrier.length * carrier.BYTES_PER_ELEMENT > MAX_MESSAGE_BYTES;
    if (!isTooLong && this.context.endpoint.pendingSends < MAX_PENDING_SENDS) return carrier;
    throw new RankwiseError(
      "ERR_LIMIT",
      isTooLong
        ? `a message may have ${MAX_MESSAGE_BYTES} bytes: send it in parts`
        : `${MAX_PENDING_SENDS} sends are pending already: await some before making more`,
    );
  }

  private enqueue(call: MessageCall, to: number, carrier: TypedArray): void {
    this.onSendQueued(call);
    call.target = to;
    call.addSend(this.context.enqueue(to, this.envelope, NO_HEADER, carrier, call));
  }

  private trace(name: CallName, to: number, from: number, tag: number): void {
    const { tracer } = this.context.endpoint;
    if (tracer !== undefined) this.beginSlice(tracer, describe(name, to, from, tag));
  }

  private beginSlice(tracer: Tracer, call: string): void {
    this.slice = tracer.current = tracer.recorder.begin(call, this.context.name);
  }

  private finished(operation: Finished): Finished {
    if (this.slice === undefined) return operation;
    this.context.endpoint.tracer?.recorder.end(this.slice);
    this.slice = undefined;
    return operation;
  }

  private refused(name: CallName, error: unknown): Finished {
    return this.finished(new Finished(this.context, { error: this.context.inCall(error, name) }));
  }
}
