/** Members that were handed to this rank. They rest until the next epoch starts here. */
import type { Payload } from "@rankwise/messaging/internal";
import { type MigrationHeader, type SectionHeader, SectionKind } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { type Callbacks, SectionRun } from "../callbacks.js";
import type { Streams } from "../multicast/streams.js";
import { Member } from "../roster.js";
import { valueIn } from "../values.js";
import type { Vertex } from "../vertex.js";

/** What one rank hands to another at one seal. */
class Handover {
  readonly backlog: { sender: number; sequence: number; payload: Payload }[] = [];
  readonly members: { member: Member; state: Payload }[] = [];
  /** For the members that come next. */
  cursors: number[] = [];

  /** The next seal can reach the old host before this epoch has even ended here. */
  constructor(readonly epoch: number) {}
}

class ArrivalRun extends SectionRun {
  constructor(
    callbacks: Callbacks,
    private readonly streams: Streams,
    private readonly member: Member,
  ) {
    super(callbacks);
  }

  get name(): string {
    return `onArrive for member ${this.member.id}`;
  }

  protected override onStalled(): void {
    this.streams.onArrivalStalled(this.member, this);
  }

  protected resume(): void {
    this.streams.release(this.member);
  }
}

export class Arrivals {
  private readonly opening = new Map<number, Handover>();
  private resting: Handover[] = [];
  private unannounced: Handover[] = [];

  constructor(
    private readonly vertex: Vertex,
    private readonly streams: Streams,
    private readonly callbacks: Callbacks,
  ) {}

  onBacklog(source: number, { epoch, sender, sequence }: SectionHeader, payload: Payload): void {
    this.handoverFrom(source, epoch).backlog.push({ sender, sequence, payload });
  }

  onCursors(source: number, epoch: number, bytes: Uint8Array): void {
    const { senders, sequences } = messages.SectionCursors.decode(bytes);
    const cursors: number[] = [];
    for (const [at, sender] of senders.entries()) cursors[sender] = sequences[at];
    this.handoverFrom(source, epoch).cursors = cursors;
  }

  onMember(source: number, epoch: number, header: MigrationHeader, state: Payload): void {
    const handover = this.handoverFrom(source, epoch);
    const member = new Member(header.member, header.round, handover.cursors.slice(), -1);
    member.isArriving = true;
    handover.members.push({ member, state });
  }

  onHandedOver(source: number, epoch: number): void {
    this.resting.push(this.handoverFrom(source, epoch));
    this.opening.delete(source);
    this.vertex.wire.send(source, SectionKind.TakenOver);
  }

  /** Starts `epoch`: this rank now answers for those that were handed over before it. */
  admit(epoch: number): void {
    const { streams } = this;
    const { roster } = this.vertex;
    for (const handover of this.resting) {
      if (handover.epoch >= epoch) continue;
      for (const { sender, sequence, payload } of handover.backlog) {
        streams.from(sender).store(sequence, payload);
      }
      for (const { member } of handover.members) {
        roster.count(member);
        streams.count(member);
      }
      this.unannounced.push(handover);
      this.vertex.scheduleCallbacks();
    }
    this.resting = this.resting.filter((handover) => handover.epoch >= epoch);
  }

  /** Each is listed only as its turn comes, so that none can be sent on before it has its state. */
  announce(): void {
    const { streams, callbacks } = this;
    const { roster, options } = this.vertex;
    for (const handover of this.unannounced.splice(0)) {
      for (const { member, state } of handover.members) {
        roster.list(member);
        const { onArrive } = options;
        const run = new ArrivalRun(callbacks, streams, member);
        if (onArrive === undefined || callbacks.run(run, onArrive, member.id, valueIn(state))) {
          streams.release(member);
        }
      }
    }
  }

  private handoverFrom(source: number, epoch: number): Handover {
    const handover = this.opening.get(source) ?? new Handover(epoch);
    this.opening.set(source, handover);
    return handover;
  }
}
