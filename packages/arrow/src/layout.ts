/** Takes a chunk apart into its buffers and a small description, and puts it together again. */
import type { TypedArray } from "@rankwise/core";
import { Data, type DataType, type Dictionary, Vector } from "apache-arrow";

/** Buffers are named by their place in the list that travels beside the layout. */
export interface Layout {
  length: number;
  nullCount: number;
  buffers: (number | undefined)[];
  variadicBuffers: number[];
  children: Layout[];
  dictionary: Layout | undefined;
}

/** `data` comes from `gather`, so it is no slice, and its dictionary is one chunk. */
export function takeApart(data: Data, arrays: TypedArray[]): Layout {
  const list = (array: TypedArray): number => arrays.push(array) - 1;
  const buffers = [data.valueOffsets, data.values, data.nullBitmap, data.typeIds];
  return {
    length: data.length,
    nullCount: data.nullCount,
    buffers: buffers.map((array) => (array ? list(array) : undefined)),
    variadicBuffers: data.variadicBuffers.map(list),
    children: data.children.map((child) => takeApart(child, arrays)),
    dictionary: data.dictionary && takeApart(data.dictionary.data[0], arrays),
  };
}

export function putTogether(type: DataType, layout: Layout, arrays: TypedArray[]): Data {
  const { length, nullCount, buffers, variadicBuffers, children, dictionary } = layout;
  return new Data(
    type,
    0,
    length,
    nullCount,
    buffers.map((index) => (index === undefined ? undefined : arrays[index])) as never,
    children.map((child, index) => putTogether(type.children[index].type, child, arrays)),
    dictionary && new Vector([putTogether((type as Dictionary).dictionary, dictionary, arrays)]),
    variadicBuffers.map((index) => arrays[index] as Uint8Array),
  );
}
