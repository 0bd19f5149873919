/** The lending side of single-copy transfers: tickets, the gate, and a share of the copying. */
import type { TypedArray } from "@rankwise/core";
import { bytesIn } from "@rankwise/core/internal";
import type { ArenaHandle, Offer } from "@rankwise/protocol/internal";
import {
  noteLongCopy,
  processMemory,
  type RawMemory,
  rawMemory,
  yieldCore,
} from "@rankwise/system/internal";
import type { Lending, Loan } from "../transport.js";
import { closeGate, hasVisitors, openGate } from "./gate.js";
import type { PeerMemory } from "./peer-memory.js";
import { Block, TICKET_COUNT } from "./ring-layout.js";
import { type Invitation, SHARE_MEMCPY_MIN_BYTES, type SharedCopies } from "./shared-copy.js";

/** Opening the gate checks each loan, so with more than this it stays shut. */
const MAX_GATED_LOANS = 128;
/** A rank checks its loans at each call, which must stay cheap however many there are. */
const MAX_QUICK_CHECKS = 16;
const SPINS_BEFORE_YIELD = 2000;

export interface OpenLoan extends Loan {
  readonly array: TypedArray;
  /** Its place in the list of loans that lie behind the gate, or -1. */
  index: number;
  /** The word that tells readers of a spoiled array, and what it then holds. */
  readonly alarmAt: number;
  readonly alarm: number;
}

/** The word that holds a transfer's number while its offer stands. */
export function ticketOf(block: number, transfer: number): number {
  return block + Block.Tickets + (transfer % TICKET_COUNT);
}

/** The word that holds a transfer's number once its array is known to be detached or resized. */
export function spoiledOf(block: number, transfer: number): number {
  return block + Block.Spoiled + (transfer % TICKET_COUNT);
}

export class Lender implements Lending {
  onLent: (() => void) | undefined = undefined;
  private readonly loans: OpenLoan[] = [];
  private nextToCheck = 0;
  private readonly invitation: Invitation = {
    transfer: 0,
    receiver: 0,
    arena: 0,
    target: 0.5,
    startByte: 0,
    blockBytes: 0,
  };

  constructor(
    private readonly words: Int32Array,
    private readonly block: number,
    private readonly peers: PeerMemory,
    private readonly copies: SharedCopies,
    private readonly byAddress: boolean,
    private readonly crowded: boolean,
  ) {}

  get isIdle(): boolean {
    return this.loans.length === 0;
  }

  lend(to: number, transfer: number, array: TypedArray): OpenLoan {
    const ticket = ticketOf(this.block, transfer);
    const ticketed = Atomics.compareExchange(this.words, ticket, 0, transfer) === 0;
    // Without a ticket a loan could not be taken back, so the peer must ask for the bytes.
    const arena: ArenaHandle | undefined = ticketed ? this.peers.handleFor(to, array) : undefined;
    const byteLength = bytesIn(array);
    // A receiver maps an arena itself, and needs this rank only to share a long copy.
    const isGated = ticketed && (arena === undefined || byteLength >= SHARE_MEMCPY_MIN_BYTES);
    const address = isGated ? this.addressOf(array) : 0;
    if (address !== 0) noteLongCopy(address, byteLength, !arena && !this.peers.isThread(to));
    const offer: Offer = { transfer, byteLength, ticketed: ticketed ? 1 : 0, address };
    return this.add(offer, arena, array, spoiledOf(this.block, transfer), transfer);
  }

  /** Keeps an array behind the gate for any peer, with no ticket. Spoiling it clears `guard`. */
  expose(array: TypedArray, isMapped: boolean, isPinned: boolean, guard: number): OpenLoan {
    const address = isMapped ? 0 : this.addressOf(array);
    if (address !== 0) noteLongCopy(address, bytesIn(array), isPinned);
    const offer = { transfer: 0, byteLength: bytesIn(array), ticketed: 0, address };
    return this.add(offer, undefined, array, guard, 0);
  }

