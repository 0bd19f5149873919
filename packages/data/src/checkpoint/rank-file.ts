/** Writes and reads one rank's file of a checkpoint: a header, the state, and the state's checksum. */
import { Buffer } from "node:buffer";
import { fstatSync, fsyncSync } from "node:fs";
import { basename } from "node:path";
import { type FileCall, readAt, writeAt } from "@rankwise/collectives/internal";
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import { isPossibleValue, newCarrier, type Payload } from "@rankwise/messaging/internal";
import { idOf, rankFileIn } from "./folders.js";
import {
  CHECKSUM_BYTES,
  decodeHeader,
  encodeHeader,
  FORMAT_VERSION,
  HEADER_BYTES,
  newChecksum,
} from "./header.js";

/** A chunk is still in the cache when it is hashed, and the event loop gets turns between chunks. */
const CHUNK_BYTES = 2 ** 20;

function chunkOf({ buffer, byteOffset, byteLength }: TypedArray, at: number): Uint8Array {
  return new Uint8Array(buffer, byteOffset + at, Math.min(CHUNK_BYTES, byteLength - at));
}

/** Returns once the file is on the disk. `byteLength` is what the state had when the call began. */
export async function writeRankFile(
  file: FileCall,
  folder: string,
  { valueType, array }: Payload,
  byteLength: number,
): Promise<void> {
  const { rank, size } = file.context;
  const descriptor = file.open(rankFileIn(folder, rank), "wx");
  writeAt(descriptor, encodeHeader({ rank, size, valueType, byteLength, id: idOf(folder) }), 0);
  const checksum = newChecksum();
  for (let at = 0; at < byteLength; at += CHUNK_BYTES) {
    if (array.byteLength !== byteLength) {
      throw invalidArgument("the state was detached or resized before the call had settled");
    }
    const chunk = chunkOf(array, at);
    checksum.update(chunk);
    writeAt(descriptor, chunk, HEADER_BYTES + at);
    await file.pause();
  }
  writeAt(descriptor, checksum.digest(), HEADER_BYTES + byteLength);
  fsyncSync(descriptor);
  file.close(descriptor);
}

function readBytes(descriptor: number, length: number, position: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readAt(descriptor, bytes, position));
}

/**
 * Gives the state, or says how the file is damaged. It throws where the checkpoint may be sound but
 * is not for this job, since going back to an older one would then lose work.
 */
export async function readRankFile(file: FileCall, folder: string): Promise<Payload | string> {
  const { rank, size } = file.context;
  const descriptor = file.open(rankFileIn(folder, rank), "r");
  try {
    const header = decodeHeader(readBytes(descriptor, HEADER_BYTES, 0));
    if ("damage" in header) return header.damage;
    if ("newerVersion" in header) {
      throw new RankwiseError(
        "ERR_PROTOCOL",
        `${folder} has the newer format version ${header.newerVersion}, and this Rankwise reads ` +
          `version ${FORMAT_VERSION}: upgrade it`,
      );
    }
    if (header.id !== idOf(folder)) return `belongs to another checkpoint than ${basename(folder)}`;
    if (header.rank !== rank) return `holds the state of rank ${header.rank}`;
    if (header.size !== size) {
      throw new RankwiseError(
        "ERR_MISMATCH",
        `${folder} was written by ${header.size} ${header.size === 1 ? "rank" : "ranks"}, and ` +
          `cannot be restored on ${size}: run on ${header.size}, or use another directory`,
      );
    }
    return await readState(file, descriptor, header.valueType, header.byteLength);
  } finally {
    file.close(descriptor);
  }
}

async function readState(
  file: FileCall,
  descriptor: number,
  valueType: number,
  byteLength: number,
): Promise<Payload | string> {
  const [actual, due] = [fstatSync(descriptor).size, HEADER_BYTES + byteLength + CHECKSUM_BYTES];
  if (actual !== due) {
    return `is ${actual < due ? "cut short" : "too long"}, with ${actual} bytes in place of ${due}`;
  }
  if (!isPossibleValue(valueType, byteLength)) return "holds no known kind of value";
  const array = newCarrier(valueType, byteLength);
  const checksum = newChecksum();
  for (let at = 0; at < byteLength; at += CHUNK_BYTES) {
    const chunk = chunkOf(array, at);
    readAt(descriptor, chunk, HEADER_BYTES + at);
    checksum.update(chunk);
    await file.pause();
  }
  const stored = readBytes(descriptor, CHECKSUM_BYTES, HEADER_BYTES + byteLength);
  return checksum.digest().equals(stored) ? { valueType, array } : "fails its checksum";
}
