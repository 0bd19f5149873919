/** A section keeps only private copies, so no call has to wait for a peer to let go of an array. */
import { copyCarrier, decodeValue, isArrayType, type Payload } from "@rankwise/messaging/internal";

/** `encodeValue` borrows a typed array; this ends the loan. */
export function owned(payload: Payload): Payload {
  const { valueType, array } = payload;
  return isArrayType(valueType) ? { valueType, array: copyCarrier(valueType, array) } : payload;
}

/** The value of a payload that nobody else will read. */
export function valueIn({ valueType, array }: Payload): unknown {
  return decodeValue(valueType, array);
}

export function privateCopy(payload: Payload): unknown {
  return valueIn(owned(payload));
}
