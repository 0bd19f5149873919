/** Scatter, gather, all-gather and all-to-all: each encodes its values, and starts an algorithm. */

import { checkWaitOptions } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  type Algorithm,
  type ContextCore,
  checkInto,
  coreOf,
  NO_ROOT,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { refuse, rootOf } from "../arguments.js";
import { selectionFor } from "../selection.js";
import type { IntoOptions, RootOptions } from "../types.js";
import { binomialGather, binomialScatter } from "./binomial.js";
import { bruckAllGather, bruckAllToAll } from "./bruck.js";
import { DirectList } from "./direct-list.js";
import { directScatter } from "./direct-scatter.js";
import { Movement } from "./movement.js";
import { Outgoing } from "./outgoing.js";
import { quickList } from "./quick.js";

function isDirect(core: ContextCore): boolean {
  return selectionFor(core).movement(core.size) === "direct";
}

function mayBeQuick(core: ContextCore, options: IntoOptions | undefined): boolean {
  return isDirect(core) && !checkWaitOptions(options);
}

function startList(
  core: ContextCore,
  call: number,
  root: number,
  outgoing: Outgoing,
  bundled: (movement: Movement) => Algorithm<unknown>,
  options: IntoOptions | undefined,
): Promise<unknown> {
  if (isDirect(core)) return new DirectList(core, call, root, outgoing).run(options);
  const movement = new Movement(core, call, root, outgoing);
  return movement.follow(bundled(movement), options);
}

export function scatter(context: Context, parts: unknown, options?: RootOptions): Promise<unknown> {
  try {
    const core = coreOf(context);
    const root = rootOf(core, options);
    const outgoing = new Outgoing(checkInto(options?.into));
    if (core.rank === root) outgoing.withParts(parts, core.size);
    const movement = new Movement(core, Call.Scatter, root, outgoing);
    return movement.follow((isDirect(core) ? directScatter : binomialScatter)(movement), options);
  } catch (error) {
    return refuse(context, Call.Scatter, error);
  }
}

export function gather(context: Context, value: unknown, options?: RootOptions): Promise<unknown> {
  try {
    const core = coreOf(context);
    const root = rootOf(core, options);
    const into = core.rank === root ? checkInto(options?.into) : undefined;
    const outgoing = new Outgoing(into).withValue(value);
    return startList(core, Call.Gather, root, outgoing, binomialGather, options);
  } catch (error) {
    return refuse(context, Call.Gather, error);
  }
}

export function allGather(
  context: Context,
  value: unknown,
  options?: IntoOptions,
): Promise<unknown> {
  try {
    const core = coreOf(context);
    const into = checkInto(options?.into);
    const done = mayBeQuick(core, options) ? quickList.of(core).allGather(value, into) : undefined;
    if (done !== undefined) return done;
    const outgoing = new Outgoing(into).withValue(value);
    return startList(core, Call.AllGather, NO_ROOT, outgoing, bruckAllGather, options);
  } catch (error) {
    return refuse(context, Call.AllGather, error);
  }
}

export function allToAll(
  context: Context,
  parts: unknown,
  options?: IntoOptions,
): Promise<unknown> {
  try {
    const core = coreOf(context);
    const into = checkInto(options?.into);
    const done = mayBeQuick(core, options) ? quickList.of(core).allToAll(parts, into) : undefined;
    if (done !== undefined) return done;
    const outgoing = new Outgoing(into).withParts(parts, core.size);
    return startList(core, Call.AllToAll, NO_ROOT, outgoing, bruckAllToAll, options);
  } catch (error) {
    return refuse(context, Call.AllToAll, error);
  }
}
