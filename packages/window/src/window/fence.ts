/** A barrier that a rank enters once its own calls on a window have taken effect. */
import { type ContextCore, NO_ROOT, Steps } from "@rankwise/messaging/internal";
import type { Remote } from "./remote.js";

export class Fence extends Steps<void> {
  private isWaitingForCalls = true;

  /** `windowNumber` makes fences of different windows a mismatch. `onEnd` runs however it ends. */
  constructor(
    core: ContextCore,
    call: number,
    windowNumber: number,
    private readonly remote: Remote | undefined,
    private readonly onEnd: (() => void) | undefined,
  ) {
    super(core, call, NO_ROOT, windowNumber);
  }

  override onStart(): void {
    if (this.remote === undefined) this.enter();
    else
      this.remote.afterCalls(
        () => this.enter(),
        (error) => this.call.fail(error),
      );
  }

  override onDone(): void {
    this.onEnd?.();
  }

  override awaitedSources(): number[] | undefined {
    return this.isWaitingForCalls ? this.remote?.busyRanks : super.awaitedSources();
  }

  private enter(): void {
    this.isWaitingForCalls = false;
    super.onStart();
  }
}
