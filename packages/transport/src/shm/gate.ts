/**
 * A rank's gate keeps its ordinary arrays alive while a peer copies them by address.
 *
 * The owner opens the gate only inside this library, having checked that no lent array was
 * detached, and does not return to the user's code while a visitor is inside. So it cannot free an
 * array, throw or exit under a running memcpy. Whoever terminates a thread bars the gates first.
 * Other processes copy through the kernel and never enter, since one could be killed inside.
 */
import { yieldCore } from "@rankwise/system";
import { Block, blockOf } from "./ring-layout.js";
import { sizeOfSegment } from "./segment.js";

const VISITORS = 0xffff;
const OPEN = 1 << 16;
const BARRED = 1 << 17;
/** About 2 µs: an owner that has just announced an array is on its way to its gate. */
const GATE_SPINS = 200;

export function openGate(words: Int32Array, block: number): void {
  Atomics.or(words, block + Block.Gate, OPEN);
}

/** Returns whether visitors are still inside. The owner must then wait for them. */
export function closeGate(words: Int32Array, block: number): boolean {
  return (Atomics.and(words, block + Block.Gate, ~OPEN) & VISITORS) !== 0;
}

export function hasVisitors(words: Int32Array, block: number): boolean {
  return (Atomics.load(words, block + Block.Gate) & VISITORS) !== 0;
}

/** An owner that waits for one visitor is held anyway, so others may still enter. */
function tryEnterGate(words: Int32Array, block: number): boolean {
  for (;;) {
    const gate = Atomics.load(words, block + Block.Gate);
    if (gate === 0 || gate >= BARRED) return false;
    if (Atomics.compareExchange(words, block + Block.Gate, gate, gate + 1) === gate) return true;
  }
}

/** As `tryEnterGate`. With `waits`, it gives an owner that is awake a moment to open its gate. */
export function enterGate(words: Int32Array, block: number, waits: boolean): boolean {
  let spins = waits && Atomics.load(words, block + Block.Sleeping) === 0 ? GATE_SPINS : 0;
  while (!tryEnterGate(words, block)) if (spins-- === 0) return false;
  return true;
}

export function leaveGate(words: Int32Array, block: number): void {
  Atomics.sub(words, block + Block.Gate, 1);
}

/** A visitor that died inside would hold the barring up for ever. */
const BAR_PATIENCE_MS = 10_000;

/** Ends copying by address for good. Call it before terminating any thread of the segment. */
export function barGates(segment: SharedArrayBuffer): void {
  const words = new Int32Array(segment);
  const blocks = Array.from({ length: sizeOfSegment(segment) }, (_, rank) => blockOf(rank));
  for (const block of blocks) Atomics.or(words, block + Block.Gate, BARRED);
  const deadline = Date.now() + BAR_PATIENCE_MS;
  while (blocks.some((block) => hasVisitors(words, block)) && Date.now() < deadline) yieldCore();
}
