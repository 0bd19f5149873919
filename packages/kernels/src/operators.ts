import { invalidArgument, show } from "@rankwise/core/internal";

/**
 * A built-in reduction. `"sum"`, `"product"`, `"min"` and `"max"` apply to numbers and bigints.
 * `"and"`, `"or"` and `"xor"` are bitwise on integers and logical on booleans.
 */
export type Operator = "sum" | "product" | "min" | "max" | "and" | "or" | "xor";

/** An operator's index goes on the wire, so add new ones only at the end. */
export const OPERATORS: readonly Operator[] = ["sum", "product", "min", "max", "and", "or", "xor"];

export function isOperator(value: unknown): value is Operator {
  return OPERATORS.includes(value as Operator);
}

export function isBitwise(op: Operator): boolean {
  return op === "and" || op === "or" || op === "xor";
}

export function unknownOperator(op: unknown): Error {
  const names = OPERATORS.map((name) => `"${name}"`).join(", ");
  return invalidArgument(`op must be one of ${names}, not ${show(op)}`);
}
