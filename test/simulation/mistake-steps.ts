/** Steps in which one rank makes a mistake that the program catches. The communicator stays sound. */
import type { Communicator } from "@rankwise/runtime";
import { range } from "./dice.js";
import { check, codeOf, type Drawer, drawPauses, pattern } from "./step.js";

type Call = (comm: Communicator, length: number, options: any) => Promise<unknown>;

const INVALID = "ERR_INVALID_ARGUMENT";
const parts = (comm: Communicator, length: number) =>
  new Array(comm.size).fill(new Int8Array(length));

/** The second to the fifth have a root. From the seventh on, no rank can leave before all have entered. */
export const CALLS: Call[] = [
  (comm, length, options) => comm.scan(new Int32Array(length), "sum", options),
  (comm, length, options) => comm.broadcast(new Uint8Array(length), options),
  (comm, _, options) => comm.scatter(parts(comm, 1), options),
  (comm, length, options) => comm.gather(new Uint8Array(length), options),
  (comm, length, options) => comm.reduce(new Int32Array(length), "sum", options),
  (comm, length, options) => comm.reduceScatter(new Int32Array(length), "sum", options),
  (comm, _, options) => comm.barrier(options),
  (comm, length, options) => comm.allReduce(new Int32Array(length), "sum", options),
  (comm, length, options) => comm.allGather(new Int8Array(length >> 2), options),
  (comm, length, options) => comm.allToAll(parts(comm, length >> 2), options),
  (comm, _, options) => comm.dup(options?.root === undefined ? options : undefined),
];
const FIRST_JOINT_CALL = 6;

const BAD_OPTIONS = [new Int32Array(1), [], 5, { timeout: -1 }, { timeOut: 9 }, { signal: "no" }];

/** One rank's bad options fail the call there, and on every rank that needs that one. */
const refusedCall: Drawer = ({ dice, size, volume }) => {
  const [culprit, root, length] = [
    dice.below(size),
    dice.below(size),
    dice.magnitude(volume / size),
  ];
  const [index, bad] = [dice.below(CALLS.length), dice.pick(BAD_OPTIONS)];
  return async (comm, player) => {
    const good = index < FIRST_JOINT_CALL ? { root } : undefined;
    const code = await codeOf(
      CALLS[index](comm, length, comm.rank === culprit ? bad : good),
      INVALID,
    );
    if (comm.rank === culprit || index >= FIRST_JOINT_CALL)
      check(player, "a refused call", code, INVALID);
  };
};

const refusedOperator: Drawer = ({ dice, size }) => {
  const culprit = dice.below(size);
  return async (comm, player) => {
    const call = comm.allReduce(1, (comm.rank === culprit ? "mean" : "sum") as "sum");
    check(player, "a refused operator", await codeOf(call, INVALID), INVALID);
  };
};

/** A message that was refused is never sent, and a receive that was refused takes none. */
const refusedMessage: Drawer = ({ dice, size, newTag }) => {
  const [tag, by] = [newTag(), dice.below(size)];
  const slip = dice.pick([
    { buffer: new Int8Array(1) },
    { recvtag: tag },
    { timeout: -1 },
    { into: [] },
  ]);
  return async (comm, player) => {
    const [to, from] = [(comm.rank + by) % size, (comm.rank + size - by) % size];
    const refused = comm.sendRecv("refused", { to, from, tag, ...(slip as object) });
    check(player, "a refused message", await codeOf(refused, INVALID), INVALID);
    check(player, "the next one", (await comm.sendRecv(comm.rank, { to, from, tag })).data, from);
  };
};

const throwingOp: Drawer = ({ dice, size }) => {
  const culprit = dice.below(size);
  const op = (left: number, right: number) => {
    if (left + right > 0) throw Object.assign(new Error("planted"), { code: "PLANTED" });
    return 0;
  };
  return async (comm, player) => {
    const code = await codeOf(comm.allReduce(Number(comm.rank === culprit), op), "PLANTED");
    check(player, "a throwing op", code, size > 1 ? "PLANTED" : undefined);
  };
};

function add(sum: Int32Array, next: Int32Array): Int32Array {
  for (let i = 0; i < sum.length; i++) sum[i] += next[i];
  return sum;
}

/** A call whose result depends on every rank's array. */
function drawWholeCall({ dice, size, volume }: Parameters<Drawer>[0]) {
  const length = 1 + dice.magnitude(Math.max(volume / size, 3000));
  const arrayOf = (rank: number) => pattern(Int32Array, length, rank) as Int32Array;
  if (size <= 16 && dice.chance(0.4)) {
    const call = (comm: Communicator, own: Int32Array, options = {}) =>
      comm.allGather(own, options);
    return { arrayOf, call, expected: range(size).map(arrayOf) };
  }
  const expected = range(size).map(arrayOf).reduce(add);
  const op = dice.chance(0.8) ? "sum" : add;
  const call = (comm: Communicator, own: Int32Array, options = {}) =>
    comm.allReduce(own, op as "sum", options);
  return { arrayOf, call, expected };
}

/** An `into` that is too short fails the call on its own rank alone. */
const shortInto: Drawer = (setting) => {
  const culprit = setting.dice.below(setting.size);
  const { arrayOf, call, expected } = drawWholeCall(setting);
  return async (comm, player) => {
    const isCulprit = comm.rank === culprit;
    const made = call(comm, arrayOf(comm.rank), isCulprit ? { into: new Int32Array(0) } : {});
    if (isCulprit)
      check(player, "a short into", await codeOf(made, "ERR_TRUNCATED"), "ERR_TRUNCATED");
    else check(player, "a call beside a short into", await made, expected);
  };
};

/** An array is detached in mid-call. Each rank gets the right result or an error, and then the right one. */
export const detachedArray: Drawer = (setting) => {
  const [culprit, pauses] = [setting.dice.below(setting.size), drawPauses(setting)];
  const { arrayOf, call, expected } = drawWholeCall(setting);
  const hasInto = setting.dice.chance(0.5);
  return async (comm, player) => {
    const own = arrayOf(comm.rank);
    const isCulprit = comm.rank === culprit;
    const options = hasInto ? { into: new Int32Array(own.length * comm.size) } : {};
    const made = call(isCulprit ? player.promised(comm) : comm, own, options).then((result) =>
      check(player, "a call with a detached array", result, expected),
    );
    const outcome = codeOf(made, INVALID, "ERR_ABORTED");
    outcome.catch(() => {});
    if (isCulprit && pauses[culprit] > 0) await player.sleep(pauses[culprit]);
    if (isCulprit) structuredClone(own, { transfer: [own.buffer as ArrayBuffer] });
    await outcome;
    check(player, "the call after it", await call(comm, arrayOf(comm.rank)), expected);
  };
};

export const MISTAKES = { refusedCall, refusedOperator, refusedMessage, throwingOp, shortInto };
