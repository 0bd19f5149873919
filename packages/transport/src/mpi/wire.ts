/**
 * What ranks send each other through libmpi. One communicator carries frames and signals, in order.
 * A frame's tag is its length, and a signal's is a `Signal`. A second one carries bulk arrays.
 */
import type { Libmpi } from "./libmpi/library.js";

/**
 * Within the eager limits of Open MPI and MPICH. A longer frame could need its sender's help to
 * arrive, and would hold up the one posted receive while that sender computes.
 */
export const MAX_FRAME_BYTES = 4000;
/** Libmpi buffers unread messages without limit, so a link has only this many frames unread. */
export const FRAMES_PER_LINK = 64;
export const FRAMES_PER_CREDIT = 16;

export const Signal = {
  /** Another FRAMES_PER_CREDIT frames have been read. */
  Credit: 4001,
  /** An array follows on the bulk communicator. Two float64 values: its transfer and byte length. */
  Announce: 4002,
  /** The sender has closed, or aborted. */
  Closed: 4003,
  Aborted: 4004,
  /** The answer to either: all that came before it has been received. */
  LeaveAck: 4005,
} as const;

/** What the links of one transport share. */
export interface Wire {
  readonly mpi: Libmpi;
  readonly frameComm: number;
  readonly bulkComm: number;
  /** Counts are ints, so a longer array goes as several messages. */
  readonly windowBytes: number;
  /** Sends with no request to wait for. The bytes must stay until the peer has answered. */
  post(to: number, tag: number, at: number, byteLength: number): void;
  /** Something was sent to a rank that may be asleep. */
  wake(to: number): void;
}
