/** What all calls do with their arguments. */
import type { Context } from "@rankwise/messaging";
import { type ContextCore, coreOf } from "@rankwise/messaging/internal";

/** Rejects a call whose arguments are bad: on every rank, unless the context itself is bad. */
export async function refuse(context: Context, call: number, error: unknown): Promise<never> {
  return coreOf(context).collectives.refuse(call, error);
}

export function rootOf(core: ContextCore, options: { root?: number } | undefined): number {
  return options?.root === undefined ? 0 : core.checkRank("root", options.root);
}
