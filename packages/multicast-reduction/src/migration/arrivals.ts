/** Members that were handed to this rank. They rest until the next epoch starts here. */
import type { Payload } from "@rankwise/messaging/internal";
import { type MigrationHeader, type SectionHeader, SectionKind } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { Member } from "../roster.js";
import { valueIn } from "../values.js";
import type { Vertex } from "../vertex.js";

/** What one rank hands to another at one seal. */
class Parcel {
  readonly backlog: { sender: number; sequence: number; payload: Payload }[] = [];
  readonly members: { member: Member; state: Payload }[] = [];
  /** For the members that come next. */
  cursors: number[] = [];

  /** The next seal can reach the old host before this epoch has even ended here. */
  constructor(readonly epoch: number) {}
}

export class Arrivals {
  private readonly opening = new Map<number, Parcel>();
  private resting: Parcel[] = [];
  private unannounced: Parcel[] = [];

  constructor(private readonly vertex: Vertex) {}

  onBacklog(source: number, { epoch, sender, sequence }: SectionHeader, payload: Payload): void {
    this.parcelFrom(source, epoch).backlog.push({ sender, sequence, payload });
  }

  onCursors(source: number, epoch: number, bytes: Uint8Array): void {
    const { senders, sequences } = messages.SectionCursors.decode(bytes);
    const cursors: number[] = [];
    for (const [at, sender] of senders.entries()) cursors[sender] = sequences[at];
    this.parcelFrom(source, epoch).cursors = cursors;
  }

  onMember(source: number, epoch: number, header: MigrationHeader, state: Payload): void {
    const parcel = this.parcelFrom(source, epoch);
    const member = new Member(header.member, header.round, parcel.cursors.slice(), -1);
    member.isArriving = true;
    parcel.members.push({ member, state });
  }

  onHandedOver(source: number, epoch: number): void {
    this.resting.push(this.parcelFrom(source, epoch));
    this.opening.delete(source);
    this.vertex.wire.send(source, SectionKind.TakenOver);
  }

  /** Starts `epoch`: this rank now answers for those that were handed over before it. */
  admit(epoch: number): void {
    const { roster, streams } = this.vertex;
    for (const parcel of this.resting) {
      if (parcel.epoch >= epoch) continue;
      for (const { sender, sequence, payload } of parcel.backlog) {
        streams.from(sender).log.set(sequence, payload);
      }
      for (const { member } of parcel.members) {
        roster.count(member);
        streams.count(member);
      }
      this.unannounced.push(parcel);
      this.vertex.callbacks.schedule();
    }
    this.resting = this.resting.filter((parcel) => parcel.epoch >= epoch);
  }

  /** Each is listed only as its turn comes, so that none can be sent on before it has its state. */
  announce(): void {
    const { roster, streams, callbacks, options } = this.vertex;
    for (const parcel of this.unannounced.splice(0)) {
      for (const { member, state } of parcel.members) {
        roster.list(member);
        const { onArrive } = options;
        const pending = onArrive && callbacks.run(onArrive, member.id, valueIn(state));
        if (pending === undefined) streams.release(member);
        else {
          callbacks.follow(pending, `onArrive for member ${member.id}`, () =>
            streams.release(member),
          );
        }
      }
    }
  }

  private parcelFrom(source: number, epoch: number): Parcel {
    const parcel = this.opening.get(source) ?? new Parcel(epoch);
    this.opening.set(source, parcel);
    return parcel;
  }
}
