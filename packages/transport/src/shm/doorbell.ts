import { Block, blockOf } from "./ring-layout.js";

/** Wakes a sleeping rank. The ringer has just cleared that rank's Sleeping word. */
export interface Doorbell {
  /** This rank has set its Sleeping word: have its engine woken by the next ring. */
  listen(): void;
  /** The same, but it blocks the thread until that ring, or for `timeoutMs`. */
  wait(timeoutMs: number): void;
  /** Where there is one, the descriptor that a ring makes readable, until `drain`. */
  readonly fd?: number;
  drain?(): void;
  ring(rank: number): void;
  close(): void;
}

/** A doorbell for threads. `Atomics.notify` does not cross processes. */
export function threadDoorbell(words: Int32Array, rank: number, wake: () => void): Doorbell {
  const sleeping = blockOf(rank) + Block.Sleeping;
  // A waitAsync cannot be cancelled, so one that is still pending serves the next sleep too.
  let listening = false;
  const onRing = (): void => {
    listening = false;
    wake();
  };
  return {
    listen() {
      if (listening) return;
      listening = true;
      Promise.resolve(Atomics.waitAsync(words, sleeping, 1).value).then(onRing);
    },
    wait: (timeoutMs) => void Atomics.wait(words, sleeping, 1, timeoutMs),
    ring: (peer) => Atomics.notify(words, blockOf(peer) + Block.Sleeping),
    close: () => Atomics.notify(words, sleeping),
  };
}
