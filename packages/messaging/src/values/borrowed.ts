/** `encodeValue` borrows a typed array, which its owner may change or detach while a call waits. */
import { copyCarrier, isArrayType, type Payload } from "./payload.js";

/** Ends the loan, with a copy if one is needed. */
export function owned(payload: Payload): Payload {
  const { valueType, array } = payload;
  return isArrayType(valueType) ? { valueType, array: copyCarrier(valueType, array) } : payload;
}
