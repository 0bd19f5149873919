/**
 * A short call passes through dozens of small functions, more than V8 inlines by default. Room for
 * them takes about an eighth off its time.
 */
import { setFlagsFromString } from "node:v8";

/** More gains little, and V8 then compiles for so long that a one-second job takes three. */
const BUDGET_BYTES = 2000;

/**
 * It holds for the whole process, so it is only for one that Rankwise owns. Call it late: once a flag
 * has changed, V8 rejects the code cache of Node's own modules.
 */
export function raiseInliningBudget(): void {
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${BUDGET_BYTES}`);
}
