/** Long collectives where a link is the limit. Both sides use shared memory within a host, and TCP between hosts. */
import { type Cell, MIB } from "../cells/cell.js";
import { compilePeer, findMpi, MissingPeer } from "../peers/mpi.js";
import { LINK_GBITS, RANKS_PER_HOST, TwoHosts } from "../peers/two-hosts.js";
import { rankwise } from "../programs.js";
import { judge, type Table, worstRatioOf } from "../report/results.js";
import { showNumber } from "../report/text.js";
import { conduct, type Side } from "../turns/conductor.js";
import { measure } from "./contest.js";
import type { Settings, Suite } from "./suite.js";

const ranks = 2 * RANKS_PER_HOST;
const title = `${ranks} ranks on 2 hosts (namespaces), ${LINK_GBITS} Gbit/s`;

async function checkBits(hosts: TwoHosts, bytes: number): Promise<void> {
  const job = "src/jobs/sum-digest.ts";
  const order = { work: "all-reduce", size: bytes, iterations: 1, stride: 1 };
  const sides = [
    { name: "two hosts", ranks, commands: hosts.rankwise(job) },
    { name: "one host", ranks, commands: [rankwise(["-n", String(ranks)], job, [])] },
  ];
  const digests = await conduct(sides, (players) =>
    Promise.all(players.map((play) => play(order))),
  );
  if (new Set(digests.flat()).size > 1) {
    throw new Error("wrong data: a sum across hosts has other bits than on one host");
  }
}

async function timeCollectives(hosts: TwoHosts, settings: Settings): Promise<Table[]> {
  const bytes = settings.quick ? MIB : 16 * MIB;
  const cells: Cell[] = [
    { operation: "all-reduce", bytes },
    { operation: "broadcast", bytes },
  ];
  function peer(): Side {
    const mpi = findMpi();
    const commands = [hosts.openMpi(mpi, compilePeer(mpi, "cells"))];
    return { name: `${mpi.name} in C`, ranks, commands };
  }
  const [table] = await measure(
    {
      title,
      cells,
      ours: () => ({ name: "Rankwise", ranks, commands: hosts.rankwise("src/jobs/cells.ts") }),
      peer,
      passes: 3,
      verdicts: (rowsOf) =>
        cells.map((cell) => judge(cell.operation, worstRatioOf(rowsOf([cell])), "≤", 1.1)),
    },
    settings,
  );
  if (!table) return [];
  await checkBits(hosts, bytes);
  const linkMs = showNumber((8 * bytes) / (LINK_GBITS * 1e6));
  const note = `The link alone needs ${linkMs} ms. Our sums have the same bits as on one host.`;
  return [{ ...table, notes: [...(table.notes ?? []), note] }];
}

export const ACROSS_HOSTS: Suite = {
  name: "across-hosts",
  summary: title,
  async run(settings) {
    try {
      return await TwoHosts.use((hosts) => timeCollectives(hosts, settings));
    } catch (error) {
      if (!(error instanceof MissingPeer)) throw error;
      const notes = [error.message];
      return [{ title, sides: ["", ""], isContest: true, rows: [], verdicts: [], notes }];
    }
  },
};
