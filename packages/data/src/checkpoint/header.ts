/**
 * The start of each rank's file, in format version 1. Numbers are little-endian. The state follows,
 * and then its SHA-256. Later versions must keep the magic and the version where they are.
 *
 *    0  8 bytes   "RWCHKPT\n"          20  uint32    the state's ValueType
 *    8  uint32    format version       24  uint64    the state's length in bytes
 *   12  uint32    rank                 32  8 bytes   the checkpoint's id, as in its folder's name
 *   16  uint32    number of ranks      40  32 bytes  SHA-256 of the 40 bytes before
 */
import { Buffer } from "node:buffer";
import { createHash, type Hash } from "node:crypto";

export const FORMAT_VERSION = 1;
export const HEADER_BYTES = 72;
export const CHECKSUM_BYTES = 32;

const MAGIC = "RWCHKPT\n";
/** No later format will pass this, so a higher number is damage. */
const MAX_VERSION = 0xffff;
const At = { Version: 8, Rank: 12, Size: 16, ValueType: 20, Length: 24, Id: 32, Checksum: 40 };

export interface Header {
  readonly rank: number;
  readonly size: number;
  readonly valueType: number;
  readonly byteLength: number;
  /** 16 hexadecimal digits. */
  readonly id: string;
}

export const newChecksum = (): Hash => createHash("sha256");

/** As version 1 would have it, whatever the header says its version is. */
function checksumOf(header: Buffer): Buffer {
  const fields = Buffer.from(header.subarray(0, At.Checksum));
  fields.writeUInt32LE(FORMAT_VERSION, At.Version);
  return newChecksum().update(fields).digest();
}

export function encodeHeader({ rank, size, valueType, byteLength, id }: Header): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write(MAGIC, "latin1");
  header.writeUInt32LE(FORMAT_VERSION, At.Version);
  header.writeUInt32LE(rank, At.Rank);
  header.writeUInt32LE(size, At.Size);
  header.writeUInt32LE(valueType, At.ValueType);
  header.writeBigUInt64LE(BigInt(byteLength), At.Length);
  header.write(id, At.Id, "hex");
  checksumOf(header).copy(header, At.Checksum);
  return header;
}

/** The id in the start of a file, sound or not, or `undefined` if it is no checkpoint's file. */
export function claimedId(bytes: Buffer): string | undefined {
  const hasMagic = bytes.toString("latin1", 0, At.Version) === MAGIC;
  return hasMagic ? bytes.toString("hex", At.Id, At.Checksum) : undefined;
}

/** `bytes` is the start of a file, up to `HEADER_BYTES`. `damage` follows the file's name. */
export function decodeHeader(
  bytes: Buffer,
): Header | { readonly damage: string } | { readonly newerVersion: number } {
  if (bytes.length < At.Rank) return { damage: "is cut short" };
  if (bytes.toString("latin1", 0, At.Version) !== MAGIC) {
    return { damage: "does not start as a checkpoint does" };
  }
  const version = bytes.readUInt32LE(At.Version);
  const isSound = checksumOf(bytes).equals(bytes.subarray(At.Checksum));
  if (isSound && version !== FORMAT_VERSION) {
    return { damage: `was written as format version 1, and now claims version ${version}` };
  }
  if (version > FORMAT_VERSION && version <= MAX_VERSION) return { newerVersion: version };
  if (bytes.length < HEADER_BYTES) return { damage: "is cut short" };
  if (!isSound) return { damage: "has a header that fails its checksum" };
  return {
    rank: bytes.readUInt32LE(At.Rank),
    size: bytes.readUInt32LE(At.Size),
    valueType: bytes.readUInt32LE(At.ValueType),
    byteLength: Number(bytes.readBigUInt64LE(At.Length)),
    id: bytes.toString("hex", At.Id, At.Checksum),
  };
}
