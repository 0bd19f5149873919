/** Rows of one chunk of a column, and the bitmaps and offsets that describe a copy of them. */
import { RankwiseError } from "@rankwise/core";
import type { Data } from "apache-arrow";

export interface Selection {
  readonly data: Data;
  readonly rows: Int32Array;
}

export const MAX_OFFSET = 2 ** 31 - 1;

export function everyRow(data: Data): Selection {
  const rows = new Int32Array(data.length);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  return { data, rows };
}

export function countRows(selections: readonly Selection[]): number {
  return selections.reduce((count, { rows }) => count + rows.length, 0);
}

export function tooLarge(what: string): RankwiseError {
  return new RankwiseError("ERR_LIMIT", `one batch cannot hold ${what}: use smaller batches`);
}

export function isSet(bitmap: Uint8Array, bit: number): boolean {
  return (bitmap[bit >> 3] & (1 << (bit & 7))) !== 0;
}

/** A slice keeps its whole bitmaps, so bits are found from `data.offset`. Other buffers are cut. */
export function validityOf(data: Data): Uint8Array | undefined {
  return data.nullCount > 0 && data.nullBitmap?.length > 0 ? data.nullBitmap : undefined;
}

/** A chunk with no bitmap counts as all set. */
export function gatherBits(
  selections: readonly Selection[],
  bitmapOf: (data: Data) => Uint8Array | undefined,
): { bitmap: Uint8Array; clearCount: number } {
  const bitmap = new Uint8Array(8 * Math.ceil(countRows(selections) / 64));
  let clearCount = 0;
  let at = 0;
  for (const { data, rows } of selections) {
    const source = bitmapOf(data);
    for (let i = 0; i < rows.length; i++, at++) {
      if (source === undefined || isSet(source, data.offset + rows[i])) {
        bitmap[at >> 3] |= 1 << (at & 7);
      } else {
        clearCount++;
      }
    }
  }
  return { bitmap, clearCount };
}

/** The offsets of the copy, from 0. Null rows become empty. */
export function gatherOffsets(selections: readonly Selection[]): Int32Array {
  const offsets = new Int32Array(countRows(selections) + 1);
  let end = 0;
  let at = 0;
  for (const { data, rows } of selections) {
    const source = data.valueOffsets;
    const validity = validityOf(data);
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (validity === undefined || isSet(validity, data.offset + row)) {
        end += Number(source[row + 1]) - Number(source[row]);
      }
      offsets[++at] = end;
    }
  }
  if (end > MAX_OFFSET) throw tooLarge(`${end} bytes or list items in a column`);
  return offsets;
}
