/** Makes communicators out of the ranks of another. */
import type { WaitOptions } from "@rankwise/core";
import { checkInteger, checkWaitOptions, invalidArgument, show } from "@rankwise/core/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { agree } from "../collective/agree.js";
import { type ContextCore, coreOf } from "./context-core.js";
import { LightContext } from "./light-context.js";
import type { Context } from "./types.js";

/** How ranks regroup. */
export interface SplitOptions extends WaitOptions {
  /** Ranks of one colour form a communicator. `null` joins none. */
  color: number | null;
  /** Orders the ranks of a colour; ties keep their order. By default, this rank's number. */
  key?: number;
}

/** A rank of the parent, and the number that it reserved for the new communicator. */
export interface Joiner {
  readonly rank: number;
  readonly id: number;
}

/**
 * Agrees on a new communicator. `setupFor` describes this rank, given its number for the
 * communicator. `choose` picks the members from all ranks' set-ups, or null if this rank is none.
 */
export async function derive(
  parent: ContextCore,
  call: number,
  options: WaitOptions | undefined,
  setupFor: (id: number) => Uint8Array,
  choose: (setups: Uint8Array[]) => { label: string; members: Joiner[] } | null,
): Promise<ContextCore | null> {
  const { endpoint } = parent;
  const sequence = parent.collectives.next;
  const id = endpoint.reserveId();
  try {
    const chosen = choose(await agree(parent, call, () => setupFor(id), options));
    if (chosen === null) return null;
    return endpoint.open({
      name: `${parent.name}/${sequence}:${chosen.label}`,
      peers: chosen.members.map(({ rank }) => parent.peers[rank]),
      ids: chosen.members.map((member) => member.id),
    });
  } finally {
    endpoint.unreserveId(id);
  }
}

export function splitCore(
  parent: ContextCore,
  options: SplitOptions,
  call: number = Call.Split,
): Promise<ContextCore | null> {
  const setupFor = (communicator: number): Uint8Array => {
    checkWaitOptions(options);
    const { color, key = parent.rank } = options ?? {};
    if (color === undefined) throw invalidArgument("give a color: an integer, or null for none");
    if (color !== null)
      checkInteger("color", color, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    if (!Number.isFinite(key))
      throw invalidArgument(`key must be a finite number, not ${show(key)}`);
    return messages.SplitSetup.encode({ communicator, joins: color !== null, color, key }).finish();
  };
  return derive(parent, call, options, setupFor, (encoded) => {
    const setups = encoded.map((bytes) => messages.SplitSetup.decode(bytes));
    const { joins, color } = setups[parent.rank];
    if (!joins) return null;
    const members = setups
      .map(({ communicator }, rank) => ({ rank, id: communicator }))
      .filter(({ rank }) => setups[rank].joins && setups[rank].color === color)
      .sort((a, b) => setups[a.rank].key - setups[b.rank].key);
    const label = call === Call.Dup ? "dup" : `split(${color})`;
    return { label, members };
  });
}

export function duplicateCore(parent: ContextCore, options?: WaitOptions): Promise<ContextCore> {
  const isObject = options === undefined || (typeof options === "object" && options !== null);
  // Options that are no object go on as they are, to be refused on every rank.
  const splitOptions = isObject ? { ...options, color: 0 } : options;
  return splitCore(parent, splitOptions, Call.Dup) as Promise<ContextCore>;
}

/** Collective. A context of the ranks that gave the same `color`, or `null` for the colour `null`. */
export function split(
  context: Context,
  options: SplitOptions & { color: number },
): Promise<Context>;
export function split(context: Context, options: SplitOptions): Promise<Context | null>;
export async function split(context: Context, options: SplitOptions): Promise<Context | null> {
  const core = await splitCore(coreOf(context), options);
  return core && new LightContext(core);
}

/** Collective. A context of the same ranks, with traffic of its own. */
export async function dup(context: Context, options?: WaitOptions): Promise<Context> {
  return new LightContext(await duplicateCore(coreOf(context), options));
}
