/**
 * Waking a thread costs more than a short call, so a thread that expects a message looks for it
 * between turns of its event loop, for a moment. Where messages come too late for that, it stops trying.
 */
import { performance } from "node:perf_hooks";
import timers from "node:timers";
import { yieldCore } from "@rankwise/system/internal";

// Taken now, so that a test runner's fake timers cannot hold up a group.
const { setImmediate } = timers;

const POLL_MS = 0.1;
const MAX_CREDIT = 16;
/** A wait in vain costs what this many quick answers save. */
const VAIN_COST = 4;
/** Without credit, one wait in this many is polled, in case calls have become short. */
const RETRY_EVERY = 64;

export interface Polled {
  /** Delivers what has come, and says whether anything had. */
  poll(): boolean;
  /** Asks the other side to wake this one from now on. False if a message came first. */
  sleep(): boolean;
  awaken(): void;
}

class Poller {
  private polled: Polled[] = [];
  private credit = MAX_CREDIT;
  private skipped = 0;
  private isQueued = false;
  private isFresh = false;
  private giveUpAt = 0.5;

  /** A message may soon come to `port`. Says whether that will be polled for. */
  expect(port: Polled): boolean {
    if (!this.isQueued) {
      if (this.credit <= 0 && ++this.skipped % RETRY_EVERY !== 0) return false;
      this.isQueued = true;
      setImmediate(this.turn);
    }
    this.isFresh = true;
    if (!this.polled.includes(port)) {
      this.polled.push(port);
      port.awaken();
    }
    return true;
  }

  private readonly turn = (): void => {
    if (this.isFresh) this.giveUpAt = performance.now() + POLL_MS;
    this.isFresh = false;
    const isLate = performance.now() > this.giveUpAt;
    if (isLate) {
      this.credit = Math.max(this.credit - VAIN_COST, 0);
      this.polled = this.polled.filter((port) => !port.sleep());
    }
    this.isQueued = this.polled.length > 0;
    if (!this.isQueued) return;
    // First, since what a message runs may throw.
    setImmediate(this.turn);
    if (!this.pollAll()) {
      yieldCore();
      if (!this.pollAll()) return;
    }
    this.isFresh = true;
    if (!isLate) this.credit = Math.min(this.credit + 1, MAX_CREDIT);
  };

  private pollAll(): boolean {
    let found = false;
    for (let i = 0; i < this.polled.length; i++) found = this.polled[i].poll() || found;
    return found;
  }
}

/** One for the thread, so that it yields once for all its ports. */
export const POLLER = new Poller();
