/**
 * All-reduce of a short value on a board: each rank puts its value in its slot, and walks the whole
 * tree itself, on the slots where they lie. Costs one step: one write and P - 1 reads of n bytes.
 */
import type { TypedArray } from "@rankwise/core";
import {
  arrayWasDetached,
  ELEMENT_SHIFTS,
  ElementType,
  newArrayToFill,
} from "@rankwise/core/internal";
import {
  combineScalars,
  homeOf,
  type Kernel,
  kernelFor,
  type Operator,
} from "@rankwise/kernels/internal";
import {
  type BoardTurns,
  Collective,
  isArrayType,
  NO_PAYLOAD,
  NO_ROOT,
} from "@rankwise/messaging/internal";
import { Call, SlotFlag, ValueType } from "@rankwise/protocol/internal";
import { fitOrReject } from "../results.js";
import { borrow, giveBack, type Scratch } from "../scratch.js";
import { middleOf } from "./order.js";
import { fingerprintFor } from "./reduction.js";

/** Below this, kernels use plain loops. */
const SIMD_MIN_COUNT = 64;

export class BoardAllReduce extends Collective<unknown> {
  private readonly board = this.context.board as BoardTurns;
  private readonly doubles = this.board.region.arrays[ElementType.Float64] as Float64Array;
  /** The last operator and value type, with what follows from them. */
  private op: Operator | undefined = undefined;
  private type = -1;
  private fingerprint = 0;
  private kernel!: Kernel;
  private shift = 0;

  private own: TypedArray = NO_PAYLOAD.array;
  private result: TypedArray | undefined = undefined;
  /** A number, or a boolean as one. A field would box it. */
  private readonly scalar = new Float64Array(1);
  /** This rank, if its operand is read from `own` and not from its slot. */
  private ownLeaf = -1;
  private hasPublished = false;
  private scratch: Scratch | undefined = undefined;

  /** Throws if `op` does not apply to the array. */
  loadArray(own: TypedArray, type: number, op: Operator, into: TypedArray | undefined): void {
    if (op !== this.op || type !== this.type) {
      this.kernel = kernelFor(op, type);
      this.shift = ELEMENT_SHIFTS[type];
      this.remember(op, type);
    }
    this.call.prepare(this.fingerprint, NO_ROOT, own.length);
    this.own = own;
    this.result = fitOrReject(this.call, into, type, own.length << this.shift);
  }

  /** `op` applies to the value. */
  loadScalar(own: number | boolean, op: Operator, into: TypedArray | undefined): void {
    const type = typeof own === "number" ? ValueType.Number : ValueType.Boolean;
    if (op !== this.op || type !== this.type) this.remember(op, type);
    this.call.prepare(this.fingerprint, NO_ROOT, 0);
    this.scalar[0] = Number(own);
    fitOrReject(this.call, into, type, 0);
  }

  onStart(): void {
    this.hasPublished = false;
    this.call.enterBoard();
  }

  override onBoard(): void {
    const isArray = isArrayType(this.type);
    if (!this.hasPublished) this.publish(isArray);
    else this.call.complete(isArray ? this.combineArrays() : this.combineScalars());
  }

  override onDone(): void {
    this.own = NO_PAYLOAD.array;
    this.result = undefined;
  }

  private remember(op: Operator, type: number): void {
    this.fingerprint = fingerprintFor(Call.AllReduce, op, type);
    this.op = op;
    this.type = type;
  }

  private publish(isArray: boolean): void {
    const { board, own } = this;
    const byteLength = isArray ? own.length << this.shift : 8;
    if (!isArray) this.doubles[board.payloadAt >> 3] = this.scalar[0];
    else if (own.length !== this.call.count) throw arrayWasDetached();
    else board.region.write(board.payloadAt, own, this.type, byteLength);
    this.hasPublished = true;
    board.publish(SlotFlag.None, byteLength);
  }

  /** The input is in a slot too, so `into` may overlap it in any way. */
  private combineArrays(): TypedArray {
    const { count } = this.call;
    const result = this.result ?? newArrayToFill(this.type, count);
    if (result.length !== count) throw arrayWasDetached();
    this.ownLeaf = count >= SIMD_MIN_COUNT && this.isOwnInReach(result) ? this.context.rank : -1;
    this.combineNode(result, 0, this.context.size);
    if (this.scratch !== undefined) giveBack(this.scratch);
    this.scratch = undefined;
    return result;
  }

  /** An input in an arena saves SIMD a copy, unless the result overlaps it. */
  private isOwnInReach(result: TypedArray): boolean {
    const own = homeOf(this.own);
    const out = homeOf(result);
    const isClear =
      own.workspace !== out.workspace ||
      Math.abs(own.byteOffset - out.byteOffset) >= result.length << this.shift;
    return own.workspace !== null && isClear;
  }

  /** Fills `out` with the value of the ranks from `start` up to `end`, which are at least two. */
  private combineNode(out: TypedArray, start: number, end: number): TypedArray {
    const { board, shift, kernel } = this;
    const slots = board.region.arrays[this.type];
    const middle = middleOf(this.context.size, start, end);
    let left = slots;
    let right = slots;
    if (middle - start > 1) left = this.combineNode(out, start, middle);
    else if (start === this.ownLeaf) left = this.own;
    if (end - middle > 1) right = this.nodeInScratch(middle, end);
    else if (middle === this.ownLeaf) right = this.own;
    const leftStart = left === slots ? board.payloadOf(start) >> shift : 0;
    const rightStart = right === slots ? board.payloadOf(middle) >> shift : 0;
    kernel(out, 0, left, leftStart, right, rightStart, out.length);
    return out;
  }

  private nodeInScratch(start: number, end: number): TypedArray {
    this.scratch = borrow(this.type, this.call.count, this.scratch);
    return this.combineNode(this.scratch.array, start, end);
  }

  private combineScalars(): number | boolean {
    const total = this.scalarOf(0, this.context.size);
    return this.type === ValueType.Boolean ? total !== 0 : total;
  }

  private scalarOf(start: number, end: number): number {
    if (end - start === 1) return this.doubles[this.board.payloadOf(start) >> 3];
    const middle = middleOf(this.context.size, start, end);
    return combineScalars(
      this.op as Operator,
      this.scalarOf(start, middle),
      this.scalarOf(middle, end),
    );
  }
}
