/** Boards: their lanes, and calls on them that meet calls made of messages. For three or more ranks. */
import assert from "node:assert/strict";
import { coreOf } from "@rankwise/messaging/internal";
import type { Communicator } from "@rankwise/runtime";
import type { Tools } from "./support/scenario.js";

type Call = (comm: Communicator) => Promise<unknown>;

const hasBoard = (comm: Communicator) => coreOf(comm).board !== undefined;

async function checkSum(comm: Communicator, value: number): Promise<void> {
  assert.equal(await comm.allReduce(value, "sum"), value * comm.size);
}

export async function lanesRunOutAndAreReused(comm: Communicator, { sleep }: Tools) {
  // Ranks 0 and 1 have a lane less than the others, and so other numbers for the same board.
  const pair = await comm.split({ color: comm.rank < 2 ? 0 : null });
  let boardsAtFirst: boolean[] | undefined;
  for (const round of [1, 2, 3]) {
    const copies: Communicator[] = [];
    for (let i = 0; i < 20; i++) copies.push(await comm.dup());
    const boards = copies.map(hasBoard);
    boardsAtFirst ??= boards;
    assert.deepEqual([boards[0], boards[19]], [true, false]);
    assert.deepEqual(await comm.allGather(boards), new Array(comm.size).fill(boardsAtFirst));
    // The others would take the slot that the late rank left in its lane a round ago.
    if (comm.rank === round % comm.size) await sleep(5);
    await Promise.all(copies.map((copy, i) => checkSum(copy, 100 * round + i)));
    for (const copy of copies) await copy.close();
  }
  if (pair) await checkSum(pair, 7);
}

export async function refusedAndEmptySplitsKeepNoLane(comm: Communicator) {
  for (let i = 0; i < 20; i++) {
    await assert.rejects(comm.split({ color: (comm.rank === 1 ? "red" : 0) as number }));
    await comm.split({ color: comm.rank === 0 ? 0 : null });
  }
  assert.ok(hasBoard(await comm.dup()));
}

/** The last rank makes the odd call. A rank that only sends learns of that in its next call. */
function meeting(usual: Call, odd: Call, message: RegExp) {
  return async (comm: Communicator) => {
    assert.ok(hasBoard(comm));
    await comm.barrier();
    const call = comm.rank === comm.size - 1 ? odd(comm).then(() => comm.barrier()) : usual(comm);
    await assert.rejects(call, { code: "ERR_MISMATCH", message });
  };
}

const barrier: Call = (comm) => comm.barrier();
const longSum: Call = (comm) => comm.allReduce(new Int32Array(40_000), "sum");
const shortSum: Call = (comm) => comm.allReduce(new Int32Array(4), "sum");

export const aCallThatOnlyWaits = meeting(barrier, (c) => c.broadcast(1), /barrier.*broadcast/);
export const aCallThatOnlySends = meeting(longSum, (c) => c.gather(1), /allReduce.*gather/);
export const aCallOfMessages = meeting(shortSum, (c) => c.allReduce(1n, "sum"), /\[4\].*bigint/);
export const aLongCallAmongShortOnes = meeting(shortSum, longSum, /\[4\].*\[40000\]/);
export const anotherCallOnTheBoard = meeting(
  (comm) => comm.allGather(1),
  (comm) => comm.allToAll(new Array(comm.size).fill(1)),
  /allGather.*allToAll/,
);
export const oneRankAloneOnTheBoard = meeting(
  (comm) => comm.broadcast(1, { root: comm.size - 1 }),
  barrier,
  /broadcast.*barrier/,
);

export async function manyQueuedCallsFailTogether(comm: Communicator) {
  const aborted = { code: "ERR_ABORTED" };
  if (comm.rank > 0) return assert.rejects(comm.recv(), aborted);
  const controller = new AbortController();
  const first = comm.barrier({ signal: controller.signal });
  const queued = Array.from({ length: 2000 }, () => comm.barrier({ signal: controller.signal }));
  controller.abort();
  await Promise.all([first, ...queued].map((call) => assert.rejects(call, aborted)));
}
