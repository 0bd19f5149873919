/**
 * All-gather and all-to-all on a board. A rank's slot has an entry for each of its values, with the
 * bytes of a short one, so short values cost one step: one write and P - 1 reads. Of a long value the
 * slot has the location. Its readers copy it from there, and say so in a second step. If any of them
 * could not, the long values go as messages.
 */
import type { TypedArray } from "@rankwise/core";
import { arrayWasDetached, bytesIn } from "@rankwise/core/internal";
import {
  type BoardTurns,
  Collective,
  carrierTypeOf,
  copyArray,
  decodeValue,
  type Incoming,
  newCarrier,
  type Sink,
} from "@rankwise/messaging/internal";
import {
  readSlotEntryInto,
  SLOT_ENTRY_BYTES,
  type SlotEntry,
  SlotFlag,
  writeSlotEntry,
} from "@rankwise/protocol/internal";
import { ExposedArray, LOCATION_BYTES } from "../exposed-array.js";
import { layOut } from "./flat-list.js";
import { Parts } from "./parts.js";

const ENTRY_BYTES = (SLOT_ENTRY_BYTES + 7) & ~7;
const Stage = { Queued: 0, Announced: 1, Copied: 2, InMessages: 3 } as const;
const NO_ARRAYS: readonly TypedArray[] = [];

const newEntry = (): SlotEntry => ({ valueType: 0, byteLength: 0, offset: 0 });

export class BoardList extends Collective<unknown> implements Sink {
  readonly parts = new Parts();
  /** The longest value that goes in a slot, if there is room. */
  shortBytes = 0;

  private readonly board = this.context.board as BoardTurns;
  /** By rank. An offset below 0 marks a long value. */
  private readonly entries = this.context.peers.map(newEntry);
  private readonly written = newEntry();
  private readonly exposed = new ExposedArray();
  private stage: number = Stage.Queued;
  /** Where each rank's value lands. Empty if they do not fit `into`. */
  private targets = NO_ARRAYS;
  private untaken = 0;

  onStart(): void {
    this.stage = Stage.Queued;
    this.call.enterBoard();
  }

  override onBoard(): void {
    if (this.stage === Stage.Queued) this.announce();
    else if (this.stage === Stage.Announced) this.collect();
    else if ((this.board.flags & SlotFlag.Failed) === 0) this.finishLong();
    else this.sendLongValues();
  }

  /** It may come just before this rank has seen the second step complete. */
  override onMessage(message: Incoming): void {
    const entry = this.entries[message.source];
    const isExpected = this.stage >= Stage.Copied && entry.offset < 0;
    const target = this.targets[message.source];
    if (!isExpected || message.byteLength !== entry.byteLength) super.onMessage(message);
    else if (target !== undefined && bytesIn(target) !== entry.byteLength) throw arrayWasDetached();
    else this.call.receive(message, target, this);
  }

  onTaken(): void {
    this.untaken--;
    try {
      if (this.stage === Stage.InMessages && this.untaken === 0) this.finishLong();
    } catch (error) {
      this.call.fail(error);
    }
    this.call.onTakeEnded();
  }

  onLost(error?: unknown): void {
    this.call.onLost(error);
  }

  override onDone(): void {
    this.targets = NO_ARRAYS;
    this.parts.release();
  }

  private announce(): void {
    const { board, parts, written } = this;
    const { rank, size } = this.context;
    const { region, payloadAt } = board;
    const count = parts.count === 1 ? 1 : size - 1;
    const limit = this.limitFor(count);
    let flags: number = SlotFlag.None;
    let sentBytes = 0;
    for (let i = 0, offset = count * ENTRY_BYTES; i < count; i++) {
      const part = parts.to(i < rank ? i : i + 1).intact();
      const { valueType, byteLength } = part;
      const isShort = byteLength <= limit;
      if (isShort) {
        region.write(payloadAt + offset, part.array, carrierTypeOf(valueType), byteLength);
      } else {
        flags = SlotFlag.Long;
        parts.keepPartClear(part);
        this.exposed.write(board, payloadAt + offset, this.call.sequence, part.array);
      }
      written.valueType = valueType;
      written.byteLength = byteLength;
      written.offset = isShort ? offset : -offset;
      writeSlotEntry(region.view, payloadAt + i * ENTRY_BYTES, written);
      offset += isShort ? (byteLength + 7) & ~7 : LOCATION_BYTES;
      sentBytes += byteLength;
    }
    this.stage = Stage.Announced;
    board.publish(flags, 0);
    board.countBytes(count === 1 ? sentBytes * (size - 1) : sentBytes, 0);
  }

