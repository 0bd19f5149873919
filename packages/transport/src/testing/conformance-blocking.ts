/**
 * Plays conformance cases as a blocked rank would. Every wait is a loop of `poll`, `linger`,
 * `park`, `sleep` and `unpark`, and every promise is settled already, so no event loop turns.
 */
import { ok } from "node:assert";
import type { Transport } from "../transport.js";
import { PATIENCE_MS, Player } from "./conformance-player.js";

const LINGERS_BEFORE_SLEEP = 4;
const IDLE_MS = 100;

function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export class BlockedPlayer extends Player {
  /** Whether a wait does more than poll. */
  maySleep = true;
  polls = 0;
  private timer: { atMs: number; task(): void } | undefined;

  constructor(transport: Transport) {
    super(transport);
    transport.engine.remove(this);
  }

  /** A sleep lasts for all the patience that is left, so a lost wake-up ends in a timeout. */
  override async until(what: string, isDone: () => boolean): Promise<void> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    for (let idlePolls = 0; this.fault === undefined && !isDone(); ) {
      if (idlePolls > 0) this.rest(idlePolls, Math.min(giveUpAt, this.timer?.atMs ?? giveUpAt));
      const nowMs = performance.now();
      ok(nowMs < giveUpAt, `rank ${this.rank} waited in vain for ${what}`);
      const { timer } = this;
      if (timer !== undefined && nowMs >= timer.atMs) {
        this.timer = undefined;
        timer.task();
      }
      this.polls++;
      idlePolls = this.poll() ? 0 : idlePolls + 1;
    }
    if (this.fault) throw this.fault.error;
  }

  override later(ms: number, task: () => void): void {
    this.timer = { atMs: performance.now() + ms, task };
  }

  override sleep(ms: number): Promise<void> {
    this.later(ms, () => {});
    return this.until("time to pass", () => this.timer === undefined);
  }

  override async ignore(ms: number): Promise<void> {
    pause(ms);
  }

  private rest(idlePolls: number, untilMs: number): void {
    const { transport } = this;
    if (!this.maySleep) {
      pause(0.01);
    } else if (idlePolls <= LINGERS_BEFORE_SLEEP) {
      transport.linger(idlePolls > 1);
    } else {
      const leftMs = Math.max(0, untilMs - performance.now());
      if (transport.park()) transport.sleep ? transport.sleep(leftMs) : pause(1);
      transport.unpark();
    }
  }
}

export const BLOCKING_CASES: Record<string, (player: BlockedPlayer) => Promise<void>> = {
  async "a loop of poll alone makes first contact, and moves frames"(player) {
    player.maySleep = false;
    const lengths = new Array<number>(100).fill(1024);
    for (const peer of player.peers) await player.send(peer, lengths);
    for (const peer of player.peers) await player.receive(peer, lengths);
  },

  async "a first frame wakes a rank that has never heard from its sender"(player) {
    const { rank, everyone } = player;
    if (rank > 0) await player.hear(rank - 1);
    await player.sleep(10);
    if (rank + 1 < everyone.length) await player.tell(rank + 1, "first");
  },

  async "a rank with nothing to do stays asleep"(player) {
    await player.barrier();
    player.polls = 0;
    await player.sleep(IDLE_MS);
    // A sleep that returns at once makes tens of thousands.
    ok(player.polls < 10 * IDLE_MS, `an idle rank polled ${player.polls} times in ${IDLE_MS} ms`);
  },
};
