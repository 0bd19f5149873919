/** Gives rows from chunks with different dictionaries one dictionary, of the values that they use. */
import { Buffer } from "node:buffer";
import { type Data, DataType, type Dictionary, type Vector } from "apache-arrow";
import { countRows, isSet, type Selection, tooLarge, validityOf } from "./selection.js";

const UNMAPPED = -1;

/** A value's bytes as a string, where they lie in one piece. Other values are never merged. */
function identityOf(data: Data, row: number): string | undefined {
  const { type, values, valueOffsets, stride } = data;
  if (values === undefined || !data.getValid(row)) return undefined;
  if (DataType.isBool(type) || DataType.isDictionary(type)) return undefined;
  if (DataType.isUtf8View(type) || DataType.isBinaryView(type)) return undefined;
  const { buffer, byteOffset, byteLength } = valueOffsets
    ? values.subarray(Number(valueOffsets[row]), Number(valueOffsets[row + 1]))
    : values.subarray(row * stride, (row + 1) * stride);
  return Buffer.from(buffer, byteOffset, byteLength).toString("latin1");
}

class MergedDictionary {
  length = 0;
  readonly entries: { data: Data; rows: number[] }[] = [];
  private readonly byIdentity = new Map<string, number>();

  /** With one source, equal values stay as that has them. */
  constructor(private readonly mergesEqualValues: boolean) {}

  /** The new index of a source's entry. */
  add(source: Vector, index: number): number {
    let row = index;
    let chunk = 0;
    while (row >= source.data[chunk].length) row -= source.data[chunk++].length;
    const data = source.data[chunk];
    const identity = this.mergesEqualValues ? identityOf(data, row) : undefined;
    const known = identity === undefined ? undefined : this.byIdentity.get(identity);
    if (known !== undefined) return known;
    if (identity !== undefined) this.byIdentity.set(identity, this.length);
    if (this.entries.at(-1)?.data !== data) this.entries.push({ data, rows: [] });
    this.entries.at(-1)?.rows.push(row);
    return this.length++;
  }
}

export function mergeDictionaries(
  type: Dictionary,
  selections: readonly Selection[],
): { indices: ArrayBufferView; entries: Selection[] } {
  const sources = new Set(selections.flatMap(({ data }) => data.dictionary ?? []));
  const merged = new MergedDictionary(sources.size > 1);
  const mappings = new Map<Vector | undefined, Int32Array>();
  for (const source of sources) {
    const mapping = new Int32Array(source.length).fill(UNMAPPED);
    // In an ordered dictionary the places mean something, also those of unused values.
    if (type.isOrdered) for (let i = 0; i < source.length; i++) mapping[i] = merged.add(source, i);
    mappings.set(source, mapping);
  }
  const indices = new Int32Array(countRows(selections));
  let at = 0;
  for (const { data, rows } of selections) {
    const mapping = mappings.get(data.dictionary) as Int32Array;
    const validity = validityOf(data);
    for (let i = 0; i < rows.length; i++, at++) {
      if (validity !== undefined && !isSet(validity, data.offset + rows[i])) continue;
      const index = Number(data.values[rows[i]]);
      if (mapping[index] === UNMAPPED)
        mapping[index] = merged.add(data.dictionary as Vector, index);
      indices[at] = mapping[index];
    }
  }
  const { bitWidth, isSigned, ArrayType } = type.indices;
  if (merged.length > 2 ** (isSigned ? bitWidth - 1 : bitWidth)) {
    throw tooLarge(`${merged.length} values in a ${type}`);
  }
  return {
    indices: bitWidth > 32 ? widen(indices, isSigned) : new ArrayType(indices),
    entries: merged.entries.map(({ data, rows }) => ({ data, rows: Int32Array.from(rows) })),
  };
}

function widen(indices: Int32Array, isSigned: boolean): ArrayBufferView {
  return isSigned ? BigInt64Array.from(indices, BigInt) : BigUint64Array.from(indices, BigInt);
}
