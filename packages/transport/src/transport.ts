/** The one interface of every transport: ordered frames, back-pressure, and loss of a peer. */
import type { RankwiseError, TypedArray } from "@rankwise/core";
import type { ProgressEngine } from "@rankwise/progress/internal";
import type { ArenaHandle, Offer } from "@rankwise/protocol/internal";
import type { Boards } from "./board.js";
import type { Region } from "./region.js";

/** One rank's end of a network that joins `size` ranks. */
export interface Transport {
  readonly rank: number;
  readonly size: number;
  /** The engine that polls this transport, and that it wakes. */
  readonly engine: ProgressEngine;
  /** Ranks with the same number share a host. */
  hostOf(rank: number): number;
  /** The way to a rank, this one included. The same object each time. */
  link(to: number): Link;
  /** @internal The frames from a rank, where a look at them alone costs less than a poll. */
  inlet?(from: number): Inlet | undefined;
  /** @internal Peers are to read this rank's arrays, which is quickest while it lingers. */
  readonly isLending?: boolean;
  /** @internal Present where ranks share memory. `linger` and `park` see to open boards too. */
  readonly boards?: Boards;
  /** @internal It has no boards, but the ranks of a host may still map each other's pages. */
  readonly maySharePages?: boolean;
  /** @internal Present where peers read this rank's arrays by address. */
  readonly lending?: Lending;
  /** Hands arrived frames to `receiver`, in each sender's order. Says whether anything happened. */
  poll(receiver: FrameReceiver): boolean;
  /** Watches for a frame for a few microseconds, or with `yielding` gives the core away once. */
  linger(yielding: boolean): void;
  /**
   * Arranges for the engine to be woken by a frame, a loss, or room on a link that refused a
   * frame. Returns false if one of those is there already. It never keeps the thread alive.
   */
  park(): boolean;
  unpark(): void;
  /**
   * After `park`, blocks the thread until there may be something to poll, or for `timeoutMs`. A
   * blocked rank's event loop stands still, so `poll`, `linger` and this must move everything
   * between them. Without this method, a blocked rank polls between naps.
   */
  sleep?(timeoutMs: number): void;
  /**
   * @internal The job goes on without a rank that has died. From now on, no array or callback of a
   * transfer with it is touched.
   */
  cutOff?(rank: number, error: RankwiseError): void;
  /** Leaves in good order: committed frames still arrive, and peers see no loss. */
  close(): Promise<void>;
  /** Leaves at once. Peers see the loss of this rank. */
  abort(): void;
}

/** Frames to one rank. They are written in place: reserve, fill `region`, commit. */
export interface Link {
  /** At least 1024. */
  readonly maxFrameBytes: number;
  /** Payloads past this are better sent by rendezvous. It leaves room for any header. */
  readonly eagerBytes: number;
  /** Where the frame that was last reserved lies. */
  readonly region: Region;
  /** Returns the frame's offset in `region`, a multiple of 8, or -1 while the link is full. */
  reserve(byteLength: number): number;
  /** Sends the frame that was last reserved. */
  commit(): void;
  /** @internal Present where the two ranks share memory. */
  readonly loans?: Loans;
  /** Present, on both ends, where arrays can move without passing through frames. */
  readonly bulk?: BulkLane;
}

/** One rank's frames. Those that are not taken here come in a poll. */
export interface Inlet {
  readonly region: Region;
  /** Where the frame that was last found lies in `region`. */
  readonly at: number;
  /** The length of the next frame, or -1 if none is there. */
  peek(): number;
  /** Drops the frame that was last found. */
  consume(): void;
}

/** Takes what a transport's `poll` finds. */
export interface FrameReceiver {
  /**
   * The bytes start at a multiple of 8, and last only for this call. Returning false asks the
   * transport to leave further frames for the next poll.
   */
  onFrame(from: number, region: Region, at: number, byteLength: number): boolean;
  /** Called once for a rank, after the last of its frames. */
  onPeerLost(rank: number, error: RankwiseError): void;
}

/** An array that its owner lets one peer read. */
export interface Loan {
  readonly offer: Offer;
  readonly arena: ArenaHandle | undefined;
}

/** A peer cannot see that a lent or exposed array has been detached, so its owner has to look. */
export interface Lending {
  /** Called when there is one more array to check. */
  onLent: (() => void) | undefined;
  /**
   * Checks the next few arrays. One that is detached or resized is spoiled: every later read of it
   * fails. Says whether any array is still lent.
   */
  checkLoans(): boolean;
}

/** Moves an array with one copy. The receiver's claim and the lender's revoking race; one wins. */
export interface Loans {
  lend(to: number, transfer: number, array: TypedArray): Loan;
  /** True if the peer has not claimed the loan, and now never will. */
  revoke(loan: Loan): boolean;
  /** The loan was revoked, or the peer has finished with it. */
  end(loan: Loan): void;
  /** True unless the lender revoked the loan. */
  claim(from: number, offer: Offer): boolean;
  /** Copies a claimed array to the start of `into`. False if it must be sent instead. */
  pull(from: number, offer: Offer, arena: ArenaHandle | undefined, into: TypedArray): boolean;
}

/**
 * Moves an array that the receiver has asked for. Callbacks run only inside `poll`. After the
 * peer's loss is reported, neither the arrays nor the callbacks are touched again. Both
 * callbacks get true if the sender's array was detached or shrunk before all of it had left.
 */
export interface BulkLane {
  /** Says where a transfer lands, before it is asked for. `into` has exactly its length. */
  expect(transfer: number, into: TypedArray, onFilled: (isSpoiled?: boolean) => void): void;
  /** The expected transfer will not come. */
  forget(transfer: number): void;
  send(transfer: number, array: TypedArray, onSent: (isSpoiled?: boolean) => void): void;
}
