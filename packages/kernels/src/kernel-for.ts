import {
  ElementType,
  elementTypeName,
  HAS_FLOAT16,
  invalidArgument,
  lacksFloat16,
  show,
  type TypedArray,
} from "@rankwise/core/internal";
import { FLOAT16_KERNELS } from "./float16.js";
import { KERNELS } from "./generated/kernels.js";
import { isOperator, type Operator, unknownOperator } from "./operators.js";

/**
 * Sets `out[outStart + i]` to `left[leftStart + i] op right[rightStart + i]` for each i below
 * `count`. The caller sees to it that the arrays have the kernel's type and hold those ranges, and
 * that `out`'s range is either exactly an input's or clear of it.
 */
export type Kernel = (
  out: TypedArray,
  outStart: number,
  left: TypedArray,
  leftStart: number,
  right: TypedArray,
  rightStart: number,
  count: number,
) => void;

/** The kernel for an operator and a result of `elementTypeOf`. */
export function kernelFor(op: Operator, elementType: number): Kernel {
  const type = elementType === ElementType.Buffer ? ElementType.Uint8 : elementType;
  if (type === ElementType.Float16 && !HAS_FLOAT16) throw lacksFloat16();
  const kernel = type === ElementType.Float16 ? FLOAT16_KERNELS.get(op) : KERNELS.get(op)?.[type];
  if (kernel === undefined) throw noKernel(op, type);
  return kernel as Kernel;
}

function noKernel(op: Operator, type: number): Error {
  if (!isOperator(op)) return unknownOperator(op);
  if (
    type !== ElementType.Float64 &&
    type !== ElementType.Float32 &&
    type !== ElementType.Float16
  ) {
    return invalidArgument(`"${op}" needs a typed array, and ${show(type)} is no element type`);
  }
  return invalidArgument(
    `"${op}" is bitwise, and a ${elementTypeName(type)} holds floats: use an integer array`,
  );
}
