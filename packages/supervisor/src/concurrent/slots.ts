/**
 * A slot is a communicator of all ranks that one call at a time has to itself. Calls that leave it
 * tidy share it in turn, which costs nothing. Otherwise it is renewed: each rank drops it and sets a
 * new number aside, and the next call tells every rank the numbers of the others.
 */
import { type GroupOrder, OrderKind, type ReceivedReport, slotName } from "./codec.js";

export class Slot {
  /** What each rank has set aside, until a call has passed that on. */
  opening: { communicators: number[]; lanes: number[] } | undefined = undefined;
  /** The ranks that have yet to answer its renewal. */
  unanswered = 0;
  /** Of its communicator. */
  name = "";

  constructor(readonly number: number) {}
}

export class Slots {
  private readonly all: Slot[] = [];
  /** Highest first. The lowest have boards, so they are used most. */
  private readonly free: Slot[] = [];
  private renewing = 0;

  constructor(
    private readonly size: number,
    private readonly sendToAll: (order: GroupOrder) => void,
  ) {}

  take(): Slot | undefined {
    return this.free.pop();
  }

  /** Sees to it that `count` slots will become free. */
  expect(count: number): void {
    while (this.renewing < count) {
      const slot = new Slot(this.all.length + 1);
      this.all.push(slot);
      this.renew(slot);
    }
  }

  release(slot: Slot): void {
    const { free } = this;
    let at = free.length;
    for (; at > 0 && free[at - 1].number < slot.number; at--) free[at] = free[at - 1];
    free[at] = slot;
  }

  renew(slot: Slot): void {
    this.renewing++;
    slot.unanswered = this.size;
    slot.opening = { communicators: new Array(this.size), lanes: new Array(this.size) };
    this.sendToAll({ kind: OrderKind.Renew, slot: slot.number });
  }

  renewFree(): void {
    for (const slot of this.free.splice(0)) this.renew(slot);
  }

  onRenewed(rank: number, report: ReceivedReport): void {
    const slot = this.all[report.slot - 1];
    if (slot?.opening === undefined) return;
    slot.opening.communicators[rank] = report.communicator;
    slot.opening.lanes[rank] = report.lane;
    if (--slot.unanswered > 0) return;
    slot.name = slotName(slot.opening.communicators[0]);
    this.renewing--;
    this.release(slot);
  }
}
