/** Copies chosen rows of a column's chunks into one compact chunk, buffer by buffer, for any type. */
import { Data, DataType, type Dictionary, type Union, Vector } from "apache-arrow";
import { mergeDictionaries } from "./dictionaries.js";
import {
  countRows,
  gatherBits,
  gatherOffsets,
  isSet,
  MAX_OFFSET,
  type Selection,
  tooLarge,
  validityOf,
} from "./selection.js";

/** Up to here a loop beats making a view. */
const MAX_LOOPED_BYTES = 64;
const VIEW_WORDS = 4;
const MAX_INLINE_BYTES = 12;

type Selections = readonly Selection[];

interface Contents {
  offsets?: Int32Array | BigInt64Array;
  values?: ArrayBufferView;
  typeIds?: Int8Array;
  children?: Data[];
  dictionary?: Vector;
  variadicBuffers?: Uint8Array[];
}

export function gather(type: DataType, selections: Selections): Data {
  const length = countRows(selections);
  if (length > MAX_OFFSET) throw tooLarge(`${length} rows`);
  if (DataType.isNull(type)) return new Data(type, 0, length, length);
  const hasNulls = !DataType.isUnion(type) && selections.some(({ data }) => validityOf(data));
  const validity = hasNulls ? gatherBits(selections, validityOf) : undefined;
  const contents = gatherContents(type, selections);
  const nullCount = validity?.clearCount ?? 0;
  const nullBitmap = nullCount > 0 ? validity?.bitmap : new Uint8Array(0);
  const buffers = [contents.offsets, contents.values, nullBitmap, contents.typeIds];
  const { children, dictionary, variadicBuffers } = contents;
  return new Data(
    type,
    0,
    length,
    nullCount,
    buffers as never,
    children,
    dictionary,
    variadicBuffers,
  );
}

function gatherContents(type: DataType, selections: Selections): Contents {
  if (DataType.isBool(type))
    return { values: gatherBits(selections, (data) => data.values).bitmap };
  if (DataType.isUtf8(type) || DataType.isBinary(type)) return gatherBytes(selections);
  if (DataType.isLargeUtf8(type) || DataType.isLargeBinary(type)) {
    return widened(gatherBytes(selections));
  }
  if (DataType.isUtf8View(type) || DataType.isBinaryView(type)) return gatherViews(selections);
  if (DataType.isList(type) || DataType.isMap(type)) return gatherLists(type, selections);
  if (DataType.isLargeList(type)) return widened(gatherLists(type, selections));
  if (DataType.isFixedSizeList(type)) {
    return { children: gatherChildren(type, selections.map(itemsOfFixedLists)) };
  }
  if (DataType.isStruct(type)) return { children: gatherChildren(type, selections) };
  if (DataType.isUnion(type)) return gatherUnion(type, selections);
  if (DataType.isDictionary(type)) return gatherDictionary(type, selections);
  return { values: gatherFixed(type, selections) };
}

function widened(contents: Contents): Contents {
  return { ...contents, offsets: BigInt64Array.from(contents.offsets as Int32Array, BigInt) };
}

/** Wide elements move as int32s, which makes no bigints and keeps the bits of NaNs. */
function wordsOf(array: Int32Array): Int32Array {
  if (array.BYTES_PER_ELEMENT < 4) return array;
  return new Int32Array(array.buffer, array.byteOffset, array.byteLength / 4);
}

function gatherFixed(type: DataType, selections: Selections): ArrayBufferView {
  const stride = selections[0]?.data.stride ?? 1;
  const values = new type.ArrayType(countRows(selections) * stride);
  const target = wordsOf(values);
  const width = (stride * values.BYTES_PER_ELEMENT) / target.BYTES_PER_ELEMENT;
  let at = 0;
  for (const { data, rows } of selections) {
    const source = wordsOf(data.values);
    for (let i = 0; i < rows.length; i++) {
      const start = rows[i] * width;
      for (let word = 0; word < width; word++) target[at++] = source[start + word];
    }
  }
  return values;
}

