import { closeSync, openSync } from "node:fs";
import { ffi } from "@rankwise/system/internal";
import { emptyStandardInput } from "../rank/standard-input.js";

/** For every rank but 0. Slurm gives its input to all tasks, and MPICH gives them one that never ends. */
export function giveUpInput(): void {
  emptyStandardInput();
  // For `readFileSync(0)`, and for the programs that the rank starts.
  const libc = ffi()?.libc;
  if (libc === undefined) return;
  const empty = openSync("/dev/null", "r");
  libc.func("int dup2(int, int)")(empty, 0);
  closeSync(empty);
}
