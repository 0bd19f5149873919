/**
 * Gives every rank the short set-up of every rank, for opening or closing something together.
 * Set-ups gather up a binomial tree and come back down it: 2 log2(P) hops.
 */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { messages } from "@rankwise/protocol/messages";
import type { ContextCore } from "../context/context-core.js";
import { NO_ROOT } from "./signature.js";
import { type Algorithm, type Receipt, Steps } from "./steps.js";

const encode = (setups: Uint8Array[]): Uint8Array => messages.Agreement.encode({ setups }).finish();

function decode({ array, source }: Receipt, count: number): Uint8Array[] {
  try {
    const { setups } = messages.Agreement.decode(array as Uint8Array);
    if (setups.length === count) return setups;
  } catch {
    // Reported below.
  }
  throw new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a damaged set-up`);
}

/** One round, for a call that has several. */
export function* gatherAndSpread(
  steps: Steps<unknown>,
  setup: Uint8Array,
): Algorithm<Uint8Array[]> {
  const { rank, size } = steps;
  const children: number[] = [];
  let setups = [setup];
  for (let span = 1; (rank & span) === 0 && rank + span < size; span *= 2) {
    const receipt = steps.receive(rank + span);
    yield receipt;
    setups = setups.concat(decode(receipt, Math.min(span, size - rank - span)));
    children.unshift(rank + span);
  }
  let all = encode(setups);
  if (rank > 0) {
    const parent = rank & (rank - 1);
    steps.send(parent, all);
    const receipt = steps.receive(parent);
    yield receipt;
    setups = decode(receipt, size);
    all = receipt.array as Uint8Array;
  }
  for (const child of children) steps.send(child, all);
  return setups;
}

/**
 * One collective `call`, which no rank leaves before all have entered. If `setup` is a function,
 * what it throws refuses the call on every rank.
 */
export function agree(
  context: ContextCore,
  call: number,
  setup: Uint8Array | (() => Uint8Array),
  options?: WaitOptions,
): Promise<Uint8Array[]> {
  try {
    const steps = new Steps<Uint8Array[]>(context, call, NO_ROOT, 0);
    return steps.follow(
      gatherAndSpread(steps, typeof setup === "function" ? setup() : setup),
      options,
    );
  } catch (error) {
    return context.collectives.refuse(call, error);
  }
}
