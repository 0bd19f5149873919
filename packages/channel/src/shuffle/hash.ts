/**
 * Which rank a key belongs to. Nothing here is seeded or depends on byte order, so every process
 * agrees. Keys that a `Map` holds equal hash alike: 0 and -0, and every NaN.
 */
import { types } from "node:util";
import { checkKeyDepth, notAKey } from "./key.js";

const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const NAN_HASH = 0x7ff80000;
const NULL_HASH = 0x6e756c6c;
const BITS = new DataView(new ArrayBuffer(8));

/** MurmurHash3's finalizer, so that keys in steps of any stride still spread. */
function avalanche(word: number): number {
  let hash = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** One hash of two, in order. */
export function joinHashes(first: number, second: number): number {
  return (Math.imul(avalanche(first), FNV_PRIME) + second) | 0;
}

function hashString(key: string): number {
  let hash = FNV_OFFSET;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), FNV_PRIME);
  return hash;
}

function hashNumber(key: number): number {
  if ((key | 0) === key) return key | 0;
  if (Number.isNaN(key)) return NAN_HASH;
  BITS.setFloat64(0, key);
  return joinHashes(BITS.getInt32(0), BITS.getInt32(4));
}

function hashBigint(key: bigint): number {
  if (BigInt.asIntN(64, key) !== key) return hashString(key.toString(16));
  BITS.setBigInt64(0, key);
  return joinHashes(BITS.getInt32(0), BITS.getInt32(4));
}

/** An int32. Throws for what is no key. */
export function hashKey(key: unknown, depth = 0): number {
  if (typeof key === "string") return hashString(key);
  if (typeof key === "number") return hashNumber(key);
  if (typeof key === "bigint") return hashBigint(key);
  return hashRarerKey(key, depth);
}

function hashRarerKey(key: unknown, depth: number): number {
  if (key === null) return NULL_HASH;
  if (typeof key === "boolean") return key ? 1 : 0;
  if (types.isDate(key)) return hashNumber(key.getTime());
  if (!Array.isArray(key)) throw notAKey(key);
  checkKeyDepth(depth);
  let hash = key.length;
  for (let i = 0; i < key.length; i++) hash = joinHashes(hash, hashKey(key[i], depth + 1));
  return hash;
}

export function rankOfHash(hash: number, size: number): number {
  return (avalanche(hash) >>> 1) % size;
}
