/** A call of a group, from when it is made until its ranks have left it. */
import type {
  CallOutcome,
  GroupValue,
  RunningCall,
  Supervisor,
} from "@rankwise/supervisor/internal";
import type { Waiting } from "./waiting-list.js";

/** In place of a rank. */
export const ALL_RANKS = -1;
export const ANY_RANK = -2;

export class GroupCall implements Waiting<GroupCall> {
  /** An admitted call has its ranks, and goes to them with the others of this microtask. */
  state: "new" | "queued" | "admitted" | "running" | "over" = "new";
  /** Its place among all calls. */
  serial = 0;
  previous: GroupCall | undefined = undefined;
  next: GroupCall | undefined = undefined;
  /** Where it was admitted: a rank, or `ALL_RANKS`. */
  rank = ALL_RANKS;
  supervisor: Supervisor | undefined = undefined;
  /** Unless it has the ranks to itself, and runs on their world. */
  concurrent: RunningCall | undefined = undefined;
  isCancellable = false;
  stopWatching: (() => void) | undefined = undefined;
  /** Its caller has had an outcome, or wants none. */
  isSettled = false;

  constructor(
    readonly name: string,
    /** A rank, `ALL_RANKS` or `ANY_RANK`. */
    readonly target: number,
    readonly args: GroupValue[],
    readonly onOutcome: (outcome: CallOutcome) => void,
    /** A batch of a map, which paces itself and so is exempt from `maxQueue`. */
    readonly isBatch = false,
  ) {}
}
