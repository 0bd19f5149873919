/** What every transport must do, as cases that need no test framework. */
import { deepStrictEqual } from "node:assert";
import { checkInteger } from "@rankwise/core/internal";
import type { Transport } from "../transport.js";
import { ARRAY_CASES } from "./conformance-arrays.js";
import { FRAME_CASES } from "./conformance-frames.js";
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

async function run(transport: Transport, play: (player: Player) => Promise<void>): Promise<void> {
  checkInteger("the size of a network under test", transport.size, 2, Number.MAX_SAFE_INTEGER);
  const player = new Player(transport);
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

/** The cases that every transport passes. */
export const conformanceCases: readonly ConformanceCase[] = Object.entries({
  ...FRAME_CASES,
  ...ARRAY_CASES,
}).map(([name, play]) => ({ name, run: (transport) => run(transport, play) }));
