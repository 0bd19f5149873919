/** A section keeps only private copies, so no call has to wait for a peer to let go of an array. */
import { decodeValue, owned, type Payload } from "@rankwise/messaging/internal";

/** The value of a payload that nobody else will read. */
export function valueIn({ valueType, array }: Payload): unknown {
  return decodeValue(valueType, array);
}

export function privateCopy(payload: Payload): unknown {
  return valueIn(owned(payload));
}
