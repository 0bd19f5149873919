/**
 * Runs the watchdog only while calls are running and none starts or ends. A callOne moves no frame,
 * so frames alone would not show the watchdog that ranks are at work. Short calls then pay for no timer.
 */
import type { Clock } from "../clock.js";

const LOOK_EVERY_MS = 50;

export class QuietWatch {
  private wasActive = false;
  private isLooking = false;
  private stopWatching: (() => void) | undefined = undefined;

  constructor(
    private readonly clock: Clock,
    private readonly isBusy: () => boolean,
    private readonly watch: () => () => void,
  ) {}

  /** A call has started, ended or been cancelled. */
  onActivity(): void {
    this.wasActive = true;
    if (this.isLooking) return;
    this.stopWatching?.();
    this.stopWatching = undefined;
    this.isLooking = true;
    this.clock.setTimer(LOOK_EVERY_MS, this.look);
  }

  private readonly look = (): void => {
    if (this.wasActive && this.isBusy()) {
      this.wasActive = false;
      this.clock.setTimer(LOOK_EVERY_MS, this.look);
      return;
    }
    this.isLooking = false;
    if (this.isBusy()) this.stopWatching = this.watch();
  };
}
