/**
 * Barrier by dissemination: in step k, each rank signals the one 2^k above it, round the ring.
 * Costs ceil(log2 P) hops, and P ceil(log2 P) empty messages.
 */

import type { WaitOptions } from "@rankwise/core";
import { checkWaitOptions } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  type Algorithm,
  type ContextCore,
  coreOf,
  NO_PAYLOAD,
  NO_ROOT,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { refuse } from "./arguments.js";

function* disseminate(steps: Steps<void>): Algorithm<void> {
  const { rank, size } = steps;
  for (let distance = 1; distance < size; distance *= 2) {
    steps.sendPayload((rank + distance) % size, NO_PAYLOAD);
    yield steps.receive((rank - distance + size) % size);
  }
}

function tryQuickly({
  rank,
  size,
  collectives: { quick },
}: ContextCore): Promise<void> | undefined {
  if (!quick.begin(Call.Barrier, NO_ROOT, 0)) return undefined;
  for (let distance = 1; distance < size; distance *= 2) {
    const isSent = quick.send((rank + distance) % size, NO_PAYLOAD.valueType, NO_PAYLOAD.array);
    if (!isSent || quick.look((rank - distance + size) % size, 0) === undefined) return undefined;
  }
  return quick.finish(undefined);
}

export function barrier(context: Context, options?: WaitOptions): Promise<void> {
  try {
    const core = coreOf(context);
    const done = checkWaitOptions(options) ? undefined : tryQuickly(core);
    if (done !== undefined) return done;
    const steps = new Steps<void>(core, Call.Barrier, NO_ROOT, 0);
    return steps.follow(disseminate(steps), options);
  } catch (error) {
    return refuse(context, Call.Barrier, error);
  }
}
