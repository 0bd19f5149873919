/**
 * What passes between a rank's thread and its socket thread. Each listener has a message port and
 * a few shared words, through which the socket thread reaches a rank whose event loop stands still.
 */
import type { MessagePort } from "node:worker_threads";
import type { PackedError } from "@rankwise/core/internal";
import type { Credentials } from "./handshake.js";

export const Word = {
  /** How many events have been posted, so that a poll need not ask the port. */
  Events: 0,
  /** A `Waiting`. The socket thread sets it back to `No` as it wakes the rank. */
  Waiting: 1,
  /** Becomes 1 once the port no longer listens. */
  Deaf: 2,
} as const;
export const SHARED_BYTES = 12;

/** How the rank waits, which says how to wake it: by an event, a notify, or a byte on its bell. */
export const Waiting = { No: 0, InEventLoop: 1, InAtomicsWait: 2, InPoll: 3 } as const;

/** The one message on the socket thread's own port. */
export interface ListenRequest {
  host: string;
  port: MessagePort;
  words: Int32Array;
}

export interface JobSettings {
  credentials: Credentials;
  addresses: readonly string[];
  timeoutMs: number;
}

export type SocketCommand =
  /** `bell` is a local socket that a rank with FFI polls, or else -1. The socket thread owns it. */
  | { type: "join"; settings: JobSettings; bell: number }
  | { type: "connect"; peer: number }
  /** Gives up the dial, or the socket thread's hold on the connection. */
  | { type: "drop"; peer: number }
  | { type: "stop listening" }
  | { type: "close" }
  /** The peer whose relay can go on. It is sent often, so it is a bare number. */
  | number;

export type SocketEvent =
  | { type: "listening"; address: string }
  | { type: "cannot listen"; error: PackedError }
  /** The descriptor stays open, and untouched, until it is dropped. `early` was read from it. */
  | { type: "descriptor"; peer: number; fd: number; early: Uint8Array }
  /** A relay's rings. Unless `fd` is -1, the rank may use that too, until it drops the peer. */
  | { type: "rings"; peer: number; input: SharedArrayBuffer; output: SharedArrayBuffer; fd: number }
  | { type: "failed"; peer: number; error: PackedError }
  | { type: "refused"; error: PackedError }
  | { type: "wake" };
