/** Shared-memory rings between the threads of one process. */
import { ShmTransport } from "./shm/shm-transport.js";
import type { Transport } from "./transport.js";

export { createSegment, reportLostRank } from "./shm/segment.js";

/** Joins the threads that share `segment`, as `rank`. Each rank may be taken once. */
export function attachSegment(segment: SharedArrayBuffer, rank: number): Transport {
  return new ShmTransport(segment, rank);
}