  revoke({ offer }: Loan): boolean {
    const ticket = ticketOf(this.block, offer.transfer);
    return (
      offer.ticketed === 1 &&
      Atomics.compareExchange(this.words, ticket, offer.transfer, 0) === offer.transfer
    );
  }

  end(loan: OpenLoan): void {
    if (loan.index < 0) return;
    const last = this.loans.pop() as OpenLoan;
    if (last === loan) return;
    last.index = loan.index;
    this.loans[loan.index] = last;
  }

  checkLoans(): boolean {
    const { loans } = this;
    for (let left = Math.min(loans.length, MAX_QUICK_CHECKS); left > 0; left--) {
      if (this.nextToCheck >= loans.length) this.nextToCheck = 0;
      this.check(loans[this.nextToCheck++]);
    }
    return loans.length > 0;
  }

  /** Spoils every loan whose array is detached or resized, and says whether all are intact. */
  checkAllLoans(): boolean {
    const { loans } = this;
    let areIntact = true;
    for (let i = 0; i < loans.length; i++) areIntact = this.check(loans[i]) && areIntact;
    return areIntact;
  }

  /** Opens the gate if there are loans and all are intact. After true, `close` must follow. */
  open(): boolean {
    const loans = this.loans;
    if (loans.length === 0 || loans.length > MAX_GATED_LOANS || !this.byAddress) return false;
    if (!this.checkAllLoans()) return false;
    openGate(this.words, this.block);
    return true;
  }

  close(): void {
    if (!closeGate(this.words, this.block)) return;
    for (let spins = 0; hasVisitors(this.words, this.block); spins++) {
      this.shareCopy();
      if (this.crowded || spins >= SPINS_BEFORE_YIELD) yieldCore();
    }
  }

  /** Joins a receiver's copy, if one invites this rank. Only between `open` and `close`. */
  shareCopy(): void {
    const { invitation, copies, block } = this;
    if (!copies.join(block, invitation)) return;
    const loan = this.loans.find((open) => open.offer.transfer === invitation.transfer);
    copies.leave(block, loan === undefined || this.copyFromBack(loan));
  }

  private add(
    offer: Offer,
    arena: ArenaHandle | undefined,
    array: TypedArray,
    alarmAt: number,
    alarm: number,
  ): OpenLoan {
    const loan = { offer, arena, array, index: -1, alarmAt, alarm };
    if (offer.address === 0) return loan;
    loan.index = this.loans.push(loan) - 1;
    this.onLent?.();
    return loan;
  }

  private check(loan: OpenLoan): boolean {
    if (bytesIn(loan.array) === loan.offer.byteLength) return true;
    Atomics.store(this.words, loan.alarmAt, loan.alarm);
    return false;
  }

  /** 0 without the kernel's copy, which is what a receiver falls back on while the gate is shut. */
  private addressOf(array: TypedArray): number {
    return this.byAddress && processMemory() ? (rawMemory() as RawMemory).addressOf(array) : 0;
  }

  private copyFromBack({ offer: { address, byteLength } }: OpenLoan): boolean {
    if (address === 0) return true;
    const { receiver, arena, startByte, blockBytes } = this.invitation;
    let { target } = this.invitation;
    if (arena !== 0) {
      const buffer = this.peers.arenaOf(receiver, arena, target + byteLength);
      if (buffer === undefined) return true;
      target += this.peers.addressOfArena(buffer);
    }
    const mapped = arena !== 0 || this.peers.isThread(receiver);
    const blockCount = Math.ceil((byteLength - startByte) / blockBytes);
    for (let i = blockCount - 1; this.copies.claimBlock(this.block, blockCount); i--) {
      const at = startByte + i * blockBytes;
      const bytes = Math.min(blockBytes, byteLength - at);
      if (mapped) (rawMemory() as RawMemory).move(target + at, address + at, bytes);
      else if (!this.peers.writeByKernel(receiver, address + at, target + at, bytes)) return false;
    }
    return true;
  }
}
