// Written by scripts/generate.mjs: change that, and run `npm run generate`.
import { combineWithSimd } from "../routes.js";

function sumFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(0, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = a + b;
    out[o + i] = c === c ? c : NaN;
  }
}

function sumFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(1, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = a + b;
    out[o + i] = c === c ? c : NaN;
  }
}

function sumInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(2, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(3, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(4, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(5, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(6, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(7, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(8, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a + b;
  }
}

function sumBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(9, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asIntN(64, a + b);
  }
}

function sumBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(10, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asUintN(64, a + b);
  }
}

function productFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(11, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = a * b;
    out[o + i] = c === c ? c : NaN;
  }
}

function productFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(12, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = a * b;
    out[o + i] = c === c ? c : NaN;
  }
}

function productInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(13, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.imul(a, b);
  }
}

function productUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(14, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.imul(a, b);
  }
}

function productInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(15, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a * b;
  }
}

function productUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(16, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a * b;
  }
}

function productInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(17, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a * b;
  }
}

function productUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(18, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a * b;
  }
}

function productUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(19, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a * b;
  }
}

function productBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(20, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asIntN(64, a * b);
  }
}

function productBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(21, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asUintN(64, a * b);
  }
}

function minFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(22, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = Math.min(a, b);
    out[o + i] = c === c ? c : NaN;
  }
}

function minFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(23, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = Math.min(a, b);
    out[o + i] = c === c ? c : NaN;
  }
}

function minInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(24, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(25, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(26, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(27, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(28, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(29, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(30, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.min(a, b);
  }
}

function minBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(31, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a < b ? a : b;
  }
}

function minBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(32, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a < b ? a : b;
  }
}

function maxFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(33, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = Math.max(a, b);
    out[o + i] = c === c ? c : NaN;
  }
}

function maxFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(34, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    const c = Math.max(a, b);
    out[o + i] = c === c ? c : NaN;
  }
}

function maxInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(35, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(36, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(37, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(38, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(39, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(40, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(41, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = Math.max(a, b);
  }
}

function maxBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(42, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a > b ? a : b;
  }
}

function maxBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(43, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a > b ? a : b;
  }
}

function andInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(44, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(45, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(46, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(47, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(48, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(49, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(50, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a & b;
  }
}

function andBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(51, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asIntN(64, a & b);
  }
}

function andBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(52, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asUintN(64, a & b);
  }
}

function orInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(53, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(54, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(55, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(56, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(57, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(58, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(59, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a | b;
  }
}

function orBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(60, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asIntN(64, a | b);
  }
}

function orBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(61, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asUintN(64, a | b);
  }
}

function xorInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(62, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(63, 4, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(64, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(65, 2, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(66, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(67, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(68, 1, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = a ^ b;
  }
}

function xorBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(69, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asIntN(64, a ^ b);
  }
}

function xorBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  let i = count < 128 ? 0 : combineWithSimd(70, 8, out, o, left, l, right, r, count);
  for (; i < count; i++) {
    const a = left[l + i], b = right[r + i];
    out[o + i] = BigInt.asUintN(64, a ^ b);
  }
}

/** By operator, then by element type. */
export const KERNELS = new Map<string, readonly unknown[]>([
  ["sum", [sumFloat64, sumFloat32, sumInt32, sumUint32, sumInt16, sumUint16, sumInt8, sumUint8, sumUint8Clamped, sumBigInt64, sumBigUint64]],
  ["product", [productFloat64, productFloat32, productInt32, productUint32, productInt16, productUint16, productInt8, productUint8, productUint8Clamped, productBigInt64, productBigUint64]],
  ["min", [minFloat64, minFloat32, minInt32, minUint32, minInt16, minUint16, minInt8, minUint8, minUint8Clamped, minBigInt64, minBigUint64]],
  ["max", [maxFloat64, maxFloat32, maxInt32, maxUint32, maxInt16, maxUint16, maxInt8, maxUint8, maxUint8Clamped, maxBigInt64, maxBigUint64]],
  ["and", [undefined, undefined, andInt32, andUint32, andInt16, andUint16, andInt8, andUint8, andUint8Clamped, andBigInt64, andBigUint64]],
  ["or", [undefined, undefined, orInt32, orUint32, orInt16, orUint16, orInt8, orUint8, orUint8Clamped, orBigInt64, orBigUint64]],
  ["xor", [undefined, undefined, xorInt32, xorUint32, xorInt16, xorUint16, xorInt8, xorUint8, xorUint8Clamped, xorBigInt64, xorBigUint64]],
]);