function gatherBytes(selections: Selections): Contents {
  const offsets = gatherOffsets(selections);
  const values = new Uint8Array(offsets[offsets.length - 1]);
  let at = 0;
  for (const { data, rows } of selections) {
    const source: Uint8Array = data.values;
    for (let i = 0; i < rows.length; i++, at++) {
      const from = Number(data.valueOffsets[rows[i]]);
      const to = offsets[at];
      const byteLength = offsets[at + 1] - to;
      if (byteLength > MAX_LOOPED_BYTES) values.set(source.subarray(from, from + byteLength), to);
      else for (let byte = 0; byte < byteLength; byte++) values[to + byte] = source[from + byte];
    }
  }
  return { offsets, values };
}

/** A view is a length and 12 bytes, or else a length, a prefix, a buffer's index and an offset. */
function gatherViews(selections: Selections): Contents {
  const views = new Int32Array(VIEW_WORDS * countRows(selections));
  const values = new Uint8Array(views.buffer);
  const pieces: Uint8Array[] = [];
  let byteLength = 0;
  let at = 0;
  for (const { data, rows } of selections) {
    const validity = validityOf(data);
    for (let i = 0; i < rows.length; i++, at += VIEW_WORDS) {
      if (validity !== undefined && !isSet(validity, data.offset + rows[i])) continue;
      values.set(data.values.subarray(rows[i] * data.stride, (rows[i] + 1) * data.stride), 4 * at);
      if (views[at] <= MAX_INLINE_BYTES) continue;
      const start = views[at + 3];
      pieces.push(data.variadicBuffers[views[at + 2]].subarray(start, start + views[at]));
      views[at + 2] = 0;
      views[at + 3] = byteLength;
      byteLength += views[at];
    }
  }
  if (byteLength > MAX_OFFSET) throw tooLarge(`${byteLength} bytes in a column`);
  const bytes = new Uint8Array(byteLength);
  let end = 0;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  return { values, variadicBuffers: [bytes] };
}

/** `selections` name the parents, and rows of their children. */
function gatherChildren(type: DataType, selections: Selections): Data[] {
  return type.children.map((field, index) => gatherChild(field.type, index, selections));
}

function gatherChild(type: DataType, index: number, selections: Selections): Data {
  return gather(
    type,
    selections.map(({ data, rows }) => ({ data: data.children[index], rows })),
  );
}

function gatherLists(type: DataType, selections: Selections): Contents {
  const offsets = gatherOffsets(selections);
  let at = 0;
  const items = selections.map(({ data, rows }) => {
    const itemRows = new Int32Array(offsets[at + rows.length] - offsets[at]);
    for (let i = 0, filled = 0; i < rows.length; i++, at++) {
      const start = Number(data.valueOffsets[rows[i]]);
      const end = start + offsets[at + 1] - offsets[at];
      for (let item = start; item < end; item++) itemRows[filled++] = item;
    }
    return { data, rows: itemRows };
  });
  return { offsets, children: gatherChildren(type, items) };
}

function itemsOfFixedLists({ data, rows }: Selection): Selection {
  const { stride } = data;
  const items = new Int32Array(rows.length * stride);
  for (let i = 0; i < items.length; i++) items[i] = rows[(i / stride) | 0] * stride + (i % stride);
  return { data, rows: items };
}

function gatherUnion(type: Union, selections: Selections): Contents {
  const typeIds = new Int8Array(countRows(selections));
  let at = 0;
  for (const { data, rows } of selections)
    for (const row of rows) typeIds[at++] = data.typeIds[row];
  if (!DataType.isDenseUnion(type)) return { typeIds, children: gatherChildren(type, selections) };
  const counts = type.children.map(() => 0);
  const offsets = Int32Array.from(typeIds, (id) => counts[type.typeIdToChildIndex[id]]++);
  const children = type.children.map((field, index) => {
    const items = selections.map(({ data, rows }) => ({
      data,
      rows: rows
        .filter((row) => data.typeIds[row] === type.typeIds[index])
        .map((row) => Number(data.valueOffsets[row])),
    }));
    return gatherChild(field.type, index, items);
  });
  return { typeIds, offsets, children };
}

function gatherDictionary(type: Dictionary, selections: Selections): Contents {
  const { indices, entries } = mergeDictionaries(type, selections);
  return { values: indices, dictionary: new Vector([gather(type.dictionary, entries)]) };
}
