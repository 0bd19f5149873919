/** Dials the coordinator, which may start later, and may have several addresses. */
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { RankwiseError } from "@rankwise/core";
import { type Credentials, dial } from "@rankwise/transport/internal";
import { DEADLINE_HINT } from "./cluster-fleet.js";

/** An address that swallows packets must leave time for the next. */
const CONNECT_MS = 2000;
const FIRST_PAUSE_MS = 20;
const MAX_PAUSE_MS = 500;

export async function reachCoordinator(
  addresses: readonly string[],
  credentials: Credentials,
  deadlineMs: number,
): Promise<Socket> {
  const signal = AbortSignal.timeout(deadlineMs);
  const timeoutMs = Math.ceil(Math.min(CONNECT_MS, deadlineMs / (addresses.length + 1)));
  const failures = new Map<string, RankwiseError>();
  const failed = (code: RankwiseError["code"], how: string): RankwiseError => {
    const tried = [...failures.values()].map(({ message }) => `\n  ${message}`).join("");
    return new RankwiseError(code, `Rank ${credentials.rank} ${how}${tried}`);
  };
  if (addresses.length === 0) {
    throw failed("ERR_PEER_LOST", "knows no address of rank 0. Set RANKWISE_ADDRESS there");
  }
  for (let pauseMs = FIRST_PAUSE_MS; !signal.aborted; pauseMs *= 2) {
    for (const address of addresses) {
      if (signal.aborted) break;
      try {
        return (await dial(address, credentials, { timeoutMs, signal })).socket;
      } catch (error) {
        if (!signal.aborted || !failures.has(address))
          failures.set(address, error as RankwiseError);
      }
    }
    const refusal = [...failures.values()].find(({ code }) => code !== "ERR_PEER_LOST");
    if (refusal) throw failed(refusal.code, "cannot join the job:");
    await sleep(Math.min(pauseMs, MAX_PAUSE_MS));
  }
  const within = `within ${deadlineMs / 1000} s (${DEADLINE_HINT})`;
  throw failed("ERR_PEER_LOST", `did not reach the coordinator, rank 0, ${within}:`);
}
