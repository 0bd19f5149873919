/**
 * A task farm that outlives any of its ranks. It farms out the same tasks again and again until
 * only SURVIVORS ranks are left, so that every kill falls into its work, and prints each total.
 * Arguments: SURVIVORS, and then RANK:MS for each rank that is to die that long into a shrink.
 */
const TASKS = 60;
const Tag = { Task: 0, Result: 1 };

/** Lengths from one element to 2 MiB, so that some go through rings and some by direct copy. */
const inputOf = (task) => new Float64Array(2 ** (task % 19)).fill(task);
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

async function lead(comm, results) {
  const open = [...results.keys()].filter((task) => results[task] < 0);
  let busy = 0;
  const assign = async (to) => {
    const task = open.pop();
    if (task !== undefined) busy++;
    await comm.send(task === undefined ? null : inputOf(task), { to, tag: Tag.Task });
  };
  for (let rank = 1; rank < comm.size; rank++) await assign(rank);
  for (; busy > 0; busy--) {
    const { data, source } = await comm.recv({ tag: Tag.Result });
    results[data.task] = data.sum;
    await assign(source);
  }
}

function work({ sync }, results) {
  for (;;) {
    const { data } = sync.recv({ from: 0, tag: Tag.Task });
    if (data === null) return;
    const [task] = data;
    results[task] = sumOf(data);
    sync.send({ task, sum: results[task] }, { to: 0, tag: Tag.Result });
  }
}

/** Long collectives, which read the other ranks' memory where it is shared. */
async function checkLongCalls(comm) {
  const own = new Float64Array(50_000).fill(comm.rank + 1);
  const sums = await comm.allReduce(own, "sum");
  const parts = comm.sync.allGather(own);
  const isRight =
    sums.every((sum) => sum === (comm.size * (comm.size + 1)) / 2) &&
    parts.every((part, rank) => part.every((value) => value === rank + 1));
  if (!isRight) throw new Error("a long collective gave a wrong value");
}

/** Each rank keeps the results that it has seen, so only those of the lost are computed again. */
async function attempt(comm, results) {
  try {
    results.set(await comm.allReduce(results, "max"));
    if (comm.rank === 0) await lead(comm, results);
    else work(comm, results);
    results.set(comm.sync.allReduce(results, "max"));
    await checkLongCalls(comm);
    return true;
  } catch (error) {
    if (error.code !== "ERR_PEER_LOST" || !(error.ranks.length > 0)) throw error;
    return false;
  }
}

function dieAfter(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
  process.kill(process.pid, "SIGKILL");
}

export default async function (world, [survivors, ...doomed]) {
  const delay = doomed.find((entry) => entry.startsWith(`${world.rank}:`))?.split(":")[1];
  console.log(`rank ${world.rank} is process ${process.pid}`);
  let comm = world;
  do {
    const results = new Float64Array(TASKS).fill(-1);
    while (!(await comm.agree(await attempt(comm, results)))) {
      const shrunk = comm.shrink();
      if (delay !== undefined) dieAfter(Number(delay));
      comm = await shrunk;
    }
    console.log(`rank ${world.rank} is ${comm.rank} of ${comm.size}, total ${sumOf(results)}`);
  } while (comm.size > Number(survivors));
}
