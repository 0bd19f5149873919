/** A communicator whose ranks are joined by directed edges, and the collective call that makes one. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { checkOptions, invalidArgument, OPTIONS, show } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  agree,
  type ContextCore,
  coreOf,
  derive,
  duplicateCore,
  LightContext,
  NO_ROOT,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { NeighborContext } from "../grid/neighbor-context.js";
import { findSources } from "./find-sources.js";
import type { GraphContext, GraphOptions } from "./types.js";

function checkRanks(core: ContextCore, name: string, list: Iterable<number> | undefined): number[] {
  if (typeof list !== "object" || typeof list?.[Symbol.iterator] !== "function") {
    throw invalidArgument(`${name} must be a list of ranks, which may be empty, not ${show(list)}`);
  }
  return Array.from(list, (rank, i) => core.checkRank(`${name}[${i}]`, rank));
}

/** An edge that only one end knows of would hang the first call along it. */
function checkSources(rank: number, given: readonly number[], found: readonly number[]): void {
  const sorted = given.toSorted((a, b) => a - b);
  let i = 0;
  while (i < found.length && sorted[i] === found[i]) i++;
  const other = Math.min(sorted[i] ?? Infinity, found[i] ?? Infinity);
  if (other === Infinity) return;
  const times = (list: readonly number[]): string => {
    const count = list.filter((source) => source === other).length;
    return count === 1 ? "once" : `${count} times`;
  };
  throw new RankwiseError(
    "ERR_MISMATCH",
    `rank ${rank} lists rank ${other} as a source ${times(given)}, but rank ${other} lists rank ` +
      `${rank} as a target ${times(found)}: make them agree, or leave sources out`,
  );
}

/**
 * Collective. A context of the same ranks, joined by directed edges.
 * @param options This rank's `targets`. Its `sources` are found, or checked if they are given.
 * @example
 * const ring = await graph(context, { targets: [(context.rank + 1) % context.size] });
 * const [fromLeft] = await ring.neighborAllGather(context.rank);
 */
export async function graph(context: Context, options: GraphOptions): Promise<GraphContext> {
  return openGraph(coreOf(context), options);
}

export async function openGraph(parent: ContextCore, options: GraphOptions): Promise<GraphCore> {
  const startMs = parent.engine.now();
  let targets!: number[];
  let sources: number[] | undefined;
  const core = (await derive(
    parent,
    Call.Graph,
    options,
    (reservation) => {
      checkOptions(OPTIONS.graph, options);
      targets = checkRanks(parent, "targets", options?.targets);
      if (options.sources !== undefined) sources = checkRanks(parent, "sources", options.sources);
      return messages.GraphSetup.encode(reservation).finish();
    },
    (setups) => {
      const members = setups.map((bytes, rank) => {
        const { communicator, lane } = messages.GraphSetup.decode(bytes);
        return { rank, communicator, lane };
      });
      return { label: "graph", members };
    },
  )) as ContextCore;

  // The rest runs on the new communicator, where no call of the user's can come in between.
  const { signal, timeout } = options;
  const limits = (): WaitOptions => ({
    signal,
    timeout: timeout && Math.max(Math.ceil(startMs + timeout - parent.engine.now()), 0),
  });
  try {
    const steps = new Steps<number[]>(core, Call.Graph, NO_ROOT, 0);
    const found = await steps.follow(findSources(steps, targets), limits());
    const check = (): Uint8Array => {
      if (sources !== undefined) checkSources(core.rank, sources, found);
      return new Uint8Array(0);
    };
    await agree(core, Call.Graph, check, limits());
    return new GraphCore(core, sources ?? found, targets);
  } catch (error) {
    // Nobody else has this communicator to close. The first error is the one that says why.
    await new LightContext(core).close(limits()).catch(() => {});
    throw error;
  }
}

/** Collective. A graph of the same ranks and edges, with traffic of its own. */
export async function duplicateGraph(from: GraphCore, options?: WaitOptions): Promise<GraphCore> {
  return new GraphCore(await duplicateCore(from.core, options), from.sources, from.targets);
}

export class GraphCore extends NeighborContext implements GraphContext {
  declare readonly sync: GraphContext["sync"];

  constructor(
    core: ContextCore,
    readonly sources: readonly number[],
    readonly targets: readonly number[],
  ) {
    super({ core, sources, targets, flip: 0, partsRule: "one entry a target" });
    Object.freeze(sources);
    Object.freeze(targets);
  }
}
