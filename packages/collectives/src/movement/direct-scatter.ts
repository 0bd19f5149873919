/** Scatter in one hop: the root sends each rank its part. Costs P - 1 messages. */
import type { Algorithm } from "@rankwise/messaging/internal";
import { resultFrom } from "../results.js";
import type { Movement } from "./movement.js";

export function* directScatter(call: Movement): Algorithm<unknown> {
  const { rank, size, root, parts } = call;
  if (rank !== root) return yield* call.receiveResult(root);
  for (let step = 1; step < size; step++) {
    const to = (root + step) % size;
    call.sendPayload(to, parts.to(to));
  }
  return resultFrom(call, parts.to(root), parts.into);
}
