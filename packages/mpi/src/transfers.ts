/**
 * Sends, receives and probes as requests. A receive learns its message's length by a probe before
 * it gives libmpi an array, since Open MPI writes a long message past the end of a short array and
 * only then reports the error.
 */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import {
  bytesIn,
  ELEMENT_SHIFTS,
  ElementType,
  elementTypeName,
  elementTypeOf,
  newArrayToFill,
} from "@rankwise/core/internal";
import { filledPart } from "./arguments.js";
import type { Comm } from "./comm.js";
import { MAX_INT } from "./native.js";
import { Request } from "./requests.js";
import type { MpiEnvelope, MpiMessage } from "./types.js";

/** Why a message cannot be taken as asked, if it cannot. */
export function misfit(
  { source, tag, byteLength }: MpiEnvelope,
  type: number,
  into: TypedArray | undefined,
): RankwiseError | undefined {
  const elementBytes = 1 << ELEMENT_SHIFTS[type];
  const message = `the message from rank ${source} with tag ${tag} has ${byteLength} bytes`;
  if (byteLength % elementBytes !== 0) {
    const why = `which are no whole number of elements of a ${elementTypeName(type)}`;
    return new RankwiseError("ERR_MISMATCH", `${message}, ${why}`);
  }
  if (into === undefined || byteLength <= bytesIn(into)) return undefined;
  return new RankwiseError("ERR_TRUNCATED", `${message}, but into has room for ${bytesIn(into)}`);
}

/** A request that may hold an `MPI_Request`, and the array that belongs to it. */
export abstract class Transfer<T> extends Request<T> {
  protected handle = 0;
  protected array: TypedArray | undefined = undefined;
  private length = 0;

  constructor(readonly comm: Comm) {
    super();
  }

  override checkArray(): void {
    if (this.array === undefined || this.array.length >= this.length) return;
    // libmpi cannot be told, and would go on to use freed memory.
    this.comm.job.abort("an array was detached or shrunk while MPI was moving it", 1);
  }

  protected hold(handle: number, array: TypedArray): void {
    this.handle = handle;
    this.array = array;
    this.length = array.length;
  }

  protected move(call: "Isend" | "Irecv", array: TypedArray, peer: number, tag: number): void {
    const { native, requests, handle } = this.comm;
    const count = native.count(array.length);
    const datatype = native.datatypes[elementTypeOf(array)];
    this.hold(native.create(call, native.at(array), count, datatype, peer, tag, handle), array);
    this.isMoving = true;
    requests.stayAwakeFor(bytesIn(array));
  }

  protected hasCompleted(): boolean {
    const { native } = this.comm;
    native.result = this.handle;
    native.check("Test", native.calls.Test(native.resultAt, native.flagAt, native.statusAt));
    return native.flag;
  }
}

export class Send extends Transfer<void> {
  constructor(comm: Comm, array: TypedArray, to: number, tag: number) {
    super(comm);
    this.move("Isend", array, to, tag);
  }

  test(): void {
    if (this.hasCompleted()) this.finish(undefined);
  }

  cancel(): void {}
}

/** Waits for a message that no earlier receive wants. */
abstract class Match<T> extends Transfer<T> {
  constructor(
    comm: Comm,
    readonly from: number,
    readonly tag: number,
  ) {
    super(comm);
  }

  cancel(error: Error): void {
    this.finish(undefined, error);
  }

  protected find(): MpiEnvelope | undefined {
    const { native, handle } = this.comm;
    const { calls, flagAt, statusAt } = native;
    native.check("Iprobe", calls.Iprobe(this.from, this.tag, handle, flagAt, statusAt));
    if (!native.flag) return undefined;
    const { source, tag, byteLength } = native;
    return this.isBehindAnother(source, tag) ? undefined : { source, tag, byteLength };
  }

  /** Whether an earlier receive, of which libmpi does not know yet, could take such a message. */
  protected isBehindAnother(from: number, tag: number): boolean {
    const { anySource, anyTag } = this.comm.native.abi;
    const meet = (a: number, b: number, any: number) => a === b || a === any || b === any;
    for (const other of this.comm.requests.pending) {
      if (other === this) break;
      if (!(other instanceof Receive) || other.isPosted || other.comm !== this.comm) continue;
      if (meet(other.from, from, anySource) && meet(other.tag, tag, anyTag)) return true;
    }
    return false;
  }
}

export class Probe extends Match<MpiEnvelope> {
  test(): void {
    const envelope = this.find();
    if (envelope !== undefined) this.finish(envelope);
  }
}

export class Receive extends Match<MpiMessage> {
  private envelope: MpiEnvelope | undefined = undefined;
  private fault: Error | undefined = undefined;
  private cancelledBy: Error | undefined = undefined;

  constructor(
    comm: Comm,
    from: number,
    tag: number,
    private readonly type: number,
    private readonly into: TypedArray | undefined,
  ) {
    super(comm, from, tag);
  }

  get isPosted(): boolean {
    return this.array !== undefined;
  }

  test(): void {
    if (!this.isPosted) this.match();
    if (!this.isPosted || !this.hasCompleted()) return;
    if (this.envelope === undefined) {
      this.finishUnprobed();
    } else {
      const { source, tag } = this.envelope;
      this.finish({ data: this.array as TypedArray, source, tag }, this.fault);
    }
  }

  override cancel(error: Error): void {
    if (!this.isPosted) {
      super.cancel(error);
    } else if (this.envelope === undefined && this.cancelledBy === undefined) {
      const { native, requests } = this.comm;
      this.cancelledBy = error;
      native.result = this.handle;
      native.call("Cancel", native.resultAt);
      requests.look();
    }
  }

  /** Posts it with no probe, by a datatype that a longer message cannot overrun. */
  override post(): void {
    const { into, from, tag } = this;
    const { native, handle } = this.comm;
    if (this.isPosted || into === undefined || this.isBehindAnother(from, tag)) return;
    if (into.length > MAX_INT && !native.hasLargeCounts) return;
    const at = native.at(into);
    const datatype = native.guardedType(at, into.length, this.type);
    this.hold(native.create("Irecv", at, 1, datatype, from, tag, handle), into);
    native.freeType(datatype);
  }

  private match(): void {
    const envelope = this.find();
    if (envelope === undefined) return;
    const { type, into } = this;
    const { source, tag, byteLength } = envelope;
    const length = byteLength / (1 << ELEMENT_SHIFTS[type]);
    this.envelope = envelope;
    this.fault = misfit(envelope, type, into);
    // Its sender may be waiting, so a message that does not fit is still taken, and dropped.
    const array = this.fault
      ? newArrayToFill(ElementType.Uint8, byteLength)
      : into === undefined
        ? newArrayToFill(type, length)
        : filledPart(into, length);
    this.move("Irecv", array, source, tag);
  }

  private finishUnprobed(): void {
    const { native } = this.comm;
    if (native.create("Test_cancelled", native.statusAt) !== 0) {
      this.finish(undefined, this.cancelledBy);
      return;
    }
    const into = this.into as TypedArray;
    const { source, tag, byteLength } = native;
    const data = filledPart(into, Math.floor(byteLength / into.BYTES_PER_ELEMENT));
    this.finish({ data, source, tag }, misfit({ source, tag, byteLength }, this.type, into));
  }
}
