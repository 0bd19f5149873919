/**
 * Saves and loads a field as one .npy file. Each rank moves only its own tile, a chunk at a time
 * through one buffer, with one system call for each stretch that is contiguous in the file.
 */
import { constants, fstatSync } from "node:fs";
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { bytesOf, elementTypeOf, invalidArgument, newArrayToFill } from "@rankwise/core/internal";
import { type Box, boxRuns, cellCount, stridesOf } from "@rankwise/topology/internal";
import type { FileCall, Report } from "../file/file-call.js";
import {
  checkType,
  cutShort,
  decodeHeader,
  encodeHeader,
  MAX_HEADER_BYTES,
  type NpyHeader,
  tupleOf,
} from "../file/npy-header.js";
import { fileError, isMissing, notShared, onFile } from "../file/paths.js";
import { readAt, SharedFile } from "../file/shared-file.js";
import { Patch } from "./patch.js";
import type { Tiling } from "./whole.js";

/** Linux caches a longer write in larger pages, which costs less. */
const CHUNK_BYTES = 2 * 1024 * 1024;
/** From here, listing a run for the kernel to gather costs less than packing it. */
const LONG_RUN_BYTES = 2048;
const SWAPS = { 2: "swap16", 4: "swap32", 8: "swap64" } as const;

/** A part of the tile, as bytes in the file's order. */
interface Chunk {
  readonly patch: Patch;
  readonly buffer: TypedArray;
  readonly stretchCount: number;
  /** Calls `move` on each stretch of the buffer, with its position among the file's elements. */
  eachStretch(move: (bytes: Uint8Array, byteOffset: number) => void): void;
}

/** Cuts an array of this shape into boxes of at most `maxCells`, in row-major order. */
function* boxesOf(shape: readonly number[], maxCells: number): Generator<Box> {
  if (shape.includes(0)) return;
  const [length, ...inner] = shape;
  const step = Math.floor(maxCells / cellCount(inner));
  for (let start = 0; start < length; start += Math.max(step, 1)) {
    const thickness = Math.min(Math.max(step, 1), length - start);
    const parts =
      step > 0 ? [{ offset: inner.map(() => 0), shape: inner }] : boxesOf(inner, maxCells);
    for (const part of parts) {
      yield { offset: [start, ...part.offset], shape: [thickness, ...part.shape] };
    }
  }
}

function* chunksOf({ layout, data }: Tiling, isFortranOrder: boolean): Generator<Chunk> {
  // Components are one more axis here, and Fortran order is C order with the axes reversed.
  const axes = (list: readonly number[], last: number) =>
    isFortranOrder ? [last, ...list.toReversed()] : [...list, last];
  const { components } = layout;
  const shape = axes(layout.shape, components);
  const strides = axes(layout.strides, 1);
  const fileStrides = stridesOf(axes(layout.tiles.shape, components));
  const size = data.BYTES_PER_ELEMENT;
  const maxCells = Math.min(CHUNK_BYTES / size, cellCount(shape));
  const scratch = newArrayToFill(elementTypeOf(data), maxCells);
  for (const box of boxesOf(shape, maxCells)) {
    const from = (corner: readonly number[]): Box => ({
      offset: axes(corner, 0).map((index, d) => index + box.offset[d]),
      shape: box.shape,
    });
    const patch = new Patch(data, strides, from(layout.halos));
    const buffer = patch.view ?? scratch.subarray(0, patch.length);
    const { starts, runLength } = boxRuns(from(layout.offset), fileStrides);
    const runBytes = runLength * size;
    yield {
      patch,
      buffer,
      stretchCount: starts.length,
      eachStretch(move) {
        for (let run = 0; run < starts.length; run++) {
          move(bytesOf(buffer, run * runBytes, runBytes), starts[run] * size);
        }
      },
    };
  }
}

