/** For sibling packages only: nothing here is promised to stay. */
export { type Kernel, kernelFor } from "./kernel-for.js";
export { isOperator, OPERATORS, type Operator } from "./operators.js";
export { checkScalar, combineScalars, type Scalar } from "./scalars.js";
export { homeOf, spareBlock } from "./simd.js";
