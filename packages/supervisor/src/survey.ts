/** What the supervisor knows of the ranks, and the words that its reports share. */
import { userFrames } from "@rankwise/core/internal";
import type { WaitReport } from "@rankwise/messaging/internal";
import type { Details, Status } from "./control.js";

export const SAME_CALLS =
  "Every rank must make the same collective calls in the same order, with the same root, op, type and length.";

/** What is known of the ranks. A rank that did not answer has no status. */
export interface Survey {
  readonly statuses: readonly (Status | undefined)[];
  readonly returned: ReadonlySet<number>;
}

export const on = (communicator: string): string =>
  communicator === "world" ? "" : ` on communicator ${communicator}`;
export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export function detailsByRank({ statuses }: Survey): [number, Details][] {
  return statuses.flatMap((status, rank): [number, Details][] =>
    status?.details ? [[rank, status.details]] : [],
  );
}

export function linkWasCut(rank: number, peer: number): string {
  const ends = `ranks ${Math.min(rank, peer)} and ${Math.max(rank, peer)}`;
  return `The link between ${ends} was cut, though both still run: check the network.`;
}

/** Finds a rank that has lost another which still answers, and says so. */
export function cutLink(survey: Survey): string | undefined {
  for (const [rank, { lostPeers }] of detailsByRank(survey)) {
    const peer = lostPeers.find((lost) => survey.statuses[lost]?.details !== undefined);
    if (peer !== undefined) return linkWasCut(rank, peer);
  }
  return undefined;
}

/** Where the user made a call, if that was recorded. */
export function siteOf({ stack }: WaitReport): string {
  const [own] = userFrames(stack);
  return own === undefined ? "" : ` at ${own.replace(/^\s*at (?:.*\()?(?:file:\/\/)?|\)$/g, "")}`;
}
