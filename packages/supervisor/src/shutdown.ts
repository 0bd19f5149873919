/** The one deadline that ranks may be under, and ending them by force once it has passed. */
import { listRanks } from "@rankwise/core/internal";
import type { Clock } from "./clock.js";

/** How long a rank that has returned gets to finish its timers and writes. */
export const EXIT_GRACE_MS = 2000;
/** After this, a thread that has not ended is in a call such as `execSync`. */
const STUBBORN_MS = 1500;

export interface ShutdownHost {
  readonly clock: Clock;
  readonly alive: ReadonlySet<number>;
  failure(): Error | undefined;
  note(text: string): void;
  terminateRanks(): void;
}

export class Shutdown {
  isForced = false;
  cancelDeadline = (): void => {};

  constructor(private readonly host: ShutdownHost) {}

  /** Replaces any earlier deadline. */
  setDeadline(delayMs: number, action: () => void): void {
    this.cancelDeadline();
    this.cancelDeadline = this.host.clock.setTimer(delayMs, action, true);
  }

  awaitExits(): void {
    const { host } = this;
    this.setDeadline(EXIT_GRACE_MS, () => {
      host.note(
        `stopped ${listRanks(host.alive)}, which a timer or server kept open after the job had returned.`,
      );
      this.force();
    });
  }

  force(): void {
    const { host } = this;
    if (this.isForced) return;
    this.isForced = true;
    this.setDeadline(STUBBORN_MS, () => {
      const failure = host.failure();
      const why = failure === undefined ? "" : `${failure.message}\n`;
      host.note(
        `${why}Waiting for ${listRanks(host.alive)} to leave a native call, which cannot be interrupted.`,
      );
    });
    host.terminateRanks();
  }
}
