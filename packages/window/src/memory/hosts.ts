/** Which ranks can share memory. */
import { readlinkSync } from "node:fs";
import type { WaitOptions } from "@rankwise/core";
import { checkOptions, checkWaitOptions, OPTIONS } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type ContextCore, coreOf, derive, LightContext } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";

/**
 * Ranks of one host with the same domain can share memory. It is empty on a rank whose transport is
 * sockets alone, since that is how a job says that it will not share, or has found that it cannot.
 */
export function domainOf({ endpoint: { transport } }: ContextCore): string {
  if (transport.boards !== undefined) return "segment";
  if (transport.maySharePages !== true) return "";
  try {
    // A peer's memory is found by its process id, and containers of one host have their own.
    return readlinkSync("/proc/self/ns/pid");
  } catch {
    return "";
  }
}

/** The ranks, in groups that can share memory. Both are in rank order. */
export function groupByHost(core: ContextCore, setups: readonly { domain: string }[]): number[][] {
  const groups = new Map<string | number, number[]>();
  for (const [rank, { domain }] of setups.entries()) {
    const key = domain === "" ? rank : `${core.hosts[rank]} ${domain}`;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [rank]);
    else group.push(rank);
  }
  return [...groups.values()];
}

export function groupOf(groups: readonly number[][], rank: number): number[] {
  return groups.find((group) => group.includes(rank)) as number[];
}

export function splitCoreByHost(core: ContextCore, options?: WaitOptions): Promise<ContextCore> {
  return derive(
    core,
    Call.SplitByHost,
    options,
    (reservation) => {
      checkOptions(OPTIONS.splitByHost, options);
      checkWaitOptions(options);
      return messages.HostSetup.encode({ ...reservation, domain: domainOf(core) }).finish();
    },
    (encoded) => {
      const setups = encoded.map((bytes) => messages.HostSetup.decode(bytes));
      const group = groupOf(groupByHost(core, setups), core.rank);
      const members = group.map((rank) => {
        const { communicator, lane } = setups[rank];
        return { rank, communicator, lane };
      });
      return { label: `host(${group[0]})`, members };
    },
  ) as Promise<ContextCore>;
}

/**
 * Collective. A context of the ranks that can share memory with this one, in their order.
 * @param context A context or a communicator.
 * @example
 * const host = await splitByHost(context);
 */
export async function splitByHost(context: Context, options?: WaitOptions): Promise<Context> {
  return new LightContext(await splitCoreByHost(coreOf(context), options));
}
