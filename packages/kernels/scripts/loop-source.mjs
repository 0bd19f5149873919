/**
 * The kernels as TypeScript. V8 keeps type feedback for each function in the source, so one loop
 * shared by all types, or closures from one factory, would turn megamorphic.
 */
import { BITWISE, KERNELS, OPERATORS, TYPES } from "./kernel-list.mjs";

/** Below this many elements, finding out where the operands live costs more than SIMD saves. */
const SIMD_MIN_COUNT = 128;

function combined(op, type) {
  if (op === "min" || op === "max") {
    return type.big ? `a ${op === "min" ? "<" : ">"} b ? a : b` : `Math.${op}(a, b)`;
  }
  if (op === "product" && type.lanes === "i32x4") return "Math.imul(a, b)";
  const exact = `a ${{ sum: "+", product: "*", ...BITWISE }[op]} b`;
  // The store would wrap too, but saying so lets V8 use machine integers and allocate no bigint.
  return type.big ? `BigInt.as${type.signed ? "Int" : "Uint"}N(64, ${exact})` : exact;
}

function kernel({ op, type, index, name }) {
  const array = `${type.name}Array`;
  const store = type.float
    ? `const c = ${combined(op, type)};\n    out[o + i] = c === c ? c : NaN;`
    : `out[o + i] = ${combined(op, type)};`;
  return `function ${name}(out: ${array}, o: number, left: ${array}, l: number, right: ${array}, r: number, count: number): void {
  let i = count < ${SIMD_MIN_COUNT} ? 0 : combineWithSimd(${index}, ${type.bytes}, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    ${store}
  }
}
`;
}

export function loopSource() {
  const nameOf = (op, type) =>
    KERNELS.find((kernel) => kernel.op === op && kernel.type === type)?.name ?? "undefined";
  const row = (op) => `  ["${op}", [${TYPES.map((type) => nameOf(op, type)).join(", ")}]],`;
  return `import { combineWithSimd } from "../routes.js";

${KERNELS.map(kernel).join("\n")}
/** By operator, then by element type. */
export const KERNELS = new Map<string, readonly unknown[]>([
${OPERATORS.map(row).join("\n")}
]);
`;
}
