/** Finds the rank of each row from its key columns. */
import { hashKey, joinHashes, rankOfHash } from "@rankwise/channel/internal";
import { invalidArgument, show } from "@rankwise/core/internal";
import { type Data, DataType, type Table, Vector } from "apache-arrow";
import type { Selection } from "./selection.js";

const NULL_HASH = 0x6e756c6c;

export function checkKeyNames(by: unknown): string[] {
  const names = Array.isArray(by) ? [...by] : [by];
  if (names.length > 0 && names.every((name) => typeof name === "string")) return names;
  throw invalidArgument(`by must be a column's name or a list of them, not ${show(by)}`);
}

function keyColumnOf({ schema }: Table, name: string): number {
  const index = schema.names.indexOf(name);
  if (index < 0) {
    throw invalidArgument(`there is no column "${name}" among ${schema.names.join(", ")}`);
  }
  const { type } = schema.fields[index];
  if (type.children?.length > 0) {
    throw invalidArgument(`column "${name}" is a ${type}, and a key must be of a flat type`);
  }
  return index;
}

/** Strings, numbers and bigints hash as in `shuffle`. Bytes, decimals and intervals come as arrays. */
function hashValue(value: unknown): number {
  if (value === null || value === undefined) return NULL_HASH;
  if (typeof value === "boolean") return hashKey(Number(value));
  if (typeof value !== "object") return hashKey(value);
  const words = value as ArrayLike<number>;
  let hash = words.length;
  for (let i = 0; i < words.length; i++) hash = joinHashes(hash, words[i]);
  return hash;
}

function hashVector(vector: Vector): Int32Array {
  const hashes = new Int32Array(vector.length);
  for (let row = 0; row < hashes.length; row++) hashes[row] = hashValue(vector.get(row));
  return hashes;
}

/** `known` has the hashes of each dictionary's values, which batches often share. */
function hashChunk(data: Data, known: Map<Vector, Int32Array>): Int32Array {
  const { type, dictionary } = data;
  if (!DataType.isDictionary(type) || !dictionary) return hashVector(new Vector([data]));
  const entries = known.get(dictionary) ?? hashVector(dictionary);
  known.set(dictionary, entries);
  const hashes = new Int32Array(data.length);
  for (let row = 0; row < hashes.length; row++) {
    hashes[row] = data.getValid(row) ? entries[Number(data.values[row])] : NULL_HASH;
  }
  return hashes;
}

/** For each rank, its rows of each batch. */
export function partition(table: Table, names: string[], size: number): Selection[][] {
  const parts: Selection[][] = Array.from({ length: size }, () => []);
  if (table.numCols === 0) return parts;
  const columns = names.map((name) => keyColumnOf(table, name));
  const known = new Map<Vector, Int32Array>();
  for (const data of table.data) {
    const ranks = columns
      .map((column) => hashChunk(data.children[column], known))
      .reduce((hashes, next) => hashes.map((hash, row) => joinHashes(hash, next[row])));
    const counts = new Int32Array(size);
    for (let row = 0; row < ranks.length; row++) {
      ranks[row] = rankOfHash(ranks[row], size);
      counts[ranks[row]]++;
    }
    const rowsByRank = parts.map((_, rank) => new Int32Array(counts[rank]));
    for (let row = ranks.length - 1; row >= 0; row--) {
      rowsByRank[ranks[row]][--counts[ranks[row]]] = row;
    }
    for (let rank = 0; rank < size; rank++) parts[rank].push({ data, rows: rowsByRank[rank] });
  }
  return parts;
}
