/** The receiving side of single-copy transfers: it pulls a lent array by the quickest safe way. */
import type { TypedArray } from "@rankwise/core";
import type { ArenaHandle, Offer } from "@rankwise/protocol/internal";
import {
  copyBytes,
  noteLongCopy,
  type RawMemory,
  rawMemory,
  yieldCore,
} from "@rankwise/system/internal";
import { enterGate, leaveGate } from "./gate.js";
import { type Lender, spoiledOf, ticketOf } from "./lender.js";
import type { PeerMemory } from "./peer-memory.js";
import { Block, blockOf, RankState } from "./ring-layout.js";
import { type Invitation, SHARE_MEMCPY_MIN_BYTES, type SharedCopies } from "./shared-copy.js";

/** Below this, inviting the lender to a copy by the kernel costs more than its help saves. */
const SHARE_MIN_BYTES = 32 * 1024;
const MAX_BLOCK_BYTES = 256 * 1024;
/** Waking a lender takes about as long as copying this much. */
const WAKE_MIN_BYTES = 2 * 1024 * 1024;
const SPINS_BEFORE_YIELD = 2000;

export class Borrower {
  // The pull under way. Fields, so that the steps below pass no boxed addresses around.
  private from = 0;
  private block = 0;
  private source = 0.5;
  private target = 0.5;
  private byteLength = 0;
  /** Whether `source` lies in an arena, which is mapped here and outlives its owner. */
  private inArena = false;
  private readonly invitation: Invitation;

  constructor(
    private readonly words: Int32Array,
    private readonly rank: number,
    private readonly peers: PeerMemory,
    private readonly copies: SharedCopies,
    private readonly lender: Lender,
    private readonly crowded: boolean,
    private readonly wake: (rank: number) => void,
  ) {
    this.invitation = {
      transfer: 0,
      receiver: rank,
      arena: 0,
      target: 0.5,
      startByte: 0,
      blockBytes: 0,
    };
  }

  claim(from: number, { ticketed, transfer }: Offer): boolean {
    if (ticketed === 0) return true;
    const ticket = ticketOf(blockOf(from), transfer);
    return Atomics.compareExchange(this.words, ticket, transfer, 0) === transfer;
  }

  pull(from: number, offer: Offer, handle: ArenaHandle | undefined, into: TypedArray): boolean {
    const { byteLength, transfer } = offer;
    // The user may have detached or shrunk `into` since asking for the message.
    if (into.byteLength < byteLength) return false;
    const offset = handle === undefined ? 0 : handle.byteOffset;
    const arena = handle && this.peers.arenaOf(from, handle.arena, offset + byteLength);
    const raw = arena !== undefined || offer.address !== 0 ? rawMemory() : undefined;
    if (raw === undefined) {
      if (arena) copyBytes(into, 0, new DataView(arena, offset, byteLength), 0, byteLength);
      return arena !== undefined;
    }
    this.from = from;
    this.block = blockOf(from);
    this.inArena = arena !== undefined;
    this.source = arena === undefined ? offer.address : this.peers.addressOfArena(arena) + offset;
    this.target = raw.addressOf(into);
    this.byteLength = byteLength;
    noteLongCopy(this.target, byteLength, !this.inArena && !this.peers.isThread(from));
    if (byteLength >= WAKE_MIN_BYTES && !this.crowded) this.wake(from);
    // The lender may be pulling from this rank at the same time.
    const opened = this.lender.open();
    const copied = this.peers.isThread(from)
      ? this.copyFromThread(transfer, into)
      : this.copyFromProcess(offer, into);
    if (opened) this.lender.close();
    // What the kernel read may be anything, if the array has been detached or its rank has died.
    const isSpoiled = Atomics.load(this.words, spoiledOf(this.block, transfer)) === transfer;
    return copied && !isSpoiled && !this.lenderIsLost();
  }

  private copyFromProcess({ transfer, address, byteLength }: Offer, into: TypedArray): boolean {
    const leastBytes = this.inArena ? SHARE_MEMCPY_MIN_BYTES : SHARE_MIN_BYTES;
    const share = !this.crowded && address !== 0 && byteLength >= leastBytes;
    const invited = share && this.invite(transfer, into, 0);
    return invited ? this.copyFromFront() : this.copy(0, byteLength, false);
  }

  /** Copies without the lender until it stands at its gate, and with it from then on. */
  private copyFromThread(transfer: number, into: TypedArray): boolean {
    const { words, block, byteLength } = this;
    const mayShare = !this.crowded && this.from !== this.rank;
    for (let at = 0; at < byteLength; at += MAX_BLOCK_BYTES) {
      const share = mayShare && byteLength - at >= SHARE_MEMCPY_MIN_BYTES;
      if (share || !this.inArena) {
        if (enterGate(words, block, mayShare && at === 0)) {
          const invited = share && this.invite(transfer, into, at);
          const copied = invited ? this.copyFromFront() : this.copy(at, byteLength - at, true);
          leaveGate(words, block);
          return copied;
        }
      }
      if (!this.copy(at, Math.min(MAX_BLOCK_BYTES, byteLength - at), false)) return false;
    }
    return true;
  }

  private invite(transfer: number, into: TypedArray, startByte: number): boolean {
    const invitation = this.invitation;
    const isThread = this.peers.isThread(this.from);
    const handle = isThread ? undefined : this.peers.handleFor(this.from, into);
    const halfBytes = Math.ceil((this.byteLength - startByte) / 128) * 64;
    invitation.transfer = transfer;
    invitation.arena = handle === undefined ? 0 : handle.arena;
    invitation.target = handle === undefined ? this.target : handle.byteOffset;
    invitation.startByte = startByte;
    invitation.blockBytes = Math.min(halfBytes, MAX_BLOCK_BYTES);
    return this.copies.invite(this.block, invitation);
  }

  private copyFromFront(): boolean {
    const { startByte, blockBytes } = this.invitation;
    const blockCount = Math.ceil((this.byteLength - startByte) / blockBytes);
    let copied = true;
    for (let at = startByte; this.copies.claimBlock(this.block, blockCount); at += blockBytes) {
      copied &&= this.copy(at, Math.min(blockBytes, this.byteLength - at), true);
    }
    for (let spins = 0; ; spins++) {
      const lenderCopied = this.copies.tryEnd(this.block);
      if (lenderCopied !== undefined) return copied && lenderCopied;
      if (spins < SPINS_BEFORE_YIELD) continue;
      if (this.lenderIsLost() || this.peers.hasExited(this.from)) return false;
      yieldCore();
    }
  }

  private copy(at: number, bytes: number, inGate: boolean): boolean {
    if (this.inArena || (inGate && this.peers.isThread(this.from))) {
      (rawMemory() as RawMemory).move(this.target + at, this.source + at, bytes);
      return true;
    }
    return this.peers.readByKernel(this.from, this.target + at, this.source + at, bytes);
  }

  private lenderIsLost(): boolean {
    return Atomics.load(this.words, this.block + Block.State) === RankState.Lost;
  }
}
