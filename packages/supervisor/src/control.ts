/** What the supervisor and a rank say to each other, beside the ranks' own traffic. */

import type { PackedError } from "@rankwise/core/internal";
import type { ObjectFailure, Unread, WaitReport } from "@rankwise/messaging/internal";
import type { Decision, Loss, Revocation, Vote, Withdrawal } from "./agreement-messages.js";

/** The same on every rank of a job. */
export interface RankSettings {
  /** The ranks work this out as they start: see `Endpoint.sharesCores`. */
  readonly sharesCores?: boolean;
  bufferBytes?: number;
  /** Records where each waiting call was made. */
  debug?: boolean;
  /** Sends `trace` reports. */
  traces?: boolean;
  /** How long a job may go on once it has been asked to stop. */
  graceMs?: number;
}

export type Order =
  | Loss
  | Revocation
  | Decision
  /** Imports a module. `path` is its name in messages. */
  | { type: "load"; url: string; path: string }
  /** Calls an export with a Communicator and the serialized list `args`. */
  | { type: "call"; name: string; args: Uint8Array; wantsResult: boolean; inGroup?: boolean }
  /** Asks for a status: with `whenDry`, only once nothing but a frame could wake the rank. */
  | { type: "probe"; round: number; whenDry: boolean; detailed: boolean }
  /** Rejects every pending and later call with the error. */
  | { type: "interrupt"; error: PackedError }
  /** Sets `comm.stopping`, and aborts `comm.signal` with the error. Calls go on working. */
  | { type: "stop"; error: PackedError }
  /** For a group's concurrent calls: see group.proto. */
  | { type: "groupOrders"; bytes: Uint8Array }
  /** Gives the rank a sound Communicator again. */
  | { type: "restart" }
  /** The job is over: close the transport and exit. */
  | { type: "finish" };

/** How a rank failed. Only after `threw` can it be called again. */
export type FailureMode = "threw" | "loading" | "uncaught" | "aborted" | "exited";

export type Report =
  | Vote
  | Withdrawal
  /** Answers `load` and `restart`. */
  | { type: "ready" }
  | Returned
  | { type: "groupReport"; bytes: Uint8Array }
  | { type: "failed"; mishap: FailureMode; error: PackedError }
  /** A `TraceBatch` as JSON. */
  | { type: "trace"; batch: Uint8Array }
  | { type: "status"; round: number; status: Status }
  /** The rank's process got a signal that asks the job to stop. A second SIGINT `isUrgent`. */
  | { type: "signalled"; signal: string; isUrgent: boolean }
  /** The rank's `process.exitCode`, whenever that has changed once the job is over. */
  | { type: "exitCode"; code: number };

/** An export has returned. */
export interface Returned {
  type: "returned";
  value?: Uint8Array;
  /** The calls that it left waiting. */
  pending: WaitReport[];
  /** The world's is the first. */
  tallies: Tally[];
  /** How many more requests are incomplete than before it. */
  newRequests?: number;
  /** The messages that the rank has ever sent, less those that it has taken. */
  messageSurplus?: number;
}

/** How a communicator stands when an export returns. */
export interface Tally {
  communicator: string;
  /** How many collective calls this rank has made on it, or -1 if it has failed or is closed. */
  calls: number;
  /** Channels, windows or the like are open on it. */
  hasPorts?: boolean;
}

export interface Status {
  framesSent: number;
  framesReceived: number;
  /** How many calls wait. */
  waiting: number;
  /** How many more requests are incomplete than before the running export. */
  newRequests?: number;
  /** The supervisor made this up, for a rank that the job has outlived. */
  isLost?: true;
  /** Only for a detailed probe. */
  details?: Details;
}

export interface Details {
  waits: WaitReport[];
  incompleteRequests: number;
  /** The export has returned, and only its requests keep the rank from saying so. */
  awaitsRequests: boolean;
  /** Blocking calls hold up the event loop. */
  isBlocked: boolean;
  /** For a dry rank whose calls have a `signal`: whether anything is left that could fire one. */
  signals?: "live" | "dead";
  /** The ranks that this one has lost its link to. */
  lostPeers: number[];
  /** The first few messages that no receive has taken, and how many there are. */
  unread: Unread[];
  unreadCount: number;
  /** Collective calls that a peer has made and this rank has not. */
  unmatched: { communicator: string; sequence: number; peer: number; call: string }[];
  /** Failures of channels, broadcasters and sections, and whether a call here reported each. */
  portFailures: (Omit<ObjectFailure, "error"> & { error: PackedError })[];
  /** The first error of a request's callback that no call has reported. */
  requestFailure?: PackedError;
  /** Communicators that a mismatch has failed, and whether a call here was rejected with it. */
  mismatches: { communicator: string; message: string; seen: boolean }[];
}

/** A rank's end of its control link. */
export interface ControlPort {
  postMessage(report: Report): void;
  on(event: "message", listener: (order: Order) => void): unknown;
  /** Gives the listener the orders that have come, at once. A blocked rank has no event loop for it. */
  deliverPending?(): void;
  ref(): void;
  unref(): void;
}
