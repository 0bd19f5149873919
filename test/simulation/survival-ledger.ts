/** Records what each rank puts into `agree` and `shrink` and gets out, and holds that to their promises. */
import { isDeepStrictEqual } from "node:util";

/** One call, by all the ranks of one communicator. Ranks go by their numbers in the job. */
interface Entry {
  readonly members: readonly number[];
  readonly flags: Map<number, boolean>;
  /** The ranks that some caller had been told were lost, before its call. */
  readonly knownLost: Set<number>;
  result?: unknown;
}

export class Ledger {
  /** The ranks that have been killed so far. */
  readonly dead = new Set<number>();
  readonly findings: string[] = [];
  private readonly entries = new Map<string, Entry>();

  /** `call` names the same call on every rank. */
  enter(
    call: string,
    members: readonly number[],
    rank: number,
    flag: boolean,
    lost: number[],
  ): void {
    const entry: Entry = this.entries.get(call) ?? {
      members,
      flags: new Map(),
      knownLost: new Set(),
    };
    this.entries.set(call, entry);
    entry.flags.set(rank, flag);
    for (const peer of lost) if (members.includes(peer)) entry.knownLost.add(peer);
  }

  onAgreed(call: string, result: boolean): void {
    const { members, flags, knownLost } = this.uniform(call, result);
    const allPassedTrue = members.every((rank) => flags.get(rank) === true);
    if (result && !allPassedTrue) this.findings.push(`${call} is true, but not all passed true`);
    if (result && knownLost.size > 0) this.findings.push(`${call} is true after a known loss`);
    if (!result && allPassedTrue && !members.some((rank) => this.dead.has(rank)))
      this.findings.push(`${call} is false for no reason`);
  }

  onShrunk(call: string, result: readonly number[]): void {
    const { members, flags, knownLost } = this.uniform(call, result);
    // A rank that has died lately may be in or out, but only if it made the call.
    const expected = members.filter((rank) =>
      this.dead.has(rank) ? result.includes(rank) && flags.has(rank) && !knownLost.has(rank) : true,
    );
    if (!isDeepStrictEqual(result, expected))
      this.findings.push(`${call} has ranks ${result}, not ${expected}`);
  }

  onFailed(call: string, code: string): void {
    this.uniform(call, code);
  }

  /** Even ranks that die later must have had the same result. */
  private uniform(call: string, result: unknown): Entry {
    const entry = this.entries.get(call) as Entry;
    entry.result ??= result;
    if (!isDeepStrictEqual(result, entry.result))
      this.findings.push(`${call} gave ${result} on one rank, and ${entry.result} on another`);
    return entry;
  }
}
