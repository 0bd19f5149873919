/** Closes a communicator: it waits for this rank's pending calls, and then for every rank. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { checkOptions, checkWaitOptions, OPTIONS } from "@rankwise/core/internal";
import { Call } from "@rankwise/protocol/internal";
import { agree } from "../collective/agree.js";
import type { ContextCore } from "./context-core.js";

export function closeCore(core: ContextCore, options: WaitOptions | undefined): Promise<void> {
  try {
    checkOptions(OPTIONS.close, options);
    checkWaitOptions(options);
  } catch (error) {
    return Promise.reject(core.inCall(error, "close"));
  }
  core.closing ??= closeOnce(core, options);
  return core.closing;
}

async function closeOnce(core: ContextCore, options: WaitOptions | undefined): Promise<void> {
  core.closed = true;
  try {
    if (core.pendingCalls > 0) {
      const wait = core.wait<void>({ call: "close()", explain: () => ({ ranks: [] }) }, options);
      core.onLastCall = () => wait.resolve();
      await wait.promise;
    }
    await agree(core, Call.Close, new Uint8Array(0), options);
  } catch (error) {
    if (core.failure === undefined) core.failEverywhere(error, core.collectives.next);
    // A mismatch is kept for the check at the job's end.
    const isMismatch = error instanceof RankwiseError && error.code === "ERR_MISMATCH";
    if (!isMismatch && core.pendingCalls === 0) core.registry.forget(core, false);
    throw error;
  }
  core.registry.forget(core, true);
  core.fail(new RankwiseError("ERR_CLOSED", "the communicator is closed"));
}
