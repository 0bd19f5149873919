/** Scatter, gather, all-gather and all-to-all: each encodes its values, and starts an algorithm. */
import type { TypedArray } from "@rankwise/core";
import { checkOptions, elementTypeOf, invalidArgument, OPTIONS } from "@rankwise/core/internal";
import {
  type Algorithm,
  type Collective,
  type ContextCore,
  checkInto,
  type Form,
  NO_ROOT,
  type Operation,
  Reused,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { NO_OPTIONS, rootOf } from "../arguments.js";
import { selectionFor } from "../selection.js";
import type { IntoOptions, RootOptions, ScatterOptions } from "../types.js";
import { binomialGather, binomialScatter } from "./binomial.js";
import { BoardList } from "./board-list.js";
import { bruckAllGather, bruckAllToAll } from "./bruck.js";
import { DirectList } from "./direct-list.js";
import { DirectScatter } from "./direct-scatter.js";
import { Movement } from "./movement.js";
import type { Parts } from "./parts.js";

type Mover = Collective<unknown> & { readonly parts: Parts };
type Maybe = IntoOptions["into"];

const boardLists = new Reused((core) => new BoardList(core));
const directLists = new Reused((core) => new DirectList(core));
const directScatters = new Reused((core) => new DirectScatter(core));

/** A call with a root stays off the board, where every rank would have to wait for all. */
function moverFor(
  core: ContextCore,
  call: number,
  root: number,
  bundled: (movement: Movement) => Algorithm<unknown>,
): Mover {
  const selection = selectionFor(core);
  const name = selection.movement(core.size, root === NO_ROOT && core.board !== undefined);
  if (name === "bundled") return new Movement(core, call, root, bundled);
  if (name === "board") {
    const list = boardLists.for(core);
    list.shortBytes = selection.slotValueBytes;
    list.call.prepare(call, root, 0);
    return list;
  }
  const mover = call === Call.Scatter ? directScatters.for(core) : directLists.for(core);
  mover.call.prepare(call, root, 0);
  return mover;
}

/** A list of parts ignores `counts`. But a list of numbers was meant to be cut, and would not be. */
function isFlat(values: unknown, counts: unknown): values is TypedArray {
  if (elementTypeOf(values) >= 0) return true;
  if (counts === undefined || !Array.isArray(values)) return false;
  if (!values.every((value) => typeof value === "number" || typeof value === "bigint"))
    return false;
  throw invalidArgument(
    "counts cuts up a typed array, and not a list: convert it, as with Float64Array.from",
  );
}

export function startScatter(
  core: ContextCore,
  values: unknown,
  options: ScatterOptions<Maybe> = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.scatter, options);
    const root = rootOf(core, options.root);
    const into = checkInto(options.into);
    const { call, parts } = moverFor(core, Call.Scatter, root, binomialScatter);
    if (core.rank !== root) parts.loadNothing(into);
    else if (isFlat(values, options.counts))
      parts.loadPieces(values, options.counts, core.size, into);
    else parts.loadEach(values, core.size, into);
    return call.start(options.signal, options.timeout, form);
  } catch (error) {
    return core.collectives.refused(Call.Scatter, error);
  }
}

export function startGather(
  core: ContextCore,
  value: unknown,
  options: RootOptions<Maybe> = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.gather, options);
    const root = rootOf(core, options.root);
    const { call, parts } = moverFor(core, Call.Gather, root, binomialGather);
    parts.loadOne(value, core.rank === root ? checkInto(options.into) : undefined);
    return call.start(options.signal, options.timeout, form);
  } catch (error) {
    return core.collectives.refused(Call.Gather, error);
  }
}

export function startAllGather(
  core: ContextCore,
  value: unknown,
  options: IntoOptions<Maybe> = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.allGather, options);
    const { call, parts } = moverFor(core, Call.AllGather, NO_ROOT, bruckAllGather);
    parts.loadOne(value, checkInto(options.into));
    return call.start(options.signal, options.timeout, form);
  } catch (error) {
    return core.collectives.refused(Call.AllGather, error);
  }
}

export function startAllToAll(
  core: ContextCore,
  values: unknown,
  options: IntoOptions<Maybe> & { counts?: ArrayLike<number> } = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.allToAll, options);
    const { call, parts } = moverFor(core, Call.AllToAll, NO_ROOT, bruckAllToAll);
    const into = checkInto(options.into);
    const { counts } = options;
    if (counts === undefined || !isFlat(values, counts)) parts.loadEach(values, core.size, into);
    else parts.loadPieces(values, counts, core.size, into).keepFlat(elementTypeOf(values));
    return call.start(options.signal, options.timeout, form);
  } catch (error) {
    return core.collectives.refused(Call.AllToAll, error);
  }
}
