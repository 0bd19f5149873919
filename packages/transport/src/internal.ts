/** For sibling packages only: nothing here is promised to stay. */

// For messaging: the optional abilities of a transport.
export { type Board, STAMP_BYTES } from "./board.js";
// For the runtime, to give a rank its transport: shared memory, TCP, or both.
export { MixedTransport } from "./mixed-transport.js";
// For the runtime, to find a job's other ranks: control connections that prove the token.
export { launcherTask } from "./mpi/libmpi/launcher.js";
// For @rankwise/mpi, which makes plain MPI calls.
export { addressOf, type Libmpi, loadLibmpi } from "./mpi/libmpi/library.js";
export { blockUntil, pauseAfter } from "./mpi/waiting.js";
export { barGates } from "./shm/gate.js";
export {
  createProcessSegment,
  openProcessSegment,
  type ProcessSegment,
  type ReservedSegment,
  reserveProcessSegment,
  type SegmentAddress,
  whyNoProcessSegments,
} from "./shm/process-segment.js";
export { MAX_RANKS as MAX_RANKS_PER_SEGMENT } from "./shm/ring-layout.js";
export { checkedSegmentBytes, formatSegment } from "./shm/segment.js";
export { ShmTransport } from "./shm/shm-transport.js";
export { dial, formatAddress, parseAddress } from "./tcp/dial.js";
export { acceptHandshake, type Credentials } from "./tcp/handshake.js";
export { Listener } from "./tcp/listener.js";
export { SocketClient } from "./tcp/socket-client.js";
export { readMessage, writeMessage } from "./tcp/socket-messages.js";
export { serveSockets } from "./tcp/socket-server.js";
export { TcpTransport } from "./tcp/tcp-transport.js";
export type { Inlet, Loan, Loans } from "./transport.js";
