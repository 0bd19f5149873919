const TICKS = 10;

/**
 * Calls back once the event loop has been turning for `delayMs`. A long synchronous computation
 * counts as one tick, so a peer is never blamed for an answer that this thread did not read.
 * It does not keep the thread alive. Returns a function that cancels.
 */
export function setDeadline(delayMs: number, onExpired: () => void): () => void {
  let ticks = 0;
  const timer = setInterval(
    () => {
      if (++ticks < TICKS) return;
      clearInterval(timer);
      onExpired();
    },
    Math.ceil(delayMs / TICKS),
  ).unref();
  return () => clearInterval(timer);
}
