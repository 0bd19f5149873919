// Written by scripts/generate.mjs: change that, and run `npm run generate`.
import { canonicalizeNaNs } from "../nan.js";
import { combineWithSimd } from "../routes.js";

function sumFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(0, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = left[l] + right[r]) +
      (out[o + 1] = left[l + 1] + right[r + 1]) +
      (out[o + 2] = left[l + 2] + right[r + 2]) +
      (out[o + 3] = left[l + 3] + right[r + 3]);
  }
  for (; o < end; o++, l++, r++) total += out[o] = left[l] + right[r];
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function sumFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(1, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = left[l] + right[r]) +
      (out[o + 1] = left[l + 1] + right[r + 1]) +
      (out[o + 2] = left[l + 2] + right[r + 2]) +
      (out[o + 3] = left[l + 3] + right[r + 3]);
  }
  for (; o < end; o++, l++, r++) total += out[o] = left[l] + right[r];
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function sumInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(2, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(3, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(4, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(5, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(6, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(7, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(8, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] + right[r];
    out[o + 1] = left[l + 1] + right[r + 1];
    out[o + 2] = left[l + 2] + right[r + 2];
    out[o + 3] = left[l + 3] + right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] + right[r];
}

function sumBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(9, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asIntN(64, left[l] + right[r]);
    out[o + 1] = BigInt.asIntN(64, left[l + 1] + right[r + 1]);
    out[o + 2] = BigInt.asIntN(64, left[l + 2] + right[r + 2]);
    out[o + 3] = BigInt.asIntN(64, left[l + 3] + right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asIntN(64, left[l] + right[r]);
}

function sumBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(10, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asUintN(64, left[l] + right[r]);
    out[o + 1] = BigInt.asUintN(64, left[l + 1] + right[r + 1]);
    out[o + 2] = BigInt.asUintN(64, left[l + 2] + right[r + 2]);
    out[o + 3] = BigInt.asUintN(64, left[l + 3] + right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asUintN(64, left[l] + right[r]);
}

function productFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(11, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = left[l] * right[r]) +
      (out[o + 1] = left[l + 1] * right[r + 1]) +
      (out[o + 2] = left[l + 2] * right[r + 2]) +
      (out[o + 3] = left[l + 3] * right[r + 3]);
  }
  for (; o < end; o++, l++, r++) total += out[o] = left[l] * right[r];
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function productFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(12, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = left[l] * right[r]) +
      (out[o + 1] = left[l + 1] * right[r + 1]) +
      (out[o + 2] = left[l + 2] * right[r + 2]) +
      (out[o + 3] = left[l + 3] * right[r + 3]);
  }
  for (; o < end; o++, l++, r++) total += out[o] = left[l] * right[r];
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function productInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(13, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.imul(left[l], right[r]);
    out[o + 1] = Math.imul(left[l + 1], right[r + 1]);
    out[o + 2] = Math.imul(left[l + 2], right[r + 2]);
    out[o + 3] = Math.imul(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.imul(left[l], right[r]);
}

function productUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(14, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.imul(left[l], right[r]);
    out[o + 1] = Math.imul(left[l + 1], right[r + 1]);
    out[o + 2] = Math.imul(left[l + 2], right[r + 2]);
    out[o + 3] = Math.imul(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.imul(left[l], right[r]);
}

function productInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(15, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] * right[r];
    out[o + 1] = left[l + 1] * right[r + 1];
    out[o + 2] = left[l + 2] * right[r + 2];
    out[o + 3] = left[l + 3] * right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] * right[r];
}

function productUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(16, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] * right[r];
    out[o + 1] = left[l + 1] * right[r + 1];
    out[o + 2] = left[l + 2] * right[r + 2];
    out[o + 3] = left[l + 3] * right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] * right[r];
}

function productInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(17, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] * right[r];
    out[o + 1] = left[l + 1] * right[r + 1];
    out[o + 2] = left[l + 2] * right[r + 2];
    out[o + 3] = left[l + 3] * right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] * right[r];
}

function productUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(18, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] * right[r];
    out[o + 1] = left[l + 1] * right[r + 1];
    out[o + 2] = left[l + 2] * right[r + 2];
    out[o + 3] = left[l + 3] * right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] * right[r];
}

function productUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(19, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] * right[r];
    out[o + 1] = left[l + 1] * right[r + 1];
    out[o + 2] = left[l + 2] * right[r + 2];
    out[o + 3] = left[l + 3] * right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] * right[r];
}

function productBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(20, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asIntN(64, left[l] * right[r]);
    out[o + 1] = BigInt.asIntN(64, left[l + 1] * right[r + 1]);
    out[o + 2] = BigInt.asIntN(64, left[l + 2] * right[r + 2]);
    out[o + 3] = BigInt.asIntN(64, left[l + 3] * right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asIntN(64, left[l] * right[r]);
}

function productBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(21, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asUintN(64, left[l] * right[r]);
    out[o + 1] = BigInt.asUintN(64, left[l + 1] * right[r + 1]);
    out[o + 2] = BigInt.asUintN(64, left[l + 2] * right[r + 2]);
    out[o + 3] = BigInt.asUintN(64, left[l + 3] * right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asUintN(64, left[l] * right[r]);
}

function minFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(22, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = Math.min(left[l], right[r])) +
      (out[o + 1] = Math.min(left[l + 1], right[r + 1])) +
      (out[o + 2] = Math.min(left[l + 2], right[r + 2])) +
      (out[o + 3] = Math.min(left[l + 3], right[r + 3]));
  }
  for (; o < end; o++, l++, r++) total += out[o] = Math.min(left[l], right[r]);
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function minFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(23, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = Math.min(left[l], right[r])) +
      (out[o + 1] = Math.min(left[l + 1], right[r + 1])) +
      (out[o + 2] = Math.min(left[l + 2], right[r + 2])) +
      (out[o + 3] = Math.min(left[l + 3], right[r + 3]));
  }
  for (; o < end; o++, l++, r++) total += out[o] = Math.min(left[l], right[r]);
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function minInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(24, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(25, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(26, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(27, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(28, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(29, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(30, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.min(left[l], right[r]);
    out[o + 1] = Math.min(left[l + 1], right[r + 1]);
    out[o + 2] = Math.min(left[l + 2], right[r + 2]);
    out[o + 3] = Math.min(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.min(left[l], right[r]);
}

function minBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(31, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] < right[r] ? left[l] : right[r];
    out[o + 1] = left[l + 1] < right[r + 1] ? left[l + 1] : right[r + 1];
    out[o + 2] = left[l + 2] < right[r + 2] ? left[l + 2] : right[r + 2];
    out[o + 3] = left[l + 3] < right[r + 3] ? left[l + 3] : right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] < right[r] ? left[l] : right[r];
}

function minBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(32, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] < right[r] ? left[l] : right[r];
    out[o + 1] = left[l + 1] < right[r + 1] ? left[l + 1] : right[r + 1];
    out[o + 2] = left[l + 2] < right[r + 2] ? left[l + 2] : right[r + 2];
    out[o + 3] = left[l + 3] < right[r + 3] ? left[l + 3] : right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] < right[r] ? left[l] : right[r];
}

function maxFloat64(out: Float64Array, o: number, left: Float64Array, l: number, right: Float64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(33, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = Math.max(left[l], right[r])) +
      (out[o + 1] = Math.max(left[l + 1], right[r + 1])) +
      (out[o + 2] = Math.max(left[l + 2], right[r + 2])) +
      (out[o + 3] = Math.max(left[l + 3], right[r + 3]));
  }
  for (; o < end; o++, l++, r++) total += out[o] = Math.max(left[l], right[r]);
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function maxFloat32(out: Float32Array, o: number, left: Float32Array, l: number, right: Float32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(34, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  const start = o;
  let total = 0;
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    total += (out[o] = Math.max(left[l], right[r])) +
      (out[o + 1] = Math.max(left[l + 1], right[r + 1])) +
      (out[o + 2] = Math.max(left[l + 2], right[r + 2])) +
      (out[o + 3] = Math.max(left[l + 3], right[r + 3]));
  }
  for (; o < end; o++, l++, r++) total += out[o] = Math.max(left[l], right[r]);
  if (total !== total) canonicalizeNaNs(out, start, end);
}

function maxInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(35, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(36, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(37, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(38, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(39, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(40, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(41, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = Math.max(left[l], right[r]);
    out[o + 1] = Math.max(left[l + 1], right[r + 1]);
    out[o + 2] = Math.max(left[l + 2], right[r + 2]);
    out[o + 3] = Math.max(left[l + 3], right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = Math.max(left[l], right[r]);
}

function maxBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(42, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] > right[r] ? left[l] : right[r];
    out[o + 1] = left[l + 1] > right[r + 1] ? left[l + 1] : right[r + 1];
    out[o + 2] = left[l + 2] > right[r + 2] ? left[l + 2] : right[r + 2];
    out[o + 3] = left[l + 3] > right[r + 3] ? left[l + 3] : right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] > right[r] ? left[l] : right[r];
}

function maxBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(43, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] > right[r] ? left[l] : right[r];
    out[o + 1] = left[l + 1] > right[r + 1] ? left[l + 1] : right[r + 1];
    out[o + 2] = left[l + 2] > right[r + 2] ? left[l + 2] : right[r + 2];
    out[o + 3] = left[l + 3] > right[r + 3] ? left[l + 3] : right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] > right[r] ? left[l] : right[r];
}

function andInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(44, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(45, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(46, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(47, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(48, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(49, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(50, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] & right[r];
    out[o + 1] = left[l + 1] & right[r + 1];
    out[o + 2] = left[l + 2] & right[r + 2];
    out[o + 3] = left[l + 3] & right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] & right[r];
}

function andBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(51, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asIntN(64, left[l] & right[r]);
    out[o + 1] = BigInt.asIntN(64, left[l + 1] & right[r + 1]);
    out[o + 2] = BigInt.asIntN(64, left[l + 2] & right[r + 2]);
    out[o + 3] = BigInt.asIntN(64, left[l + 3] & right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asIntN(64, left[l] & right[r]);
}

function andBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(52, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asUintN(64, left[l] & right[r]);
    out[o + 1] = BigInt.asUintN(64, left[l + 1] & right[r + 1]);
    out[o + 2] = BigInt.asUintN(64, left[l + 2] & right[r + 2]);
    out[o + 3] = BigInt.asUintN(64, left[l + 3] & right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asUintN(64, left[l] & right[r]);
}

function orInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(53, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(54, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(55, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(56, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(57, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(58, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(59, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] | right[r];
    out[o + 1] = left[l + 1] | right[r + 1];
    out[o + 2] = left[l + 2] | right[r + 2];
    out[o + 3] = left[l + 3] | right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] | right[r];
}

function orBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(60, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asIntN(64, left[l] | right[r]);
    out[o + 1] = BigInt.asIntN(64, left[l + 1] | right[r + 1]);
    out[o + 2] = BigInt.asIntN(64, left[l + 2] | right[r + 2]);
    out[o + 3] = BigInt.asIntN(64, left[l + 3] | right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asIntN(64, left[l] | right[r]);
}

function orBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(61, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asUintN(64, left[l] | right[r]);
    out[o + 1] = BigInt.asUintN(64, left[l + 1] | right[r + 1]);
    out[o + 2] = BigInt.asUintN(64, left[l + 2] | right[r + 2]);
    out[o + 3] = BigInt.asUintN(64, left[l + 3] | right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asUintN(64, left[l] | right[r]);
}

function xorInt32(out: Int32Array, o: number, left: Int32Array, l: number, right: Int32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(62, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorUint32(out: Uint32Array, o: number, left: Uint32Array, l: number, right: Uint32Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(63, 4, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorInt16(out: Int16Array, o: number, left: Int16Array, l: number, right: Int16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(64, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorUint16(out: Uint16Array, o: number, left: Uint16Array, l: number, right: Uint16Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(65, 2, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorInt8(out: Int8Array, o: number, left: Int8Array, l: number, right: Int8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(66, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorUint8(out: Uint8Array, o: number, left: Uint8Array, l: number, right: Uint8Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(67, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorUint8Clamped(out: Uint8ClampedArray, o: number, left: Uint8ClampedArray, l: number, right: Uint8ClampedArray, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(68, 1, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = left[l] ^ right[r];
    out[o + 1] = left[l + 1] ^ right[r + 1];
    out[o + 2] = left[l + 2] ^ right[r + 2];
    out[o + 3] = left[l + 3] ^ right[r + 3];
  }
  for (; o < end; o++, l++, r++) out[o] = left[l] ^ right[r];
}

function xorBigInt64(out: BigInt64Array, o: number, left: BigInt64Array, l: number, right: BigInt64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(69, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asIntN(64, left[l] ^ right[r]);
    out[o + 1] = BigInt.asIntN(64, left[l + 1] ^ right[r + 1]);
    out[o + 2] = BigInt.asIntN(64, left[l + 2] ^ right[r + 2]);
    out[o + 3] = BigInt.asIntN(64, left[l + 3] ^ right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asIntN(64, left[l] ^ right[r]);
}

function xorBigUint64(out: BigUint64Array, o: number, left: BigUint64Array, l: number, right: BigUint64Array, r: number, count: number): void {
  const end = o + count;
  if (count >= 64) {
    const done = combineWithSimd(70, 8, out, o, left, l, right, r, count);
    o += done; l += done; r += done;
  }
  for (; o + 3 < end; o += 4, l += 4, r += 4) {
    out[o] = BigInt.asUintN(64, left[l] ^ right[r]);
    out[o + 1] = BigInt.asUintN(64, left[l + 1] ^ right[r + 1]);
    out[o + 2] = BigInt.asUintN(64, left[l + 2] ^ right[r + 2]);
    out[o + 3] = BigInt.asUintN(64, left[l + 3] ^ right[r + 3]);
  }
  for (; o < end; o++, l++, r++) out[o] = BigInt.asUintN(64, left[l] ^ right[r]);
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
