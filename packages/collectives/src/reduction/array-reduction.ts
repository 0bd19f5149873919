/** An element-wise reduction. Operands live in scratch arrays, and the last one in the result. */

import type { TypedArray } from "@rankwise/core";
import {
  arrayWasDetached,
  ELEMENT_SHIFTS,
  newArrayToFill,
  overlaps,
} from "@rankwise/core/internal";
import { type Kernel, kernelFor, type Operator } from "@rankwise/kernels/internal";
import {
  type Algorithm,
  type ContextCore,
  copyArray,
  type Receipt,
} from "@rankwise/messaging/internal";
import { fitOrReject } from "../results.js";
import { borrow, borrowCopy, giveBack, type Scratch } from "../scratch.js";
import type { Plans } from "./plans.js";
import { fingerprintFor, Reduction } from "./reduction.js";

/** An algorithm for which `result` must be clear of `own`. */
export type ArrayAlgorithm = (reduction: ArrayReduction, plans: Plans) => Algorithm<unknown>;

export class ArrayReduction extends Reduction<TypedArray> {
  readonly kernel: Kernel;
  /** Undefined on a rank that gets none. */
  result: TypedArray | undefined = undefined;
  /** `result` and `own` are the same elements. Otherwise they are clear of each other. */
  inPlace = false;
  scratch: Scratch | undefined = undefined;
  /** The whole arrays, since `own` and `result` may be copies or segments. */
  private readonly input: TypedArray;
  private output: TypedArray | undefined = undefined;
  private outputLength = 0;

  constructor(
    core: ContextCore,
    call: number,
    root: number,
    public own: TypedArray,
    readonly type: number,
    op: Operator,
  ) {
    super(core, fingerprintFor(call, op, type), root, own.length);
    this.kernel = kernelFor(op, type);
    this.input = own;
  }

  get byteLength(): number {
    return this.count * (1 << ELEMENT_SHIFTS[this.type]);
  }

  /** The number of elements in `bytes`, and at least one. */
  lengthOf(bytes: number): number {
    return Math.max(1, Math.floor(bytes / (1 << ELEMENT_SHIFTS[this.type])));
  }

  /** Says that this rank gets a result of `length` elements. */
  expectResult(into: TypedArray | undefined, length: number): void {
    const { own, type } = this;
    const fitted = fitOrReject(this, into, type, length * (1 << ELEMENT_SHIFTS[type]));
    this.result = fitted ?? newArrayToFill(type, length);
    this.output = fitted;
    this.outputLength = length;
    if (fitted === undefined || !(fitted === own || overlaps(fitted, own))) return;
    this.inPlace = true;
    if (length !== own.length || fitted.byteOffset !== own.byteOffset) this.setOwnAside();
  }

  borrow(length: number): TypedArray {
    this.scratch = borrow(this.type, length, this.scratch);
    return this.scratch.array;
  }

  /** Gives back what was borrowed after `kept`. No send of those may be in flight. */
  giveBackTo(kept: Scratch | undefined): void {
    giveBack(this.scratch, kept);
    this.scratch = kept;
  }

  /** Runs `algorithm` on one segment of the arrays after another, which bounds its scratch. */
  inSegments(algorithm: ArrayAlgorithm, plans: Plans, segmentBytes: number): Algorithm<unknown> {
    if (this.byteLength > segmentBytes) {
      return this.eachSegment(algorithm, plans, this.lengthOf(segmentBytes));
    }
    if (this.inPlace) this.setOwnAside();
    return algorithm(this, plans);
  }

  sendOperand(to: number, operand: TypedArray): void {
    this.call.sendCarrier(to, this.type, operand);
  }

  receiveOperand(from: number, isLast: boolean): Receipt {
    return this.receive(from, this.placeFor(isLast));
  }

  operandIn(receipt: Receipt): TypedArray {
    return receipt.array;
  }

  combine(left: TypedArray, right: TypedArray, isLast: boolean): TypedArray {
    const out = this.placeFor(isLast);
    this.kernel(out, 0, left, 0, right, 0, out.length);
    return out;
  }

  resultOf(operand: TypedArray): TypedArray | undefined {
    const { result } = this;
    if (result !== undefined && operand !== result) copyArray(result, operand);
    return result;
  }

  override onDone(): void {
    this.giveBackTo(undefined);
  }

  override checkArrays(): void {
    const { input, output } = this;
    const isIntact = output === undefined || output.length === this.outputLength;
    if (!isIntact || input.length !== this.count) throw arrayWasDetached();
  }

  private placeFor(isLast: boolean): TypedArray {
    return isLast && this.result !== undefined ? this.result : this.borrow(this.own.length);
  }

  private setOwnAside(): void {
    this.scratch = borrowCopy(this.own, this.scratch);
    this.own = this.scratch.array;
    this.inPlace = false;
  }

  private *eachSegment(algorithm: ArrayAlgorithm, plans: Plans, step: number): Algorithm<unknown> {
    const { own, result, inPlace, scratch, count } = this;
    for (let start = 0; start < count; start += step) {
      this.own = own.subarray(start, start + step);
      this.result = result?.subarray(start, start + step);
      if (inPlace) this.setOwnAside();
      yield* algorithm(this, plans);
      yield;
      this.giveBackTo(scratch);
    }
    return result;
  }
}
