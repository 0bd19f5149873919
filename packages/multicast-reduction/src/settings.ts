/** Checks what each rank passes to `openSection`, and that they all fit together. */

import { RankwiseError } from "@rankwise/core";
import {
  checkInteger,
  checkOptions,
  invalidArgument,
  listRanks,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { ContextCore } from "@rankwise/messaging/internal";
import type { messages } from "@rankwise/protocol/messages";
import { ascending } from "./roster.js";
import type { SectionOptions } from "./types.js";

const DEFAULT_BRANCHING = 4;
const DEFAULT_FRAGMENT_BYTES = 256 * 1024;
const { MAX_SAFE_INTEGER } = Number;

export type Setup = Pick<messages.SectionSetup, "root" | "branching" | "fragmentBytes" | "members">;

/** The same on every rank. */
export interface Settings extends Omit<Setup, "members"> {
  readonly memberCount: number;
  /** The ranks that host members at the start. */
  readonly hosts: readonly number[];
}

export function setupOf(core: ContextCore, options: SectionOptions): Setup {
  if (typeof options !== "object" || options === null) {
    throw invalidArgument(`the options must be an object with members, not ${show(options)}`);
  }
  checkOptions(OPTIONS.section, options);
  const { members, root = 0 } = options;
  const { branching = DEFAULT_BRANCHING, fragmentBytes = DEFAULT_FRAGMENT_BYTES } = options;
  if (typeof members !== "object" || typeof members?.[Symbol.iterator] !== "function") {
    throw invalidArgument(`members must be a list of ids, or [] for none, not ${show(members)}`);
  }
  for (const name of ["onMulticast", "onReduction", "onArrive"] as const) {
    if (options[name] === undefined || typeof options[name] === "function") continue;
    throw invalidArgument(`${name} must be a function, not ${show(options[name])}`);
  }
  const checkId = (id: number): number =>
    checkInteger("a member's id", id, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
  return {
    root: core.checkRank("root", root),
    branching: checkInteger("branching", branching, 1, 2 ** 31 - 1),
    fragmentBytes: checkInteger("fragmentBytes", fragmentBytes, 1, MAX_SAFE_INTEGER),
    members: ascending(Array.from(members, checkId)),
  };
}

/** Every rank has the same `setups`, so all throw alike. */
export function settingsOf(setups: readonly Setup[]): Settings {
  const [first] = setups;
  for (const name of ["root", "branching", "fragmentBytes"] as const) {
    const other = setups.findIndex((setup) => setup[name] !== first[name]);
    if (other < 0) continue;
    throw new RankwiseError(
      "ERR_MISMATCH",
      `${name} is ${first[name]} on rank 0, but ${setups[other][name]} on rank ${other}: ` +
        "pass the same on every rank",
    );
  }
  const ranksWith = (test: (members: number[]) => boolean): number[] =>
    [...setups.keys()].filter((rank) => test(setups[rank].members));
  const ids = Float64Array.from(setups.flatMap(({ members }) => members)).sort();
  const repeated = ids.find((id, at) => id === ids[at + 1]);
  if (repeated !== undefined) {
    const ranks = listRanks(ranksWith((members) => members.includes(repeated)));
    throw invalidArgument(`member ${repeated} is listed twice, on ${ranks}: give each its own id`);
  }
  const { root, branching, fragmentBytes } = first;
  const hosts = ranksWith((members) => members.length > 0);
  return { root, branching, fragmentBytes, memberCount: ids.length, hosts };
}
