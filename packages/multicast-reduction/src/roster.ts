/** The members that one rank answers for. */
import { invalidArgument, show } from "@rankwise/core/internal";
import { Tally } from "./tally.js";

/** One stay of a member on a rank. Its two counters are all that the protocol moves with it. */
export class Member {
  /** From its `migrate` call on. */
  hasLeft = false;
  /** It gets no multicast until `onArrive` has finished. */
  isArriving = false;

  constructor(
    readonly id: number,
    /** The round that its next contribution joins. */
    public round: number,
    /** By sender, the next multicast that it gets. A hole is 0. */
    readonly cursors: number[],
    /** Its place among this rank's first members, by ascending id, or -1. */
    readonly place: number,
  ) {}
}

export class Roster {
  /** Those that users see. */
  readonly listed = new Map<number, Member>();
  /** Also counts those that have left in this epoch, and those about to be listed. */
  readonly rounds = new Tally();
  /** How many `rounds` counts. */
  size = 0;
  /** The most rounds that a member has joined while here. */
  ceiling = 0;
  /** None has left or arrived, so every place is filled. */
  hasFirstMembers = true;
  private sortedIds: number[] | undefined = undefined;

  constructor(ascendingIds: readonly number[]) {
    for (const id of ascendingIds) this.listed.set(id, new Member(id, 0, [], this.size++));
    this.rounds.add(0, this.size);
  }

  get ids(): readonly number[] {
    this.sortedIds ??= ascending(this.listed.keys());
    return this.sortedIds;
  }

  get(id: number): Member {
    const member = this.listed.get(id);
    if (member !== undefined) return member;
    throw invalidArgument(
      `member ${show(id)} is not hosted on this rank: only its host may act for it (see section.members)`,
    );
  }

  list(member: Member): void {
    this.hasFirstMembers = false;
    this.listed.set(member.id, member);
    this.sortedIds = undefined;
  }

  unlist(member: Member): void {
    this.hasFirstMembers = false;
    member.hasLeft = true;
    this.listed.delete(member.id);
    this.sortedIds = undefined;
  }

  count(member: Member): void {
    this.size++;
    this.rounds.add(member.round);
  }

  discount(member: Member): void {
    this.size--;
    this.rounds.remove(member.round);
  }

  /** The member has contributed. */
  advance(member: Member): void {
    this.rounds.advance(member.round++);
    this.ceiling = Math.max(this.ceiling, member.round);
  }

  /** The listed members that have not contributed to `round`. */
  missingFrom(round: number): number[] {
    if (this.rounds.lowest > round) return [];
    const missing = [...this.listed.values()].filter((member) => member.round <= round);
    return ascending(missing.map(({ id }) => id));
  }
}

export function ascending(ids: Iterable<number>): number[] {
  return Array.from(Float64Array.from(ids).sort());
}
