/** A reduction in progress. Algorithms move and combine operands, and never look inside one. */

import { ElementType } from "@rankwise/core/internal";
import { OPERATORS, type Operator } from "@rankwise/kernels/internal";
import { type Algorithm, fingerprintOf, type Receipt, Steps } from "@rankwise/messaging/internal";
import { Reducer } from "@rankwise/protocol/internal";
import type { Plans } from "./plans.js";

/** Ranks may mix Buffers and Uint8Arrays. */
export function agreedType(type: number): number {
  return type === ElementType.Buffer ? ElementType.Uint8 : type;
}

/** What ranks must agree on in a reduction of values of this type by a named operator. */
export function fingerprintFor(call: number, op: Operator, type: number): number {
  return fingerprintOf(call, Reducer.Sum + OPERATORS.indexOf(op), agreedType(type));
}

/** An algorithm on whole operands. It returns the result of the call, if this rank gets one. */
export type WholeAlgorithm = <Operand>(
  reduction: Reduction<Operand>,
  plans: Plans,
) => Algorithm<unknown>;

/** Operands are never changed, so one may be combined while it is being sent. */
export abstract class Reduction<Operand> extends Steps<unknown> {
  /** This rank's value. */
  abstract readonly own: Operand;

  abstract sendOperand(to: number, operand: Operand): void;
  /** `isLast` says that the operand will be this rank's result. */
  abstract receiveOperand(from: number, isLast: boolean): Receipt;
  abstract operandIn(receipt: Receipt): Operand;
  abstract combine(left: Operand, right: Operand, isLast: boolean): Operand;
  /** What the call resolves with. */
  abstract resultOf(operand: Operand): unknown;

  /** Combines `operand` with the one that came from a sibling, each on its own side. */
  combineWith(operand: Operand, receipt: Receipt, isLeft: boolean, isLast: boolean): Operand {
    const other = this.operandIn(receipt);
    return isLeft ? this.combine(other, operand, isLast) : this.combine(operand, other, isLast);
  }
}
