/**
 * The header of NumPy's .npy format, as `numpy.lib.format` defines it: a magic string, a version,
 * the length of what follows, and a Python dictionary of `descr`, `fortran_order` and `shape`.
 */
import { endianness } from "node:os";
import { RankwiseError } from "@rankwise/core";
import { ElementType, elementTypeName, invalidArgument, show } from "@rankwise/core/internal";

const MAGIC = "\x93NUMPY";
const ALIGNMENT = 64;
/** Far more than the header of any array of numbers needs. */
export const MAX_HEADER_BYTES = 65_536;
const NATIVE_ORDER = endianness() === "LE" ? "<" : ">";

/** A dtype's kind and size in bytes, by element type. */
const DTYPES = new Map<number, string>([
  [ElementType.Float64, "f8"],
  [ElementType.Float32, "f4"],
  [ElementType.Float16, "f2"],
  [ElementType.BigInt64, "i8"],
  [ElementType.Int32, "i4"],
  [ElementType.Int16, "i2"],
  [ElementType.Int8, "i1"],
  [ElementType.BigUint64, "u8"],
  [ElementType.Uint32, "u4"],
  [ElementType.Uint16, "u2"],
  [ElementType.Uint8, "u1"],
  [ElementType.Uint8Clamped, "u1"],
  [ElementType.Buffer, "u1"],
]);
const KINDS: Record<string, string | undefined> = { f: "float", i: "int", u: "uint", c: "complex" };

export interface NpyHeader {
  /** Without its byte order, as in "f8". */
  readonly dtype: string;
  readonly isSwapped: boolean;
  readonly isFortranOrder: boolean;
  readonly shape: readonly number[];
  /** Where the elements start. */
  readonly byteLength: number;
}

export function tupleOf(shape: readonly number[]): string {
  return `(${shape.join(", ")}${shape.length === 1 ? "," : ""})`;
}

/** Version 1.0, for an array in C order. */
export function encodeHeader(type: number, shape: readonly number[]): Uint8Array {
  const dtype = DTYPES.get(type) as string;
  const descr = (dtype.endsWith("1") ? "|" : NATIVE_ORDER) + dtype;
  const text = `${MAGIC}\x01\x00..{'descr': '${descr}', 'fortran_order': False, 'shape': ${tupleOf(shape)}, }`;
  const byteLength = Math.ceil((text.length + 1) / ALIGNMENT) * ALIGNMENT;
  const header = Buffer.from(`${text.padEnd(byteLength - 1)}\n`, "latin1");
  header.writeUInt16LE(byteLength - 10, 8);
  return header;
}

/** `start` is the file's first `MAX_HEADER_BYTES`, or all of it. */
export function decodeHeader(path: string, start: Buffer): NpyHeader {
  const refuse = (reason: string) => invalidArgument(`cannot load ${path}: ${reason}`);
  const magic = start.toString("latin1", 0, MAGIC.length);
  if (start.length === 0) throw refuse("it is empty");
  if (magic.startsWith("PK")) {
    throw refuse("it is a zip archive, such as numpy.savez writes: save one array with numpy.save");
  }
  if (!MAGIC.startsWith(magic)) throw refuse("it is not a .npy file, which starts with \\x93NUMPY");
  if (start.length < 12) throw cutShort(path, start.length, "its header");
  const [major, minor] = start.subarray(6, 8);
  if (major < 1 || major > 3 || minor !== 0) {
    throw refuse(`it has version ${major}.${minor} of the .npy format, and 1.0 to 3.0 are known`);
  }
  const textAt = major === 1 ? 10 : 12;
  const byteLength = textAt + start.readUIntLE(8, textAt - 8);
  if (byteLength > MAX_HEADER_BYTES) {
    throw refuse(`its header claims ${byteLength} bytes, and the limit is ${MAX_HEADER_BYTES}`);
  }
  if (byteLength > start.length) throw cutShort(path, start.length, "its header");

  const text = start.toString(major === 3 ? "utf8" : "latin1", textAt, byteLength);
  // A copy in text mode lengthens the header, and every number would be read out of place.
  if (!text.endsWith("\n") && /^[ \r]*\n/.test(start.toString("latin1", byteLength))) {
    throw refuse("its header is damaged: it is longer than it says, as after a copy in text mode");
  }
  if (/["']descr["']\s*:\s*\[/.test(text)) {
    throw refuse("it holds records with named fields: save one array of numbers");
  }
  const descr = /["']descr["']\s*:\s*["']([<>|=]?)([^"']+)["']/.exec(text);
  const order = /["']fortran_order["']\s*:\s*(True|False)\b/.exec(text);
  // Python 2 wrote an L after a long integer.
  const lengths = /["']shape["']\s*:\s*\(([^()]*)\)/.exec(text)?.[1].split(",");
  if (lengths?.at(-1)?.trim() === "") lengths.pop();
  if (!descr || !order || !lengths?.every((length) => /^\d+L?$/.test(length.trim()))) {
    throw refuse(`its header is damaged: ${show(text.trim())}`);
  }
  return {
    dtype: descr[2],
    isSwapped: (descr[1] === "<" || descr[1] === ">") && descr[1] !== NATIVE_ORDER,
    isFortranOrder: order[1] === "True",
    shape: lengths.map((length) => Number.parseInt(length, 10)),
    byteLength,
  };
}

export function cutShort(path: string, byteLength: number, needer: string): RankwiseError {
  return new RankwiseError(
    "ERR_TRUNCATED",
    `cannot load ${path}: it is cut short, and has ${byteLength} bytes, too few for ${needer}`,
  );
}

/** NumPy's name for a dtype, as in "float64". */
function nameOf(dtype: string): string {
  const [, kind, bytes] = /^(.)(\d+)$/.exec(dtype) ?? [];
  if (KINDS[kind] !== undefined) return `${KINDS[kind]}${8 * Number(bytes)}`;
  return dtype === "b1" ? "bool" : dtype === "O" ? "Python objects" : `dtype ${show(dtype)}`;
}

export function checkType(path: string, { dtype }: NpyHeader, type: number): void {
  const wanted = DTYPES.get(type) as string;
  if (dtype === wanted) return;
  throw new RankwiseError(
    "ERR_MISMATCH",
    `cannot load ${path}: it holds ${nameOf(dtype)}, and the field is a ${elementTypeName(type)}: ` +
      `use a field of the file's type, or save the array with astype("${nameOf(wanted)}")`,
  );
}
