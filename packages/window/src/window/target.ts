/**
 * This rank's calls on one rank whose memory it cannot reach. They leave in order, a few pieces at a
 * time. Each piece is a copy, so no peer touches the user's arrays, and a call can end at any moment.
 */
import type { TypedArray } from "@rankwise/core";
import { arrayWasDetached, bytesOf, Queue } from "@rankwise/core/internal";
import type { messages } from "@rankwise/protocol/messages";
import { copyBytes } from "@rankwise/system";
import { damagedMessage, PIECE_BYTES } from "./serve.js";

const MAX_BYTES_IN_FLIGHT = 8 * PIECE_BYTES;
/** What a piece counts for, beyond its elements. */
const PIECE_OVERHEAD_BYTES = 256;

/** What a call asks of its target. */
export interface Access {
  /** A WindowAccess. */
  readonly access: number;
  readonly offset: number;
  /** At least 1. */
  readonly length: number;
  readonly reducer?: number;
  /** It has `length` elements, or else all of it goes in the only piece. */
  readonly operands?: TypedArray;
  /** Takes the elements that were read. */
  readonly into?: TypedArray;
}

/** Hears how an access ends. Once it has settled, no more pieces leave and replies are dropped. */
export interface Caller {
  readonly isPending: boolean;
  resolve(): void;
  reject(error: unknown): void;
}

/** A call with no access is a marker, which resolves when all before it have taken effect. */
interface Call {
  readonly access: Access | undefined;
  readonly caller: Caller;
  sentLength: number;
}

interface Piece {
  readonly call: Call;
  readonly start: number;
  readonly length: number;
}

export class Target {
  private readonly waiting = new Queue<Call>();
  private readonly inFlight = new Queue<Piece>();
  private bytesInFlight = 0;

  constructor(
    readonly rank: number,
    private readonly elementBytes: number,
    private readonly send: (request: messages.IWindowRequest) => void,
  ) {}

  get isBusy(): boolean {
    return this.inFlight.length > 0;
  }

  add(access: Access | undefined, caller: Caller): void {
    this.waiting.push({ access, caller, sentLength: 0 });
    this.advance();
  }

  onReply(bytes: Uint8Array): void {
    const piece = this.inFlight.peek();
    const access = piece?.call.access;
    if (piece === undefined || access === undefined) throw damagedMessage(this.rank);
    const { call, start, length } = piece;
    const { into } = access;
    if (bytes.length !== (into ? length * this.elementBytes : 0)) throw damagedMessage(this.rank);
    this.inFlight.shift();
    this.bytesInFlight -= this.costOf(length);
    if (into && call.caller.isPending) {
      if (into.length < access.length) call.caller.reject(arrayWasDetached());
      else copyBytes(into, start * this.elementBytes, bytes, 0, bytes.length);
    }
    if (start + length === access.length) call.caller.resolve();
    this.advance();
  }

  fail(error: unknown): void {
    const calls = [...this.inFlight.clear().map(({ call }) => call), ...this.waiting.clear()];
    for (const { caller } of calls) caller.reject(error);
  }

  private costOf(length: number): number {
    return length * this.elementBytes + PIECE_OVERHEAD_BYTES;
  }

  private advance(): void {
    const { waiting, inFlight } = this;
    while (waiting.length > 0 && this.bytesInFlight < MAX_BYTES_IN_FLIGHT) {
      const call = waiting.peek() as Call;
      const { access, caller } = call;
      if (access === undefined) inFlight.push({ call, start: 0, length: 0 });
      else if (caller.isPending) this.sendPiece(call, access);
      if (access === undefined || !caller.isPending || call.sentLength === access.length)
        waiting.shift();
    }
    while (inFlight.peek()?.length === 0) inFlight.shift()?.call.caller.resolve();
  }

  private sendPiece(
    call: Call,
    { access, offset, length: total, reducer, operands }: Access,
  ): void {
    const { elementBytes } = this;
    if (operands !== undefined && operands.length < total) {
      call.caller.reject(arrayWasDetached());
      return;
    }
    const start = call.sentLength;
    const length = Math.min(total - start, PIECE_BYTES / elementBytes);
    const count = total === 1 ? (operands?.length ?? 0) : length;
    const bytes = operands && bytesOf(operands, start * elementBytes, count * elementBytes);
    call.sentLength += length;
    this.bytesInFlight += this.costOf(length);
    this.inFlight.push({ call, start, length });
    this.send({ access, offset: offset + start, length, reducer, operands: bytes });
  }
}
