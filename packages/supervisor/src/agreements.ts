/**
 * Decides every `shrink` and `agree`. Each member of a communicator sends one vote, and gets one
 * decision once all have voted or are lost. The supervisor alone says who is lost, and the job does
 * not outlive it, so there is no leader to elect. docs/agreement.md gives the argument.
 */
import { RankwiseError } from "@rankwise/core";
import { listRanks, type PackedError, packError } from "@rankwise/core/internal";
import type { Decision, Vote, Withdrawal } from "./agreement-messages.js";

type Outcome = Partial<Omit<Decision, "type" | "id">>;

export interface Electorate {
  readonly lost: ReadonlySet<number>;
  send(rank: number, decision: Decision): void;
  /** `rank` takes `suspect` for lost. The decision waits until that is so, or the job ends. */
  onSuspicion(rank: number, suspect: number): void;
}

/** The open calls of one communicator. */
interface Poll {
  readonly members: readonly number[];
  /** Each rank's undecided votes, oldest first. No list is empty. */
  readonly votes: Map<number, Vote[]>;
  /** The errors of calls that failed before the rank had made them. No list is empty. */
  readonly owed: Map<number, PackedError[]>;
}

function push<T>(lists: Map<number, T[]>, rank: number, item: T): void {
  lists.set(rank, [...(lists.get(rank) ?? []), item]);
}

function shift<T>(lists: Map<number, T[]>, rank: number): T | undefined {
  const first = lists.get(rank)?.shift();
  if (lists.get(rank)?.length === 0) lists.delete(rank);
  return first;
}

function mismatch(agreeing: number[], shrinking: number[]): PackedError {
  const calls = `${listRanks(agreeing)} called agree, but ${listRanks(shrinking)} called shrink`;
  const advice = "Every rank must make these two calls in the same order";
  return packError(new RankwiseError("ERR_MISMATCH", `${calls}. ${advice}`));
}

/** A call that was cancelled says whom it was waiting for. */
function withAbsent(error: PackedError, absent: number[]): PackedError {
  if ("value" in error || absent.length === 0) return error;
  const message = `${error.message}, while ${listRanks(absent)} had not made the call`;
  return { ...error, message, stack: error.stack?.replace(error.message, () => message) };
}

export class Agreements {
  private readonly polls = new Map<string, Poll>();

  constructor(private readonly electorate: Electorate) {}

  onVote(rank: number, vote: Vote): void {
    const { communicator, members, id } = vote;
    const poll = this.polls.get(communicator) ?? { members, votes: new Map(), owed: new Map() };
    this.polls.set(communicator, poll);
    const error = shift<PackedError>(poll.owed, rank);
    if (error === undefined) push(poll.votes, rank, vote);
    else this.send(rank, id, { error });
    this.settle(communicator, poll);
  }

  onWithdrawal(rank: number, { communicator, id, error }: Withdrawal): void {
    const poll = this.polls.get(communicator);
    const vote = poll?.votes.get(rank)?.find((open) => open.id === id);
    if (poll === undefined || vote === undefined) return;
    const absent = this.survivorsOf(poll).filter((member) => !poll.votes.has(member));
    vote.error ??= withAbsent(error, absent);
    this.settle(communicator, poll);
  }

  /** The rank is in `lost` by now. Its votes no longer count. */
  onLoss(rank: number): void {
    for (const [communicator, poll] of this.polls) {
      poll.votes.delete(rank);
      poll.owed.delete(rank);
      this.settle(communicator, poll);
    }
  }

  /** The ranks that others wait for, in a call on a communicator that has lost a member. */
  awaitedAfterLoss(): Set<number> {
    const absent = [...this.polls.values()].flatMap((poll) => {
      const survivors = this.survivorsOf(poll);
      const isRecovering = poll.votes.size > 0 && survivors.length < poll.members.length;
      return isRecovering ? survivors.filter((rank) => !poll.votes.has(rank)) : [];
    });
    return new Set(absent);
  }

  private settle(communicator: string, poll: Poll): void {
    while (poll.votes.size > 0 && this.decideOldest(poll));
    if (poll.votes.size + poll.owed.size === 0) this.polls.delete(communicator);
  }

  /** Says whether it answered any vote. */
  private decideOldest(poll: Poll): boolean {
    const survivors = this.survivorsOf(poll);
    const voteOf = (rank: number): Vote => (poll.votes.get(rank) as Vote[])[0];
    const voters = survivors.filter((rank) => poll.votes.has(rank));
    const error = voters.map((rank) => voteOf(rank).error).find(Boolean);
    if (error !== undefined) {
      for (const rank of survivors) if (!poll.votes.has(rank)) push(poll.owed, rank, error);
      return this.answer(poll, voters, { error });
    }
    if (voters.length < survivors.length) return false;
    for (const rank of voters) {
      const suspect = voteOf(rank).suspects.find((peer) => !this.electorate.lost.has(peer));
      if (suspect === undefined) continue;
      this.electorate.onSuspicion(rank, suspect);
      return false;
    }
    const agreeing = voters.filter((rank) => voteOf(rank).call === "agree");
    const shrinking = voters.filter((rank) => voteOf(rank).call === "shrink");
    if (agreeing.length === 0) {
      const members = voters.map((rank) => {
        const { context, lane } = voteOf(rank);
        return { rank, context, lane };
      });
      return this.answer(poll, voters, { members });
    }
    // A loss may send some ranks straight to shrink. They wait while the rest learn of it here.
    if (survivors.length < poll.members.length) return this.answer(poll, agreeing, { flag: false });
    if (shrinking.length > 0)
      return this.answer(poll, voters, { error: mismatch(agreeing, shrinking) });
    return this.answer(poll, voters, { flag: voters.every((rank) => voteOf(rank).flag) });
  }

  private answer(poll: Poll, ranks: number[], outcome: Outcome): true {
    for (const rank of ranks) this.send(rank, (shift(poll.votes, rank) as Vote).id, outcome);
    return true;
  }

  private send(rank: number, id: number, outcome: Outcome): void {
    this.electorate.send(rank, { type: "decision", id, flag: false, members: [], ...outcome });
  }

  private survivorsOf({ members }: Poll): number[] {
    return members.filter((rank) => !this.electorate.lost.has(rank));
  }
}