/** `shape` is that of the array in the file. */
export async function saveField(
  file: FileCall,
  tiling: Tiling,
  shape: readonly number[],
): Promise<void> {
  const { data } = tiling;
  const header = encodeHeader(elementTypeOf(data), shape);
  const byteLength = header.length + cellCount(shape) * data.BYTES_PER_ELEMENT;
  const shared = await SharedFile.create(file, byteLength);
  if (file.context.rank === 0) shared.write(header, 0);
  for (const { patch, buffer, stretchCount, eachStretch } of chunksOf(tiling, false)) {
    await file.pause();
    if (stretchCount === 1 && patch.runLength * data.BYTES_PER_ELEMENT >= LONG_RUN_BYTES) {
      eachStretch((_, byteOffset) => shared.writeAll(patch.runs(), header.length + byteOffset));
      continue;
    }
    if (patch.view === undefined) patch.pack(buffer);
    eachStretch((bytes, byteOffset) => shared.write(bytes, header.length + byteOffset));
  }
  await shared.commit();
}

/** Throws unless all ranks have opened what seems to be one file. */
function checkSameFile(path: string, reports: readonly Report[]): void {
  const seen = reports.map((report) =>
    report.isMissing ? "none" : `${report.byteLength ?? 0} ${report.modifiedMs ?? 0}`,
  );
  const odd = [...seen.keys()].filter((rank) => seen[rank] !== seen[0]);
  if (odd.length > 0) throw notShared(path, odd, 0);
}

/** A round. No rank gets past it unless all have the file open. */
async function openOnAll(file: FileCall): Promise<{ descriptor: number; byteLength: number }> {
  const { path } = file;
  let descriptor = -1;
  let absence: unknown;
  const report = onFile("read", path, (): Report => {
    try {
      // Opening a pipe would otherwise wait for a writer.
      descriptor = file.open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    } catch (error) {
      if (!isMissing(error)) throw error;
      absence = error;
      return { isMissing: true };
    }
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw invalidArgument(`cannot load ${path}: it is not a regular file`);
    return { byteLength: stats.size, modifiedMs: stats.mtimeMs };
  });
  await file.round(report, (reports) => {
    checkSameFile(path, reports);
    if (absence !== undefined) throw fileError("read", path, absence);
    return {};
  });
  return { descriptor, byteLength: report.byteLength as number };
}

function checkShape(path: string, header: NpyHeader, { layout }: Tiling, shape: readonly number[]) {
  // A single component may have an axis of its own, or not.
  const cells = layout.tiles.shape;
  const fitting = layout.components === 1 ? [cells, [...cells, 1]] : [shape];
  if (fitting.some((lengths) => lengths.join() === header.shape.join())) return;
  throw new RankwiseError(
    "ERR_MISMATCH",
    `cannot load ${path}: its array has shape ${tupleOf(header.shape)}, and the field ${tupleOf(shape)}`,
  );
}

/** No cell changes unless the header and the file's length are right. */
export async function loadField(
  file: FileCall,
  tiling: Tiling,
  shape: readonly number[],
): Promise<void> {
  const { path } = file;
  const size = tiling.data.BYTES_PER_ELEMENT;
  // One rank may write the file just before it makes this call, so none looks until all are here.
  await file.meet();
  const { descriptor, byteLength } = await openOnAll(file);
  const read = (bytes: Uint8Array, position: number): number => {
    file.checkRunning();
    return onFile("read", path, () => readAt(descriptor, bytes, position));
  };
  const start = Buffer.alloc(Math.min(byteLength, MAX_HEADER_BYTES));
  const header = decodeHeader(path, start.subarray(0, read(start, 0)));
  checkType(path, header, elementTypeOf(tiling.data));
  checkShape(path, header, tiling, shape);
  const neededBytes = header.byteLength + cellCount(shape) * size;
  const needer = `its array, which ends at ${neededBytes}`;
  if (byteLength < neededBytes) throw cutShort(path, byteLength, needer);

  for (const { patch, buffer, eachStretch } of chunksOf(tiling, header.isFortranOrder)) {
    await file.pause();
    eachStretch((bytes, byteOffset) => {
      if (read(bytes, header.byteLength + byteOffset) === bytes.length) return;
      throw cutShort(path, fstatSync(descriptor).size, needer);
    });
    if (header.isSwapped && size > 1) {
      Buffer.from(buffer.buffer, buffer.byteOffset, buffer.byteLength)[SWAPS[size as 2 | 4 | 8]]();
    }
    if (patch.view === undefined) patch.unpack(buffer);
  }
  await file.round({}, () => ({}));
}
