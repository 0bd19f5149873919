/** Makes communicators out of the ranks of another. */
import type { WaitOptions } from "@rankwise/core";
import {
  checkInteger,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { agree } from "../collective/agree.js";
import { type ContextCore, coreOf, type Reservation } from "./context-core.js";
import { LightContext } from "./light-context.js";
import type { Context } from "./types.js";

/** How ranks regroup. */
export interface SplitOptions extends WaitOptions {
  /** Ranks of one colour form a communicator. `null` joins none. */
  color: number | null;
  /** Orders the ranks of a colour; ties keep their order. By default, this rank's number. */
  key?: number;
}

/** A rank of the parent, and what it has set aside for the new communicator. */
export interface Joiner extends Reservation {
  readonly rank: number;
}

/**
 * Agrees on a new communicator. `setupFor` describes this rank, given what it has set aside.
 * `choose` picks the members from all ranks' set-ups, or null if this rank is none.
 */
export async function derive(
  parent: ContextCore,
  call: number,
  options: WaitOptions | undefined,
  setupFor: (reservation: Reservation) => Uint8Array,
  choose: (setups: Uint8Array[]) => { label: string; members: Joiner[] } | null,
): Promise<ContextCore | null> {
  const { registry } = parent;
  const sequence = parent.collectives.next;
  const reservation = registry.reserve();
  try {
    const chosen = choose(await agree(parent, call, () => setupFor(reservation), options));
    // An interruption during the await would miss the new communicator, and strand its calls.
    if (parent.interruption !== undefined) throw parent.interruption.error;
    if (chosen === null) return null;
    return registry.open({
      name: `${parent.name}/${sequence}:${chosen.label}`,
      peers: chosen.members.map(({ rank }) => parent.peers[rank]),
      ids: chosen.members.map(({ communicator }) => communicator),
      lanes: chosen.members.map(({ lane }) => lane),
    });
  } finally {
    // Where the parent has failed, other ranks may have finished the agreement.
    registry.unreserve(reservation, parent.failure === undefined);
  }
}

export function splitCore(
  parent: ContextCore,
  options: SplitOptions,
  call: number = Call.Split,
): Promise<ContextCore | null> {
  const setupFor = (reservation: Reservation): Uint8Array => {
    const isDup = call === Call.Dup;
    checkOptions(isDup ? OPTIONS.dup : OPTIONS.split, options);
    checkWaitOptions(options);
    const { color, key = parent.rank }: Partial<SplitOptions> = isDup
      ? { color: 0 }
      : (options ?? {});
    if (color === undefined) throw invalidArgument("give a color: an integer, or null for none");
    if (color !== null)
      checkInteger("color", color, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    if (!Number.isFinite(key))
      throw invalidArgument(`key must be a finite number, not ${show(key)}`);
    return messages.SplitSetup.encode({
      ...reservation,
      joins: color !== null,
      color,
      key,
    }).finish();
  };
  return derive(parent, call, options, setupFor, (encoded) => {
    const setups = encoded.map((bytes) => messages.SplitSetup.decode(bytes));
    const { joins, color } = setups[parent.rank];
    if (!joins) return null;
    const members = setups
      .map(({ communicator, lane }, rank) => ({ rank, communicator, lane }))
      .filter(({ rank }) => setups[rank].joins && setups[rank].color === color)
      .sort((a, b) => setups[a.rank].key - setups[b.rank].key);
    const label = call === Call.Dup ? "dup" : `split(${color})`;
    return { label, members };
  });
}

export function duplicateCore(parent: ContextCore, options?: WaitOptions): Promise<ContextCore> {
  return splitCore(parent, options as SplitOptions, Call.Dup) as Promise<ContextCore>;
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
