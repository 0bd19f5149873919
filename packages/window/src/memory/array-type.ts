import { constants } from "node:buffer";
import { checkArrayType } from "@rankwise/allocator/internal";
import { RankwiseError, type TypedArrayConstructor } from "@rankwise/core";
import { checkInteger, elementTypeOf } from "@rankwise/core/internal";

/** Checks the arguments that describe a new array, and gives its element type. */
export function checkNewArray(Type: TypedArrayConstructor, length: number): number {
  checkArrayType(Type);
  checkInteger("length", length, 0, Number.MAX_SAFE_INTEGER);
  if (length > constants.MAX_LENGTH) {
    const reason = `an array holds at most ${constants.MAX_LENGTH} elements here, not ${length}`;
    throw new RankwiseError("ERR_LIMIT", reason);
  }
  return elementTypeOf(new Type(0));
}
