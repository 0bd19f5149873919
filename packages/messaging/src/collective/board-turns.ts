/**
 * Gives a communicator's board to one collective call after another, in call order, and compares
 * the signatures in the slots of each step. Only calls that no rank can leave before all have
 * entered use the board, so it never holds back a rank that messages would have let go.
 */
import { Queue } from "@rankwise/core/internal";
import { readSlotInto, SLOT_BYTES, type Slot, writeSlot } from "@rankwise/protocol/internal";
import type { Region } from "@rankwise/transport";
import { type Board, STAMP_BYTES } from "@rankwise/transport/internal";
import type { ContextBase } from "../context/context-base.js";
import type { Unmatched } from "../context/reports.js";
import type { BoardWork } from "../device.js";
import type { Slice, Tracer } from "../observe/tracer.js";
import { type CollectiveOrder, isBefore } from "./collective-order.js";
import { describeCall, NO_ROOT, type Signature } from "./signature.js";

const PAYLOAD_OFFSET = (STAMP_BYTES + SLOT_BYTES + 7) & ~7;

/** A collective call, as far as the board needs it. */
export interface BoardCall extends Signature {
  readonly sequence: number;
  readonly isOver: boolean;
  readonly slice: Slice | undefined;
  onBoard(): void;
}

const newSlot = (): Slot & Signature => ({
  sequence: 0,
  fingerprint: 0,
  count: 0,
  flags: 0,
  root: NO_ROOT,
});

export class BoardTurns implements BoardWork {
  readonly region: Region;
  /** What a slot has room for. */
  readonly payloadBytes: number;
  /** The SlotFlags that any member set in the last step. */
  flags = 0;
  /** Whether all members can read each other's arrays, once a call has found that out. */
  canReadPeers: boolean | undefined = undefined;

  private current: BoardCall | undefined = undefined;
  private readonly waiting = new Queue<BoardCall>();
  private readonly own = newSlot();
  private readonly theirs = newSlot();
  private stepBytes = 0;
  private isAnnounced = false;

  constructor(
    private readonly context: ContextBase,
    private readonly order: CollectiveOrder,
    readonly board: Board,
  ) {
    this.region = board.region;
    this.payloadBytes = board.slotBytes - PAYLOAD_OFFSET;
  }

  /** Where the call whose turn it is writes the payload of its next step. */
  get payloadAt(): number {
    const { board } = this;
    return board.slotOf(this.context.rank, board.step) + PAYLOAD_OFFSET;
  }

  /** Where a member's payload of the last complete step lies, until this rank publishes again. */
  payloadOf(member: number): number {
    const { board } = this;
    return board.slotOf(member, board.step - 1) + PAYLOAD_OFFSET;
  }

  enter(call: BoardCall): void {
    if (this.current !== undefined || this.waiting.length > 0) {
      this.waiting.push(call);
      return;
    }
    this.current = call;
    call.onBoard();
  }

  /** The next call gets its turn in `advance`. One that has failed in the queue is dropped from it. */
  leave(call: BoardCall): void {
    if (this.current !== call) {
      const { waiting } = this;
      // Calls usually fail in order, and there may be many.
      if (waiting.peek() === call) waiting.shift();
      else for (const other of waiting.clear()) if (other !== call) waiting.push(other);
      return;
    }
    this.current = undefined;
    this.board.withdraw();
    this.board.conceal();
    if (this.waiting.length > 0) this.context.engine.wake();
  }

  /** Publishes the payload. Each reader takes `bytesEach` of it, which counts as a message. */
  publish(flags: number, bytesEach: number): void {
    const { board, own, context } = this;
    const call = this.current as BoardCall;
    const { outbox, inbox } = context;
    own.sequence = call.sequence;
    own.fingerprint = call.fingerprint;
    own.count = call.count;
    own.flags = flags;
    if (outbox.tracer !== undefined) this.traceSent(outbox.tracer, call, bytesEach);
    writeSlot(this.region.view, board.slotOf(context.rank, board.step) + STAMP_BYTES, own);
    board.publish(call.sequence);
    this.stepBytes = bytesEach;
    this.isAnnounced = false;
    // A slot is never under way, so both ends are counted here. The counts show the deadlock proof
    // that something has happened.
    outbox.framesSent++;
    inbox.framesReceived++;
  }

  /** Counts payload bytes beyond those of `publish`. */
  countBytes(sent: number, taken: number): void {
    this.context.outbox.bytesSent += sent;
    this.context.inbox.bytesTaken += taken;
  }

