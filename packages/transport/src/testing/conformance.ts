/** What every transport must do, as cases that need no test framework. */
import { deepStrictEqual } from "node:assert";
import { checkInteger } from "@rankwise/core/internal";
import type { Transport } from "../transport.js";
import { ARRAY_CASES } from "./conformance-arrays.js";
import { BLOCKING_CASES, BlockedPlayer } from "./conformance-blocking.js";
import { FRAME_CASES, SIZE_CASES } from "./conformance-frames.js";
import { Player } from "./conformance-player.js";

/** One rule of the `Transport` interface. */
export interface ConformanceCase {
  readonly name: string;
  /**
   * Plays one rank's part. Call it on every rank of a new network of two or more, which it closes.
   * It rejects if the transport breaks the rule, or leaves the rank waiting for a minute.
   */
  run(transport: Transport): Promise<void>;
}

async function run<P extends Player>(player: P, play: (player: P) => Promise<void>): Promise<void> {
  try {
    await play(player);
    if (player.left) return;
    await player.barrier();
    deepStrictEqual(player.lost, [], "a living rank was reported lost");
    await player.leave("close");
  } finally {
    await player.leave("abort");
  }
}

function casesOf<P extends Player>(
  Type: new (transport: Transport) => P,
  plays: Record<string, (player: P) => Promise<void>>,
): ConformanceCase[] {
  return Object.entries(plays).map(([name, play]) => ({
    name,
    async run(transport) {
      checkInteger("the size of a network under test", transport.size, 2, Number.MAX_SAFE_INTEGER);
      await run(new Type(transport), play);
    },
  }));
}

/** The cases that every transport passes. */
export const conformanceCases: readonly ConformanceCase[] = casesOf(Player, {
  ...FRAME_CASES,
  ...SIZE_CASES,
  ...ARRAY_CASES,
});

/**
 * The cases that a transport passes to serve blocking calls: nearly all the same, and a few more, while the
 * event loop stands still until `close`. Each rank needs a thread or process of its own.
 */
export const blockingCases: readonly ConformanceCase[] = casesOf(BlockedPlayer, {
  ...BLOCKING_CASES,
  ...FRAME_CASES,
  ...ARRAY_CASES,
});
