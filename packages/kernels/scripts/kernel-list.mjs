/** The kernels to generate: each operator on each element type that allows it. */

/** In the order of `ElementType` in @rankwise/core. `lanes` is the WebAssembly vector shape. */
export const TYPES = [
  { name: "Float64", bytes: 8, lanes: "f64x2", float: true },
  { name: "Float32", bytes: 4, lanes: "f32x4", float: true },
  { name: "Int32", bytes: 4, lanes: "i32x4", signed: true },
  { name: "Uint32", bytes: 4, lanes: "i32x4" },
  { name: "Int16", bytes: 2, lanes: "i16x8", signed: true },
  { name: "Uint16", bytes: 2, lanes: "i16x8" },
  { name: "Int8", bytes: 1, lanes: "i8x16", signed: true },
  { name: "Uint8", bytes: 1, lanes: "i8x16" },
  { name: "Uint8Clamped", bytes: 1, lanes: "i8x16", clamped: true },
  { name: "BigInt64", bytes: 8, lanes: "i64x2", big: true, signed: true },
  { name: "BigUint64", bytes: 8, lanes: "i64x2", big: true },
];

export const BITWISE = { and: "&", or: "|", xor: "^" };
export const OPERATORS = ["sum", "product", "min", "max", ...Object.keys(BITWISE)];

/** A kernel's `index` is also the name of its export from the WebAssembly module. */
export const KERNELS = OPERATORS.flatMap((op) =>
  TYPES.filter((type) => !(type.float && op in BITWISE)).map((type) => ({ op, type })),
).map(({ op, type }, index) => ({ op, type, index, name: op + type.name }));

/** The SIMD loops take this many bytes a turn, and leave any rest to the plain loops. */
export const STRIDE_BYTES = 64;
