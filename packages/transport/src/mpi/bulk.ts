/**
 * Arrays that libmpi moves where they lie. The sender announces each among its frames, and the
 * receiver posts its receives on seeing that. MPI keeps one sender's messages in order, so no tag
 * is needed, and no receive is ever cancelled.
 */
import { performance } from "node:perf_hooks";
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { noteLongCopy } from "@rankwise/system/internal";
import type { BulkLane } from "../transport.js";
import { addressOf } from "./libmpi/library.js";
import { Signal, type Wire } from "./wire.js";

/** Many fabrics move bytes only while both ends poll, so a rank stays awake for a slow one. */
const SLOW_BYTES_PER_MS = 50_000;
const MIN_AWAKE_MS = 5;

/** One request of libmpi. They are reused, since memory with a fixed address is dear to make. */
class Operation {
  /** The request, then the two values of an announcement. */
  readonly cells = new Float64Array(3);
  readonly requestAt = addressOf(this.cells);
  array: TypedArray | undefined = undefined;
  byteLength = 0;
  /** Only a transfer's last operation has one. */
  onDone: (() => void) | undefined = undefined;
}

/** Operations with one peer in one direction, which are finished in order. */
type Line = Operation[];

export class BulkTransfers {
  /** Until this time, the rank should not sleep while transfers are under way. */
  awakeUntilMs = 0;
  readonly busyLines: Line[] = [];
  /** Finished transfers, whose callbacks wait for the next poll. */
  readonly finished: (() => void)[] = [];
  private readonly spare: Operation[] = [];

  start(line: Line, array?: TypedArray, onDone?: () => void): Operation {
    const operation = this.spare.pop() ?? new Operation();
    operation.array = array;
    operation.byteLength = array === undefined ? 0 : array.byteLength;
    operation.onDone = onDone;
    if (line.push(operation) === 1) this.busyLines.push(line);
    return operation;
  }

  stayAwakeFor(byteLength: number): void {
    const fromMs = performance.now() + MIN_AWAKE_MS;
    const backlogMs = this.busyLines.length > 0 ? this.awakeUntilMs : 0;
    this.awakeUntilMs = Math.max(fromMs, backlogMs) + byteLength / SLOW_BYTES_PER_MS;
  }

  /** Runs no callback. */
  advance({ mpi }: Wire): void {
    const { busyLines } = this;
    this.checkArrays();
    for (let i = busyLines.length - 1; i >= 0; i--) {
      const line = busyLines[i];
      while (line.length > 0 && mpi.test(line[0].requestAt)) {
        const operation = line.shift() as Operation;
        if (operation.onDone !== undefined) this.finished.push(operation.onDone);
        operation.array = operation.onDone = undefined;
        this.spare.push(operation);
      }
      if (line.length > 0) continue;
      busyLines[i] = busyLines[busyLines.length - 1];
      busyLines.pop();
    }
  }

  /** A transfer cannot be called off, so the one safe course is never to let libmpi go on. */
  private checkArrays(): void {
    for (const line of this.busyLines) {
      for (const { array, byteLength } of line) {
        if (array !== undefined && array.byteLength < byteLength) throw detached();
      }
    }
  }
}

function detached(): RankwiseError {
  return new RankwiseError(
    "ERR_INVALID_ARGUMENT",
    "an array was detached or shrunk while libmpi was moving it: leave it alone until its call ends",
  );
}

export class MpiBulkLane implements BulkLane {
  private readonly expected = new Map<number, { into: TypedArray; onFilled: () => void }>();
  private readonly sends: Line = [];
  private readonly receives: Line = [];
  private ended = false;

  constructor(
    private readonly wire: Wire,
    private readonly transfers: BulkTransfers,
    private readonly peer: number,
  ) {}

  get isIdle(): boolean {
    return this.sends.length + this.receives.length === 0;
  }

  expect(transfer: number, into: TypedArray, onFilled: () => void): void {
    if (!this.ended) this.expected.set(transfer, { into, onFilled });
  }

  forget(transfer: number): void {
    this.expected.delete(transfer);
  }

  send(transfer: number, array: TypedArray, onSent: () => void): void {
    if (this.ended) return;
    const { mpi, frameComm } = this.wire;
    this.transfers.stayAwakeFor(array.byteLength);
    const { cells, requestAt } = this.transfers.start(this.sends);
    cells[1] = transfer;
    cells[2] = array.byteLength;
    mpi.send(requestAt + 8, 16, this.peer, Signal.Announce, frameComm, requestAt);
    this.move(this.sends, array, onSent);
    this.wire.wake(this.peer);
  }

  onAnnounce(transfer: number, byteLength: number): void {
    const expected = this.expected.get(transfer);
    this.expected.delete(transfer);
    this.transfers.stayAwakeFor(byteLength);
    if (expected !== undefined) {
      if (expected.into.byteLength !== byteLength) throw detached();
      this.move(this.receives, expected.into, expected.onFilled);
      return;
    }
    // The sender waits until its bytes are taken, wanted or not.
    const { windowBytes } = this.wire;
    for (let at = 0; at === 0 || at < byteLength; at += windowBytes) {
      this.move(this.receives, new Uint8Array(Math.min(windowBytes, byteLength - at)), undefined);
    }
  }

  /** One of the two ranks has gone. Transfers that are under way still finish. */
  end(): void {
    this.ended = true;
    this.expected.clear();
  }

  private move(line: Line, array: TypedArray, onDone: (() => void) | undefined): void {
    const { mpi, bulkComm, windowBytes } = this.wire;
    const { byteLength } = array;
    const address = addressOf(array);
    noteLongCopy(address, byteLength, true);
    let at = 0;
    do {
      const bytes = Math.min(windowBytes, byteLength - at);
      const isLast = at + bytes === byteLength;
      const { requestAt } = this.transfers.start(line, array, isLast ? onDone : undefined);
      if (line === this.sends) mpi.send(address + at, bytes, this.peer, 0, bulkComm, requestAt);
      else mpi.receive(address + at, bytes, this.peer, bulkComm, requestAt);
      at += bytes;
    } while (at < byteLength);
  }
}
