/** Gives a process a transport over libmpi. */
import { ArenaAllocator } from "@rankwise/allocator";
import { initMpi } from "@rankwise/transport/mpi";
import type { AgentPort } from "../processes/agent-port.js";
import { ranksShareCores } from "../processes/placement.js";
import { exchangeProfiles, type RankSetup, type Wiring } from "../processes/wire-up.js";

/** A peer that had a frame more recently looks again sooner than a call through rank 0 would come. */
const WAKE_AFTER_MS = 20;

export async function wireUpMpi(
  setup: RankSetup,
  agent: AgentPort,
  doorbell: Int32Array,
): Promise<Wiring> {
  const sharesCores = ranksShareCores(await exchangeProfiles(setup));
  const session = initMpi();
  const lastSentMs = new Float64Array(setup.size);
  const transport = await session.openTransport({
    doorbell,
    wakePeer(rank) {
      const nowMs = performance.now();
      if (nowMs - lastSentMs[rank] >= WAKE_AFTER_MS) agent.postMessage({ type: "wake", rank });
      lastSentMs[rank] = nowMs;
    },
  });
  const allocator = new ArenaAllocator({ rank: setup.rank });
  return { transport, allocator, sharesCores, finalize: () => session.finalize() };
}
