/** What scenarios have in common, on real threads and on the simulated network. */

import type { ArenaAllocator } from "@rankwise/allocator";
import type { Endpoint } from "@rankwise/messaging/internal";
import { portsOf } from "@rankwise/messaging/internal";

export interface Tools {
  sleep(ms: number): Promise<void>;
  /** Only on real threads. */
  allocator?: ArenaAllocator;
}

/** Describes the calls, messages and ports that a rank still has. */
export function leftoversOf(endpoint: Endpoint): string[] {
  const leftovers = [...endpoint.contexts.values()].flatMap((context) => [
    ...context.reports().map(({ call, waitsFor }) => `${call} waits for ${waitsFor}`),
    ...context.messages.unread
      .toArray()
      .map(({ source, tag }) => `unread from ${source}, tag ${tag}`),
    ...[...context.collectives.early.keys()].map((sequence) => `messages of call ${sequence}`),
    ...[...portsOf(context).live.values()].map(({ envelope }) => `port ${envelope.tag}`),
  ]);
  if (endpoint.budget.heldBytes !== 0) leftovers.push(`${endpoint.budget.heldBytes} bytes held`);
  return leftovers.map((text) => `rank ${endpoint.transport.rank}: ${text}`);
}
