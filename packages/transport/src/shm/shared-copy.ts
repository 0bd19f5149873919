/**
 * One copy done by two cores. A receiver (if a thread, inside the gate) posts an invitation in the
 * lender's block. It then takes blocks from the front while the lender takes them from the back,
 * and a counter of claims makes them meet. Neither depends on the other turning up.
 */
import { loadAcquire } from "@rankwise/system/internal";
import { Block } from "./ring-layout.js";

/** A shorter memcpy does not repay the invitation. From 128 KiB, sharing took a tenth off a message's time. */
export const SHARE_MEMCPY_MIN_BYTES = 96 * 1024;

const CopyState = { Free: 0, Posting: 1, Open: 2, Joined: 3, Done: 4, Failed: 5 } as const;

export interface Invitation {
  transfer: number;
  receiver: number;
  /** The receiver's arena that `target` is an offset in, or 0 if it is an address. */
  arena: number;
  target: number;
  /** The bytes before this are copied already. */
  startByte: number;
  blockBytes: number;
}

export class SharedCopies {
  private readonly doubles: Float64Array;

  constructor(private readonly words: Int32Array) {
    this.doubles = new Float64Array(words.buffer);
  }

  /** False if the lender is busy with another receiver. */
  invite(block: number, invitation: Invitation): boolean {
    const { words, doubles } = this;
    if (!this.swapState(block, CopyState.Free, CopyState.Posting)) return false;
    words[block + Block.CopyClaims] = 0;
    words[block + Block.CopyTransfer] = invitation.transfer;
    words[block + Block.CopyReceiver] = invitation.receiver;
    words[block + Block.CopyArena] = invitation.arena;
    doubles[(block + Block.CopyTarget) >> 1] = invitation.target;
    doubles[(block + Block.CopyStart) >> 1] = invitation.startByte;
    doubles[(block + Block.CopyBlockBytes) >> 1] = invitation.blockBytes;
    Atomics.store(words, block + Block.CopyState, CopyState.Open);
    return true;
  }

  /** The lender joins the copy that waits in its block, if there is one, and fills `invitation`. */
  join(block: number, invitation: Invitation): boolean {
    const { words, doubles } = this;
    if (loadAcquire(words, block + Block.CopyState) !== CopyState.Open) return false;
    if (!this.swapState(block, CopyState.Open, CopyState.Joined)) return false;
    invitation.transfer = words[block + Block.CopyTransfer];
    invitation.receiver = words[block + Block.CopyReceiver];
    invitation.arena = words[block + Block.CopyArena];
    invitation.target = doubles[(block + Block.CopyTarget) >> 1];
    invitation.startByte = doubles[(block + Block.CopyStart) >> 1];
    invitation.blockBytes = doubles[(block + Block.CopyBlockBytes) >> 1];
    return true;
  }

  /** Whether either side may copy one more of the `blockCount` blocks. */
  claimBlock(block: number, blockCount: number): boolean {
    return Atomics.add(this.words, block + Block.CopyClaims, 1) < blockCount;
  }

  leave(block: number, copied: boolean): void {
    Atomics.store(this.words, block + Block.CopyState, copied ? CopyState.Done : CopyState.Failed);
  }

  /** The receiver ends the copy: undefined while the lender is at it, else whether its part held. */
  tryEnd(block: number): boolean | undefined {
    const state = Atomics.load(this.words, block + Block.CopyState);
    if (state === CopyState.Joined || !this.swapState(block, state, CopyState.Free)) {
      return undefined;
    }
    return state !== CopyState.Failed;
  }

  /** The lender drops a copy whose receiver has died in it, so that others can invite it again. */
  reclaim(block: number, receiver: number): void {
    const state = Atomics.load(this.words, block + Block.CopyState);
    // While an invitation is being posted, the receiver's field may be that of the one before.
    if (state >= CopyState.Open && this.words[block + Block.CopyReceiver] === receiver)
      this.swapState(block, state, CopyState.Free);
  }

  private swapState(block: number, from: number, to: number): boolean {
    return Atomics.compareExchange(this.words, block + Block.CopyState, from, to) === from;
  }
}
