/** The operators on single numbers, bigints and booleans. */
import { invalidArgument, show } from "@rankwise/core/internal";
import { isBitwise, isOperator, type Operator, unknownOperator } from "./operators.js";

export type Scalar = number | bigint | boolean;

/** Throws unless `op` applies to `value`. */
export function checkScalar(op: Operator, value: unknown): asserts value is Scalar {
  if (!isOperator(op)) throw unknownOperator(op);
  if (typeof value === "number") {
    if (!isBitwise(op) || Number.isSafeInteger(value)) return;
    throw invalidArgument(
      Number.isInteger(value)
        ? `"${op}" is bitwise, and ${show(value)} is past the safe integers: use bigints`
        : `"${op}" is bitwise, and ${show(value)} is not an integer: round it first`,
    );
  }
  if (typeof value === "boolean") {
    if (isBitwise(op)) return;
    throw invalidArgument(
      `"${op}" does not apply to a boolean: use "and", "or" or "xor", or pass Number(value)`,
    );
  }
  if (typeof value !== "bigint") {
    const kinds = isBitwise(op) ? "an integer, a bigint, a boolean" : "a number, a bigint";
    throw invalidArgument(`"${op}" needs ${kinds} or a typed array, not ${show(value)}`);
  }
}

/** Combines two values of one kind that passed `checkScalar`. Bigints never wrap. */
export function combineScalars(op: Operator, left: number, right: number): number;
export function combineScalars(op: Operator, left: bigint, right: bigint): bigint;
export function combineScalars(op: Operator, left: boolean, right: boolean): boolean;
export function combineScalars(op: Operator, left: Scalar, right: Scalar): Scalar;
export function combineScalars(op: Operator, left: Scalar, right: Scalar): Scalar {
  if (typeof left === "number" && typeof right === "number") {
    const result = combineNumbers(op, left, right);
    // As in the kernels, which operand's NaN the processor kept must not show.
    return Number.isNaN(result) ? Number.NaN : result;
  }
  if (typeof left === "bigint" && typeof right === "bigint") return combineBigints(op, left, right);
  if (typeof left === "boolean" && typeof right === "boolean") {
    return combineWords(op, Number(left), Number(right)) === 1;
  }
  throw invalidArgument(
    `"${op}" cannot combine ${show(left)} with ${show(right)}: give both the same type`,
  );
}

const WORD = 2 ** 32;

function combineNumbers(op: Operator, left: number, right: number): number {
  switch (op) {
    case "sum":
      return left + right;
    case "product":
      return left * right;
    case "min":
      return Math.min(left, right);
    case "max":
      return Math.max(left, right);
    default: {
      // JavaScript's bitwise operators see only 32 bits, so take the two halves in turn.
      const high = combineWords(op, Math.floor(left / WORD), Math.floor(right / WORD));
      return high * WORD + (combineWords(op, left, right) >>> 0);
    }
  }
}

function combineWords(op: Operator, left: number, right: number): number {
  if (op === "and") return left & right;
  return op === "or" ? left | right : left ^ right;
}

function combineBigints(op: Operator, left: bigint, right: bigint): bigint {
  switch (op) {
    case "sum":
      return left + right;
    case "product":
      return left * right;
    case "min":
      return left < right ? left : right;
    case "max":
      return left > right ? left : right;
    case "and":
      return left & right;
    case "or":
      return left | right;
    case "xor":
      return left ^ right;
  }
}