  test(): void {
    const { endpoint } = this.context;
    if (endpoint.isAdvancing || (this.board.isWaiting && !this.board.isComplete())) return;
    endpoint.checkSignals();
    this.advance();
  }

  advance(): boolean {
    const { board } = this;
    for (let progressed = false; ; progressed = true) {
      if (board.isWaiting) {
        if (!board.isComplete()) return progressed;
        this.finishStep(this.current as BoardCall);
      } else {
        if (this.current !== undefined || this.waiting.length === 0) return progressed;
        this.current = this.waiting.shift() as BoardCall;
        this.current.onBoard();
      }
    }
  }

  audit(): boolean {
    // A member that sleeps in another call can then audit this rank's slot.
    if (this.board.isWaiting && !this.isAnnounced) this.board.wakeSleepers();
    this.isAnnounced = true;
    const { order } = this;
    return this.pendingSlots().some(
      ({ member, slot }) =>
        isBefore(slot.sequence, order.next) && order.compare(slot, member, slot.sequence),
    );
  }

  unmatched(): Unmatched | undefined {
    const found = this.pendingSlots().find(({ slot }) => !isBefore(slot.sequence, this.order.next));
    if (found === undefined) return undefined;
    const { member, slot } = found;
    return { sequence: slot.sequence, peer: this.context.peers[member], call: describeCall(slot) };
  }

  /** The members that the step in progress waits for. */
  absent(): number[] {
    const { board, context } = this;
    return [...context.peers.keys()].filter(
      (member) => member !== context.rank && !board.hasArrived(member),
    );
  }

  private finishStep(call: BoardCall): void {
    const { board, theirs, context } = this;
    const { rank, size, outbox, inbox } = context;
    const { view } = this.region;
    const { step } = board;
    board.finishStep();
    let { flags } = this.own;
    for (let member = 0; member < size; member++) {
      if (member === rank) continue;
      readSlotInto(view, board.slotOf(member, step) + STAMP_BYTES, theirs);
      flags |= theirs.flags;
      if (theirs.fingerprint === call.fingerprint && theirs.count === call.count) continue;
      this.order.mismatch(call, theirs, member, call.sequence);
      return;
    }
    this.flags = flags;
    outbox.framesSent++;
    inbox.framesReceived++;
    outbox.messagesSent += size - 1;
    inbox.messagesTaken += size - 1;
    this.countBytes((size - 1) * this.stepBytes, (size - 1) * this.stepBytes);
    if (outbox.tracer !== undefined) this.traceTaken(outbox.tracer, call, step);
    call.onBoard();
  }

  /** The slots that other members have published for the next step, whatever their calls. */
  private pendingSlots(): { member: number; slot: Slot & Signature }[] {
    const { board, context } = this;
    // A member that has closed the communicator may be using its lane for another.
    if (context.closed || context.failure !== undefined) return [];
    return [...context.peers.keys()].flatMap((member) => {
      const stamp = member === context.rank ? 0 : board.pendingStampOf(member);
      if (stamp === 0) return [];
      const slot = newSlot();
      readSlotInto(this.region.view, board.slotOf(member, board.step) + STAMP_BYTES, slot);
      // Its writer may have withdrawn it meanwhile.
      return board.pendingStampOf(member) === stamp ? [{ member, slot }] : [];
    });
  }

  private traceSent({ recorder }: Tracer, { slice }: BoardCall, byteLength: number): void {
    const { rank, peers } = this.context;
    const number = this.numberOf(rank, this.board.step);
    for (const peer of peers) {
      if (peer !== peers[rank]) recorder.sent({ peer, number, byteLength, slice }, recorder.now());
    }
  }

  private traceTaken({ recorder }: Tracer, { slice }: BoardCall, step: number): void {
    this.context.peers.forEach((peer, member) => {
      if (member === this.context.rank) return;
      recorder.received({
        peer,
        number: this.numberOf(member, step),
        byteLength: this.stepBytes,
        slice,
      });
    });
  }

  /** Tells a writer's slots apart in a trace, which holds far fewer than 2^20 of them. */
  private numberOf(writer: number, step: number): number {
    const { context } = this;
    return (
      -1 -
      (((context.epoch % 2 ** 10) * 2 ** 20 + (context.idAt(writer) % 2 ** 20)) * 2 ** 20 +
        (step % 2 ** 20))
    );
  }
}
