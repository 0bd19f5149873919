/**
 * Barrier by dissemination: in step k, each rank signals the one 2^k above it, round the ring.
 * Costs ceil(log2 P) hops, and P ceil(log2 P) empty messages.
 */
import { type Algorithm, NO_PAYLOAD, type Steps } from "@rankwise/messaging/internal";

export function* disseminate(steps: Steps<unknown>): Algorithm<void> {
  const { rank, size } = steps;
  for (let distance = 1; distance < size; distance *= 2) {
    steps.sendPayload((rank + distance) % size, NO_PAYLOAD);
    yield steps.receive((rank - distance + size) % size);
  }
}
