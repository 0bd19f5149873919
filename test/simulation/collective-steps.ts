/** Steps of one collective call each, made at once, so that any of them may overlap. */
import { range } from "./dice.js";
import { ARRAY_TYPES, check, type Drawer, drawValues, pattern, type Setting } from "./step.js";

const OPERATORS = {
  sum: (a: number, b: number) => a + b,
  min: Math.min,
  max: Math.max,
  xor: (a: number, b: number) => a ^ b,
};

/** Each rank's operand, and the result over the ranks up to each. Floats hold small integers. */
function drawReduction(
  { dice, size, volume }: Setting,
  kind = dice.pick(["array", "array", "number", "text"]),
) {
  const salt = dice.below(1000);
  const Type = dice.pick(ARRAY_TYPES);
  const length = dice.magnitude(volume / size);
  const name = dice.pick([
    "sum",
    "min",
    "max",
    Type.name.startsWith("Float") ? "sum" : "xor",
  ] as const);
  const numeric = kind === "number" && name === "xor" ? "sum" : name;
  const combine = OPERATORS[numeric];
  const join = (left: string, right: string) => left + right;
  const operand = (rank: number): any => {
    if (kind === "array") return pattern(Type, length, salt + rank);
    return kind === "number" ? (salt * rank) % 97 : `${rank},`;
  };
  const prefixes = [operand(0)];
  for (let rank = 1; rank < size; rank++) {
    const [left, right] = [prefixes[rank - 1], operand(rank)];
    if (kind === "array") prefixes.push(left.map((x: number, i: number) => combine(x, right[i])));
    else prefixes.push(kind === "number" ? combine(left, right) : join(left, right));
  }
  const inPlace = kind === "array" && dice.chance(0.4);
  const argumentsOf = (rank: number, options: object = {}): [any, any, any] => {
    const value = operand(rank);
    return [
      value,
      kind === "text" ? join : numeric,
      { ...options, into: inPlace ? value : undefined },
    ];
  };
  return { argumentsOf, prefixes, total: prefixes[size - 1], length };
}

const barrier: Drawer = () => (comm) => comm.barrier();

const broadcast: Drawer = (setting) => {
  const { dice, size } = setting;
  const value = drawValues(setting, size);
  const options = {
    root: dice.below(size),
    topology: dice.pick([undefined, "linear", "tree", "hypercube"] as const),
    chunkBytes: dice.pick([undefined, 512, 4096]),
  };
  return async (comm, player) => {
    const own = comm.rank === options.root ? value(0) : undefined;
    check(player, "broadcast", await comm.broadcast(own, options), value(0));
  };
};

const scatter: Drawer = (setting) => {
  const { dice, size } = setting;
  const [root, value] = [dice.below(size), drawValues(setting, size)];
  return async (comm, player) => {
    const parts = comm.rank === root ? range(size).map(value) : undefined;
    check(player, "scatter", await comm.scatter(parts, { root }), value(comm.rank));
  };
};

const gather: Drawer = (setting) => {
  const { dice, size } = setting;
  const [root, value] = [dice.below(size), drawValues(setting, size)];
  return async (comm, player) => {
    const expected = comm.rank === root ? range(size).map(value) : undefined;
    check(player, "gather", await comm.gather(value(comm.rank), { root }), expected);
  };
};

const allGather: Drawer = (setting) => {
  const value = drawValues(setting, setting.size ** 2);
  const all = range(setting.size).map(value);
  return async (comm, player) =>
    check(player, "allGather", await comm.allGather(value(comm.rank)), all);
};

const allToAll: Drawer = (setting) => {
  const { size } = setting;
  const value = drawValues(setting, size ** 2);
  return async (comm, player) => {
    const result = await comm.allToAll(range(size).map((to) => value(comm.rank * size + to)));
    check(
      player,
      "allToAll",
      result,
      range(size).map((from) => value(from * size + comm.rank)),
    );
  };
};

const reduce: Drawer = (setting) => {
  const root = setting.dice.below(setting.size);
  const { argumentsOf, total } = drawReduction(setting);
  return async (comm, player) => {
    const result = await comm.reduce(...argumentsOf(comm.rank, { root }));
    check(player, "reduce", result, comm.rank === root ? total : undefined);
  };
};

const allReduce: Drawer = (setting) => {
  const { argumentsOf, total } = drawReduction(setting);
  return async (comm, player) =>
    check(player, "allReduce", await comm.allReduce(...argumentsOf(comm.rank)), total);
};

const scan: Drawer = (setting) => {
  const exclusive = setting.dice.chance(0.5);
  const { argumentsOf, prefixes } = drawReduction(setting);
  return async (comm, player) => {
    const result = await comm.scan(...argumentsOf(comm.rank, { exclusive }));
    check(player, "scan", result, prefixes[comm.rank - Number(exclusive)]);
  };
};

const reduceScatter: Drawer = (setting) => {
  const { dice, size } = setting;
  const { argumentsOf, total, length } = drawReduction(setting, "array");
  const cuts = [0, ...range(size - 1).map(() => dice.below(length + 1)), length].sort(
    (a, b) => a - b,
  );
  const counts = dice.chance(0.5)
    ? range(size).map((rank) => cuts[rank + 1] - cuts[rank])
    : undefined;
  return async (comm, player) => {
    const { rank } = comm;
    const { start, end } = counts ? { start: cuts[rank], end: cuts[rank + 1] } : comm.range(length);
    const result = await comm.reduceScatter(...argumentsOf(rank, { counts }));
    check(player, "reduceScatter", result, total.slice(start, end));
  };
};

export const COLLECTIVES = {
  barrier,
  broadcast,
  scatter,
  gather,
  allGather,
  allToAll,
  reduce,
  allReduce,
  scan,
  reduceScatter,
};
