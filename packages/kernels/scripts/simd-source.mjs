/**
 * The SIMD loops as WebAssembly text. Each is `(out, left, right, byteLength)`, with addresses in
 * the imported memory and a length that is a positive multiple of the stride.
 */
import { BITWISE, KERNELS, STRIDE_BYTES } from "./kernel-list.mjs";

const A = "(local.get $a)";
const B = "(local.get $b)";
const OFFSETS = Array.from({ length: STRIDE_BYTES / 16 }, (_, i) => i * 16);

const splat = (lanes, value) =>
  `(v128.const ${lanes} ${`${value} `.repeat(Number(lanes.split("x")[1]))})`;
const advance = (name, bytes) =>
  `(local.set ${name} (i32.add (local.get ${name}) (i32.const ${bytes})))`;

/** There is no 8-bit multiply: widen, multiply, bring each product into 0-255, and narrow. */
function byteProduct({ clamped }) {
  const fit = clamped ? "i16x8.min_u" : "v128.and";
  const half = (which) =>
    `(${fit} (i16x8.extmul_${which}_i8x16_u ${A} ${B}) ${splat("i16x8", 255)})`;
  return `(i8x16.narrow_i16x8_u ${half("low")} ${half("high")})`;
}

/** 64-bit lanes compare only as signed; flipping the top bits gives the unsigned order. */
function bigExtreme(op, { signed }) {
  const key = (x) => (signed ? x : `(v128.xor ${x} ${splat("i64x2", "0x8000000000000000")})`);
  return `(v128.bitselect ${A} ${B} (i64x2.${op === "min" ? "lt" : "gt"}_s ${key(A)} ${key(B)}))`;
}

function combined(op, type) {
  const apply = (instruction) => `(${type.lanes}.${instruction} ${A} ${B})`;
  if (op in BITWISE) return `(v128.${op} ${A} ${B})`;
  if (op === "sum") return apply(type.clamped ? "add_sat_u" : "add");
  if (op === "product") return type.bytes === 1 ? byteProduct(type) : apply("mul");
  if (type.big) return bigExtreme(op, type);
  return apply(type.float ? op : `${op}_${type.signed ? "s" : "u"}`);
}

/** Rewrites each NaN from `$at` up to `$end` as the canonical one. */
function canonicalizer(lanes) {
  return `(func $canonicalize_${lanes} (param $at i32) (param $end i32) (local $a v128)
    (loop $next
      (local.set $a (v128.load (local.get $at)))
      (v128.store (local.get $at)
        (v128.bitselect ${A} ${splat(lanes, "nan")} (${lanes}.eq ${A} ${A})))
      ${advance("$at", 16)}
      (br_if $next (i32.ne (local.get $at) (local.get $end)))))`;
}

/**
 * A float loop also adds up its results, which costs one instruction a vector. Only when that
 * total is NaN can a result be one, and only then is the output read again.
 */
function loop({ op, type, index }) {
  const { lanes, float } = type;
  const total = ([first, ...rest]) =>
    rest.length === 0 ? first : `(${lanes}.add ${first} ${total(rest)})`;
  const results = OFFSETS.map((offset) => `(local.get $result${offset})`);
  const step = (offset) => `
      (local.set $a (v128.load offset=${offset} (local.get $left)))
      (local.set $b (v128.load offset=${offset} (local.get $right)))
      (local.set $result${offset} ${combined(op, type)})`;
  const store = (offset, i) => `(v128.store offset=${offset} (local.get $out) ${results[i]})`;
  const mendNaNs = `(if (v128.any_true (${lanes}.ne (local.get $total) (local.get $total)))
      (then (call $canonicalize_${lanes}
        (i32.sub (local.get $end) (local.get $byteLength)) (local.get $end))))`;
  return `(func (export "${index}")
    (param $out i32) (param $left i32) (param $right i32) (param $byteLength i32)
    (local $end i32) (local $a v128) (local $b v128) (local $total v128)
    ${OFFSETS.map((offset) => `(local $result${offset} v128)`).join(" ")}
    (local.set $end (i32.add (local.get $out) (local.get $byteLength)))
    (loop $next
      ${OFFSETS.map(step).join("")}
      ${OFFSETS.map(store).join("\n")}
      ${float ? `(local.set $total ${total(["(local.get $total)", ...results])})` : ""}
      ${["$out", "$left", "$right"].map((name) => advance(name, STRIDE_BYTES)).join("\n")}
      (br_if $next (i32.ne (local.get $out) (local.get $end))))
    ${float ? mendNaNs : ""})`;
}

export function simdSource() {
  return `(module
    (import "arena" "memory" (memory 1 65536 shared))
    ${["f64x2", "f32x4"].map(canonicalizer).join("\n")}
    ${KERNELS.map(loop).join("\n")})`;
}
