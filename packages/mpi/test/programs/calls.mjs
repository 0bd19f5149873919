// The calls of calls.c. The four tags of a pair of ranks cover the four ways to receive.
import assert from "node:assert/strict";
import { joinMpi } from "@rankwise/mpi";

const [N, LONG] = [3, 100000];
const world = joinMpi();
const { rank, size, sync } = world;
const ranks = Array.from({ length: size }, (_, r) => r);
const [left, right] = [(rank + size - 1) % size, (rank + 1) % size];
const total = (list) => list.reduce((a, b) => a + b, 0);
let checks = 0;

function expect(got, wanted) {
  checks++;
  assert.deepEqual(got, wanted);
}

// On bigints, since a product of two Uint32 elements may not fit a double.
const OPERATORS = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  min: (a, b) => (a - b < 0n ? a : b),
  max: (a, b) => (a - b < 0n ? b : a),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

async function move(Type, values) {
  const of = (r, start, length) => values[r].subarray(start, start + length);
  const counts = ranks.map((r) => r + 1);
  const startOf = (r) => total(counts.slice(0, r));
  const unevenParts = ranks.map((r) => of(rank, startOf(r), r + 1));
  for (const from of ranks) {
    for (const to of ranks.filter((r) => r !== from)) {
      for (let tag = 0; tag < 4; tag++) {
        const calls = tag % 2 ? world : sync;
        const data = of(from, 0, N + tag);
        if (rank === from) await calls.send(data, { to, tag });
        if (rank !== to) continue;
        expect(await calls.probe({ from }), { source: from, tag, byteLength: data.byteLength });
        const landing = tag < 2 ? { into: new Type(9) } : { type: Type };
        expect(await calls.recv({ from, ...landing }), { data, source: from, tag });
      }
    }
  }
  const ring = { to: right, from: left, tag: 10 + rank, recvTag: 10 + left, type: Type };
  expect(sync.sendRecv(of(rank, 0, N), ring).data, of(left, 0, N));
  const even = ranks.map((r) => of(r, 0, N));
  const uneven = ranks.map((r) => of(r, 0, r + 1));
  for (const root of ranks) {
    const atRoot = (value) => (rank === root ? value : undefined);
    const into = () => (rank === root ? undefined : new Type(N));
    expect(sync.broadcast(atRoot(even[root]), { root, into: into() }), even[root]);
    const whole = atRoot(of(root, 0, size * N));
    expect(sync.scatter(whole, { root, into: into() }), of(root, rank * N, N));
    expect(
      sync.scatter(atRoot(unevenParts), { root, counts, into: new Type(9) }),
      of(root, startOf(rank), rank + 1),
    );
    expect(sync.gather(even[rank], { root }), atRoot(even));
    expect(sync.gather(uneven[rank], { root, counts }), atRoot(uneven));
  }
  expect(sync.allGather(uneven[rank], { counts }), uneven);
  expect(sync.allGather(even[rank], { into: new Type(size * N) }), even);
  expect(
    sync.allToAll(ranks.map((r) => of(rank, r * N, N).slice())),
    ranks.map((r) => of(r, rank * N, N)),
  );
  expect(
    sync.allToAll(unevenParts, { counts: ranks.map(() => rank + 1) }),
    ranks.map((r) => of(r, startOf(rank), rank + 1)),
  );
}

function reduce(Type, cast, values, op) {
  const apply = (a, b) => cast(OPERATORS[op](BigInt(a), BigInt(b)));
  const combined = (count, start, length) =>
    values
      .slice(0, count)
      .reduce((a, b) => a.map((x, i) => apply(x, b[i])))
      .slice(start, start + length);
  const mine = (length = N) => values[rank].slice(0, length);
  const all = combined(size, 0, N);
  for (const root of ranks)
    expect(sync.reduce(mine(), op, { root }), rank === root ? all : undefined);
  expect(sync.allReduce(mine(), op), all);
  expect(sync.scan(mine(), op, { into: new Type(N) }), combined(rank + 1, 0, N));
  expect(sync.scan(mine(), op, { exclusive: true }), rank > 0 ? combined(rank, 0, N) : undefined);
  expect(sync.reduceScatter(mine(size), op), combined(size, rank, 1));
  const counts = ranks.map((r) => (r === 0 ? 2 : 1));
  expect(
    sync.reduceScatter(mine(size + 1), op, op === "sum" ? {} : { counts }),
    combined(size, rank && rank + 1, counts[rank]),
  );
}

function communicators() {
  expect(world.application, rank);
  const copy = sync.dup();
  const sum = Float64Array.of(rank);
  copy.sync.allReduce(sum, "sum", { into: sum });
  expect(sum[0], total(ranks));
  copy.close();
  for (const absent of ranks) {
    const rest = sync.split({ color: rank === absent ? null : 5, key: -rank });
    expect(rest === null, rank === absent);
    if (rest === null) continue;
    expect(rest.rank, size - 1 - rank - Number(rank < absent));
    expect(rest.sync.allReduce(rank, "sum"), total(ranks) - absent);
    rest.close();
  }
  const grid = sync.cartesian({ dims: [0, 0], periods: [false, true] });
  const { dims, periods, coords } = grid.parms;
  expect(periods, [false, true]);
  for (const d of [0, 1]) {
    const { from, to } = grid.shift(d);
    expect(grid.sync.sendRecv(rank, { from, to, type: Float64Array }).data?.[0], from ?? undefined);
  }
  const column = grid.sub([true, false]);
  expect([column.dims, column.coords], [[dims[0]], [coords[0]]]);
  expect(column.sync.allReduce(rank, "sum"), total(ranks.filter((r) => r % dims[1] === coords[1])));
  expect(
    grid.sync.allGather(Int32Array.of(...dims, ...coords)),
    ranks.map((r) => Int32Array.of(...dims, ...grid.coordsOf(r))),
  );
}

async function longMessages() {
  const ramp = (first) => Float64Array.from({ length: LONG }, (_, i) => first + i);
  const arrival = world.recv({ from: left, tag: 20, into: new Float64Array(LONG) });
  sync.barrier();
  const departure = world.send(ramp(rank), { to: right, tag: 20 });
  sync.barrier();
  expect(await arrival, { data: ramp(left), source: left, tag: 20 });
  await departure;
}

const NAMES = "Float64 Float32 Int8 Uint8 Int16 Uint16 Int32 Uint32 BigInt64 BigUint64";
const [misorders] = sync.allReduce(Int32Array.of(0), "max");
for (const name of NAMES.split(" ")) {
  const Type = globalThis[`${name}Array`];
  const cast = name.startsWith("Big") ? BigInt : (x) => Number(BigInt.asIntN(32, BigInt(x)));
  const cycle = [2, -1, 5, -3, 1, 3, -2].map(misorders && /Uint/.test(name) ? Math.abs : Number);
  const values = ranks.map((r) =>
    Type.from({ length: 64 }, (_, i) => cast(cycle[(r * 3 + i) % 7])),
  );
  await move(Type, values);
  for (const op of Object.keys(OPERATORS).slice(0, name.startsWith("Float") ? 4 : 7)) {
    reduce(Type, cast, values, op);
  }
}
communicators();
await longMessages();
console.log(`Node rank ${rank} passed ${checks} checks`);
world.close();
