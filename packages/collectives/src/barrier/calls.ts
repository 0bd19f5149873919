/** Starts a barrier. */
import type { WaitOptions } from "@rankwise/core";
import { checkOptions, OPTIONS } from "@rankwise/core/internal";
import {
  type ContextCore,
  type Form,
  NO_ROOT,
  type Operation,
  Reused,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { NO_OPTIONS } from "../arguments.js";
import { selectionFor } from "../selection.js";
import { BoardBarrier } from "./board.js";
import { disseminate } from "./dissemination.js";

const boardBarriers = new Reused((core) => new BoardBarrier(core));

export function startBarrier(
  core: ContextCore,
  options: WaitOptions = NO_OPTIONS,
  form: Form,
): Operation<void> {
  try {
    checkOptions(OPTIONS.barrier, options);
    if (selectionFor(core).barrier(core.board !== undefined) === "board") {
      const { call } = boardBarriers.for(core);
      call.prepare(Call.Barrier, NO_ROOT, 0);
      return call.start(options.signal, options.timeout, form);
    }
    const steps = new Steps<void>(core, Call.Barrier, NO_ROOT, 0);
    return steps.start(disseminate(steps), options, form);
  } catch (error) {
    return core.collectives.refused(Call.Barrier, error);
  }
}
