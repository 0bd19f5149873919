/** Members that have left this rank. It still answers for them until the epoch ends. */
import type { Payload } from "@rankwise/messaging/internal";
import { SectionKind } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import type { Streams } from "../multicast/streams.js";
import type { Intake } from "../reduction/intake.js";
import type { Member } from "../roster.js";
import { type Floors, lowerFloor } from "../tree.js";
import type { Vertex } from "../vertex.js";
import { encoded } from "../wire.js";

interface Departure {
  readonly member: Member;
  readonly state: Payload;
}

export class Departures {
  /** By new host: those that wait for a seal. */
  readonly waiting = new Map<number, Departure[]>();
  /** New hosts that have not yet said that they have their members. */
  readonly unconfirmed = new Set<number>();
  private handedOver: Member[] = [];

  constructor(
    private readonly vertex: Vertex,
    private readonly streams: Streams,
    private readonly intake: Intake,
  ) {}

  add(member: Member, to: number, state: Payload): void {
    this.intake.takeAll(member);
    this.vertex.roster.unlist(member);
    const departures = this.waiting.get(to) ?? [];
    departures.push({ member, state });
    this.waiting.set(to, departures);
  }

  /** At a seal, when this rank has every multicast of the epoch. Notes the new hosts in `floors`. */
  handOver(floors: Floors): void {
    for (const [to, departures] of this.waiting) {
      this.sendBacklog(to, departures);
      this.sendMembers(to, departures);
      this.vertex.wire.send(to, SectionKind.HandedOver);
      this.unconfirmed.add(to);
      for (const { member } of departures) {
        lowerFloor(floors, to, member.round);
        this.handedOver.push(member);
      }
    }
    this.waiting.clear();
  }

  /** At the end of the epoch. Any sooner, and a round could climb without them. */
  forgetHandedOver(): void {
    const { streams } = this;
    const { roster } = this.vertex;
    for (const member of this.handedOver) {
      roster.discount(member);
      streams.discount(member);
    }
    this.handedOver = [];
    for (const stream of streams.bySender.values()) stream.trim();
  }

  private sendBacklog(to: number, departures: Departure[]): void {
    const { streams } = this;
    const { wire } = this.vertex;
    for (const [sender, stream] of streams.bySender) {
      let sequence = stream.head;
      for (const { member } of departures) sequence = Math.min(sequence, stream.cursorOf(member));
      for (; sequence < stream.head; sequence++) {
        wire.send(to, SectionKind.Backlog, { sender, sequence, payload: stream.at(sequence) });
      }
    }
  }

  private sendMembers(to: number, departures: Departure[]): void {
    const { streams } = this;
    const { wire, rank } = this.vertex;
    const senders = [...streams.bySender.keys()];
    let sequences = senders.map(() => 0);
    for (const { member, state } of departures) {
      const cursors = senders.map((sender) => member.cursors[sender] ?? 0);
      if (cursors.some((cursor, at) => cursor !== sequences[at])) {
        sequences = cursors;
        const payload = encoded(messages.SectionCursors.encode({ senders, sequences }));
        wire.send(to, SectionKind.Cursors, { payload });
      }
      const migration = { member: member.id, from: rank, to, round: member.round };
      wire.send(to, SectionKind.Member, { payload: state, parts: { migration } });
    }
  }
}
