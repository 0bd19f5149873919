/** For sibling packages only: nothing here is promised to stay. */
export { barGates } from "./shm/gate.js";
export { MAX_RANKS as MAX_RANKS_PER_SEGMENT } from "./shm/ring-layout.js";
export { type ShmOptions, ShmTransport } from "./shm/shm-transport.js";
export type { BulkLane, Loan, Loans } from "./transport.js";
