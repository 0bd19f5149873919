/** Jobs that lose ranks. Arguments: the scenario, and the rank that is to go. */
import { setTimeout as sleep } from "node:timers/promises";

const say = (...words) => console.log(words.join(" "));

/** Ends the victim by `end`, and has the others recover. Gives their new communicator. */
async function lose(world, victim, end = () => process.kill(process.pid, "SIGKILL")) {
  await world.agree(true);
  if (world.rank === victim) await end();
  const { code, ranks } = await world.barrier().catch((error) => error);
  const agreed = await world.agree(true);
  const comm = await world.shrink();
  say(code, ranks, agreed, "leaves", await comm.allGather(world.rank));
  return comm;
}

const SCENARIOS = {
  killed: lose,
  exits: (world, victim) => lose(world, victim, () => process.exit(3)),
  freezes: (world, victim) =>
    lose(world, victim, () => {
      process.kill(process.pid, "SIGSTOP");
      return sleep(1e6);
    }),

  async throwsLater(world, victim) {
    const comm = await lose(world, victim);
    await comm.barrier();
    if (comm.rank === 0) throw new RangeError("out of luck");
    await comm.barrier();
  },

  async ignoresTheLoss(world, victim) {
    if (world.rank === victim) process.kill(process.pid, "SIGKILL");
    await world.barrier();
  },

  async deadlocksLater(world, victim) {
    (await lose(world, victim)).sync.recv({ tag: 7 });
  },

  /** Rank 1 waits for rank 0 on a communicator that loses nobody, while rank 0 recovers. */
  async strands(world) {
    const pair = await world.split({ color: world.rank < 2 ? 0 : 1 });
    await world.agree(true);
    if (world.rank === 2) process.kill(process.pid, "SIGKILL");
    const { code, ranks } = await (world.rank === 1 ? pair : world).recv().catch((error) => error);
    say(code, ranks, "leaves", await (await world.shrink()).allGather(world.rank));
  },

  async losesNobody(world) {
    const codeOf = (promise) => promise.catch((error) => error.code);
    say(
      await world.agree(true),
      await world.agree(world.rank !== 1),
      await codeOf(world.agree(world.rank === 1 ? "yes" : true)),
      await codeOf(world.rank === 1 ? world.shrink() : world.agree(true)),
      await (await world.shrink()).allGather(world.rank),
    );
  },
};

export default async function (world, [scenario, victim]) {
  await SCENARIOS[scenario](world, Number(victim));
  return world.rank;
}