  private collect(): void {
    const { board, parts, entries } = this;
    const { rank, size } = this.context;
    const { region } = board;
    const own = parts.to(rank).intact();
    let takenBytes = 0;
    entries[rank].valueType = own.valueType;
    entries[rank].byteLength = own.byteLength;
    for (let from = 0; from < size; from++) {
      if (from === rank) continue;
      const index = parts.count === 1 ? 0 : rank < from ? rank : rank - 1;
      readSlotEntryInto(region.view, board.payloadOf(from) + index * ENTRY_BYTES, entries[from]);
      takenBytes += entries[from].byteLength;
    }
    board.countBytes(0, takenBytes);
    const { into } = parts;
    const targets =
      into === undefined ? this.newCarriers() : (layOut(this.call, parts, entries) ?? NO_ARRAYS);
    if ((board.flags & SlotFlag.Long) === 0) {
      this.copyShortValues(targets);
      this.call.complete(this.valuesIn(targets));
      return;
    }
    this.targets = targets;
    const isRead = board.board.whileReading(() => this.copyAllValues(targets));
    this.stage = Stage.Copied;
    board.publish(isRead ? SlotFlag.None : SlotFlag.Failed, 0);
  }

  /** The longest of `count` values that goes in the slot. */
  private limitFor(count: number): number {
    return Math.min(this.shortBytes, ((this.board.payloadBytes / count) & ~7) - ENTRY_BYTES);
  }

  private newCarriers(): TypedArray[] {
    return this.entries.map(({ valueType, byteLength }) => newCarrier(valueType, byteLength));
  }

  /** This rank's own value goes first: it is the one input left that `into` may overlap. */
  private copyShortValues(targets: readonly TypedArray[]): void {
    const { board, entries } = this;
    const { rank } = this.context;
    if (targets.length > 0) copyArray(targets[rank], this.parts.to(rank).array);
    for (let from = 0; from < targets.length; from++) {
      const { offset, valueType, byteLength } = entries[from];
      if (from === rank || offset < 0) continue;
      board.region.read(
        board.payloadOf(from) + offset,
        targets[from],
        carrierTypeOf(valueType),
        byteLength,
      );
    }
  }

  /** Each rank starts at another, so that they do not all read the same one at once. */
  private copyAllValues(targets: readonly TypedArray[]): boolean {
    const { board, entries, exposed } = this;
    const { rank, size } = this.context;
    let isRead = true;
    this.copyShortValues(targets);
    this.untaken = 0;
    for (let step = 1; step < size; step++) {
      const from = (rank + step) % size;
      const { offset } = entries[from];
      if (offset >= 0) continue;
      this.untaken++;
      if (targets.length === 0) continue;
      exposed.find(board, board.payloadOf(from) - offset).select(0, bytesIn(targets[from]), 0);
      isRead &&= exposed.read(board, from, this.call.sequence, targets[from]);
    }
    this.parts.checkIntact();
    return isRead;
  }

  private sendLongValues(): void {
    const { parts, call } = this;
    const { rank, size } = this.context;
    const limit = this.limitFor(parts.count === 1 ? 1 : size - 1);
    this.stage = Stage.InMessages;
    call.leaveBoard();
    for (let step = 1; step < size; step++) {
      const to = (rank + step) % size;
      const { valueType, array, byteLength } = parts.to(to).intact();
      if (byteLength > limit) call.sendCarrier(to, valueType, array);
    }
    if (this.untaken === 0) this.finishLong();
  }

  private finishLong(): void {
    this.parts.checkIntact();
    this.call.complete(this.valuesIn(this.targets));
  }

  private valuesIn(targets: readonly TypedArray[]): unknown {
    const { parts, entries } = this;
    const values =
      parts.into === undefined
        ? targets.map((carrier, from) => decodeValue(entries[from].valueType, carrier, from))
        : targets.slice();
    return parts.resultOf(this.call, values);
  }
}
