/**
 * A blocking receive into a short array, with no probe first, which would double its time. The array
 * must then be safe from a longer message. MPICH stops at its end. Open MPI does so only for a
 * datatype with gaps, which is dear to make, so it is kept for an array that comes back.
 */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS } from "@rankwise/core/internal";
import { filledPart } from "./arguments.js";
import type { Comm } from "./comm.js";
import type { Native } from "./native.js";
import { misfit } from "./transfers.js";
import type { MpiMessage } from "./types.js";

/** Longer messages may go straight from process to process, which gaps would prevent. */
const MAX_BYTES = 2048;
const SLOTS = 61;
const USES_BEFORE_DATATYPE = 4;

class Slot {
  at = 0;
  length = 0;
  type = 0;
  uses = 0;
  datatype = 0;
}

/** A datatype describes only addresses, so it suits whichever array lies there now. */
const slots = Array.from({ length: SLOTS }, () => new Slot());

/** 0 until the array has been used often enough. */
function guardedTypeOf(native: Native, at: number, length: number, type: number): number {
  const slot = slots[((at >>> 3) + length) % SLOTS];
  if (slot.at !== at || slot.length !== length || slot.type !== type) {
    if (slot.datatype !== 0) native.freeType(slot.datatype);
    slot.at = at;
    slot.length = length;
    slot.type = type;
    slot.uses = slot.datatype = 0;
  }
  if (slot.datatype === 0 && ++slot.uses >= USES_BEFORE_DATATYPE) {
    slot.datatype = native.guardedType(at, length, type);
  }
  return slot.datatype;
}

/** Undefined, with nothing received, if this array needs a probe. */
export function receiveShort(
  { native, handle }: Comm,
  from: number,
  wantedTag: number,
  type: number,
  into: TypedArray,
): MpiMessage | undefined {
  const { length } = into;
  const room = length * (1 << ELEMENT_SHIFTS[type]);
  if (room === 0 || room > MAX_BYTES) return undefined;
  const at = native.addressOf(into);
  const { stopsAtEnd } = native;
  const datatype = stopsAtEnd ? native.datatypes[type] : guardedTypeOf(native, at, length, type);
  if (datatype === 0) return undefined;
  const count = stopsAtEnd ? length : 1;
  const code = native.calls.Recv(at, count, datatype, from, wantedTag, handle, native.statusAt);
  if (code !== 0) throw failureOf(native, code, room);
  const { source, tag, byteLength } = native;
  if (byteLength === room) return { data: into, source, tag };
  const fault = misfit({ source, tag, byteLength }, type, into);
  if (fault) throw fault;
  return { data: filledPart(into, byteLength >> ELEMENT_SHIFTS[type]), source, tag };
}

function failureOf(native: Native, code: number, room: number): RankwiseError {
  const { source, tag } = native;
  const error = native.errorOf("Recv", code);
  if (error.code !== "ERR_TRUNCATED") return error;
  const message = `the message from rank ${source} with tag ${tag} is too long`;
  return new RankwiseError(error.code, `${message}: into has room for ${room} bytes`, {
    cause: error,
  });
}
