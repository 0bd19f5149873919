/** What a rank says of its waits and its unread messages, when a job is stuck or ends. */

/** An error made in the user's call, for its stack. */
export type CallSite = Error | undefined;

/** How many waits of each kind a communicator reports. */
export const MAX_REPORTS = 16;

export interface WaitReport {
  /** The communicator's name, which is the same on all its ranks. */
  communicator: string;
  /** As the user wrote it, more or less: `recv({ from: 1, tag: 0 })`. */
  call: string;
  /** The ranks, in the job, that could end the wait. */
  waitsFor: number[];
  /** For a collective: which of the communicator's collective calls it is, from 0. */
  sequence?: number;
  /** For a collective that waits for the user's code on this rank: which, as in "your rows". */
  awaitedCode?: string;
  /** For a send, and for a call that waits for a message. */
  pointToPoint?: "send" | "receive";
  /** For `shrink` and `agree`, which go on when their communicator fails. */
  outlivesFailure?: true;
  /** The stack of the call, if call sites are recorded. */
  stack?: string;
}

export interface Unread {
  communicator: string;
  source: number;
  /** Or the edge. */
  tag: number;
  isEdge: boolean;
}

/** A collective call that a peer has made, and this rank has not. */
export interface Unmatched {
  sequence: number;
  /** The peer's rank in the job. */
  peer: number;
  call: string;
}
