/**
 * The kernels as TypeScript. V8 keeps type feedback for each function in the source, so one loop
 * shared by all types, or closures from one factory, would turn megamorphic.
 */
import { BITWISE, KERNELS, OPERATORS, TYPES } from "./kernel-list.mjs";

/** Below this many elements, finding out where the operands live costs more than SIMD saves. */
const SIMD_MIN_COUNT = 64;

function combined(op, type, offset = "") {
  const [a, b] = [`left[l${offset}]`, `right[r${offset}]`];
  if (op === "min" || op === "max") {
    if (!type.big) return `Math.${op}(${a}, ${b})`;
    return `${a} ${op === "min" ? "<" : ">"} ${b} ? ${a} : ${b}`;
  }
  if (op === "product" && type.lanes === "i32x4") return `Math.imul(${a}, ${b})`;
  const exact = `${a} ${{ sum: "+", product: "*", ...BITWISE }[op]} ${b}`;
  // The store would wrap too, but saying so lets V8 use machine integers and allocate no bigint.
  return type.big ? `BigInt.as${type.signed ? "Int" : "Uint"}N(64, ${exact})` : exact;
}

/** Unrolled, since V8 does not. Floats test one running total for NaN, and not each result. */
function plainLoop(op, type) {
  const offsets = ["", " + 1", " + 2", " + 3"];
  const store = (offset) => `out[o${offset}] = ${combined(op, type, offset)}`;
  const stores = offsets.map(store);
  const four = type.float
    ? `total += (${stores.join(") +\n      (")});`
    : `${stores.join(";\n    ")};`;
  const loops = `for (; o + 3 < end; o += 4, l += 4, r += 4) {
    ${four}
  }
  for (; o < end; o++, l++, r++) ${type.float ? "total += " : ""}${stores[0]};`;
  if (!type.float) return loops;
  return `const start = o;
  let total = 0;
  ${loops}
  if (total !== total) canonicalizeNaNs(out, start, end);`;
}

function kernel({ op, type, index, name }) {
  const array = `${type.name}Array`;
  return `function ${name}(out: ${array}, o: number, left: ${array}, l: number, right: ${array}, r: number, count: number): void {
  const end = o + count;
  if (count >= ${SIMD_MIN_COUNT}) {
    const done = combineWithSimd(${index}, ${type.bytes}, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  ${plainLoop(op, type)}
}
`;
}

export function loopSource() {
  const nameOf = (op, type) =>
    KERNELS.find((kernel) => kernel.op === op && kernel.type === type)?.name ?? "undefined";
  const row = (op) => `  ["${op}", [${TYPES.map((type) => nameOf(op, type)).join(", ")}]],`;
  return `import { canonicalizeNaNs } from "../nan.js";
import { combineWithSimd } from "../routes.js";

${KERNELS.map(kernel).join("\n")}
/** By operator, then by element type. */
export const KERNELS = new Map<string, readonly unknown[]>([
${OPERATORS.map(row).join("\n")}
]);
`;
}
