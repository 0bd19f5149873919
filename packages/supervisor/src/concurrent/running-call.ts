/** A call that runs beside others, and the ranks' reports of it. */
import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import type { Status } from "../control.js";
import { count, SAME_CALLS } from "../survey.js";
import {
  aloneName,
  belongsToCall,
  descendsFrom,
  type GroupValue,
  type ReceivedReport,
} from "./codec.js";
import type { Slot } from "./slots.js";

export interface CallOutcome {
  /** By rank, or for a call on one rank by argument. */
  readonly results: readonly GroupValue[];
  readonly error?: RankwiseError;
  /** How long a call on one rank took there. */
  readonly elapsedMs?: number;
}

export interface CallRequest {
  readonly name: string;
  /** One for a call on all ranks. On one rank, the export runs once for each. */
  readonly args: GroupValue[];
  /** Whether its caller may yet cancel it, and so end a wait that nothing on the ranks can. */
  readonly isCancellable: boolean;
  /** Once, when no rank is in the call any more. */
  onEnd(outcome: CallOutcome): void;
}

export class RunningCall {
  slot: Slot | undefined = undefined;
  /** For a call on one rank, the number of its communicator. */
  alone = 0;
  isSent = false;
  sentAtMs = 0;
  /** The ranks that have given notice of its beginning. */
  readonly begunOn: number[] = [];
  failure: RankwiseError | undefined = undefined;
  cancelDeadline: (() => void) | undefined = undefined;
  /** By rank, for a call on all ranks. */
  readonly reports: (ReceivedReport | undefined)[] = [];
  unanswered: number;

  constructor(
    readonly number: number,
    readonly request: CallRequest,
    /** Undefined for all ranks. */
    readonly rank: number | undefined,
    private readonly size: number,
  ) {
    this.unanswered = rank === undefined ? size : 1;
  }

  /** The name of its communicator, once it is sent. */
  get communicator(): string {
    return this.slot?.name ?? aloneName(this.alone);
  }

  /** The ranks that have yet to leave it. */
  get ranksWithin(): number[] {
    if (!this.isSent || this.unanswered === 0) return [];
    if (this.rank !== undefined) return [this.rank];
    const ranks = Array.from({ length: this.size }, (_, rank) => rank);
    return ranks.filter((rank) => this.reports[rank] === undefined);
  }
}

/**
 * Whether a call is to fail, now that no rank can go on. One that can be cancelled may be a long poll,
 * in which a rank awaits a later call and the others that rank. So all its ranks must be in our calls.
 */
export function isDeadlocked(call: RunningCall, statuses: readonly Status[]): boolean {
  const ranks = call.ranksWithin.map((rank) => statuses[rank].details);
  const isOwn = (name: string): boolean => descendsFrom(name, call.communicator);
  const mayBeOwn = (name: string): boolean => isOwn(name) || !belongsToCall(name);
  if (!ranks.some((rank) => rank?.waits.some((wait) => isOwn(wait.communicator)))) return false;
  return (
    !call.request.isCancellable ||
    ranks.every(
      (rank) => rank?.isBlocked || rank?.waits.some((wait) => mayBeOwn(wait.communicator)),
    )
  );
}

/** Why the ranks are ended although the call has failed already. */
export function overstayError(
  ranks: number[],
  name: string,
  graceMs: number,
  cause: RankwiseError,
): RankwiseError {
  const message = `The ranks were ended, since ${listRanks(ranks)} stayed in a call of ${name} for ${graceMs / 1000} s after this: ${cause.message}`;
  return new RankwiseError("ERR_ABORTED", message, { ranks, cause });
}

/** A deadlock that is only what `cause` left behind, as on a communicator that is not the call's. */
export function strandedError(
  name: string,
  cause: RankwiseError,
  deadlock: RankwiseError,
): RankwiseError {
  const message = `The ranks were ended, since some could not leave a call of ${name} after this: ${cause.message}\n${deadlock.message}`;
  return new RankwiseError("ERR_ABORTED", message, { rank: cause.rank, cause });
}

/** Ranks that all returned, having made different numbers of collective calls. */
export function unevenCalls(reports: readonly ReceivedReport[]): RankwiseError | undefined {
  const [{ collectives }] = reports;
  const other = reports.findIndex((report) => report.collectives !== collectives);
  if (other < 0 || reports.some((report) => report.collectives < 0)) return undefined;
  const lead = reports[other].collectives - collectives;
  const [ahead, behind] = lead > 0 ? [other, 0] : [0, other];
  const extra = count(Math.abs(lead), "more collective call");
  return new RankwiseError(
    "ERR_MISMATCH",
    `Rank ${ahead} made ${extra} than rank ${behind}. ${SAME_CALLS}`,
  );
}

/** What ranks that all returned have left on their communicator, which a later call must not meet. */
export function leftoverOf(reports: readonly ReceivedReport[]): string | undefined {
  let surplus = 0;
  for (const { messageSurplus, pending } of reports) {
    if (pending > 0) return "calls or streams still open. Is an await missing?";
    surplus = (surplus + messageSurplus) | 0;
  }
  return surplus === 0 ? undefined : "a message that no rank received.";
}
