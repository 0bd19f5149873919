/** A section's whole life, with rounds of multicast and reduction: `section.ts MEMBERS`. Prints the ms. */
import type { Communicator } from "@rankwise/runtime";
import { report, timeMs } from "./timing.js";

const ROUNDS = 5;
const WARM_UP = { times: 5, members: 5000 };

async function useSection(comm: Communicator, count: number): Promise<void> {
  const { start, end } = comm.range(count);
  const section = await comm.section<number, number>({
    members: Array.from({ length: end - start }, (_, i) => start + i),
    onMulticast: (member, round): Promise<void> =>
      section.contribute(member, member + round, "sum"),
  });
  for (let round = 0; round < ROUNDS && comm.rank === 0; round++) {
    await section.multicast(round);
    const sum = await section.result(round);
    if (sum !== (count * (count - 1)) / 2 + count * round) throw new Error(`wrong sum ${sum}`);
  }
  await section.close();
}

export default async function (comm: Communicator, [members]: string[]): Promise<void> {
  for (let i = 0; i < WARM_UP.times; i++) await useSection(comm, WARM_UP.members);
  report(comm, [await timeMs(comm, () => useSection(comm, Number(members)))]);
}
