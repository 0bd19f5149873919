/** `encodeValue` borrows a typed array, which its owner may change or detach while a call waits. */
import type { RankwiseError } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import { copyCarrier, isArrayType, type Payload } from "./payload.js";

/** Ends the loan, with a copy if one is needed. */
export function owned(payload: Payload): Payload {
  const { valueType, array } = payload;
  return isArrayType(valueType) ? { valueType, array: copyCarrier(valueType, array) } : payload;
}

export function arrayWasDetached(): RankwiseError {
  return invalidArgument("the array was detached or resized before it had been sent");
}
