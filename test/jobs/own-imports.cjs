/**
 * Calls the packages' functions on the runtime's `comm`, whose own copy of them is bundled into the
 * rank. Each result is compared with one that needs no communication.
 */
const { deepStrictEqual: equal, rejects } = require("node:assert");

const upTo = (length, at = (index) => index) => Array.from({ length }, (_, index) => at(index));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function checkCollectives(comm, collectives) {
  const { allGather, allReduce, allToAll, cartesian, reduceScatter, scan } = collectives;
  const { rank, size } = comm;
  const together = [
    allReduce(comm, 1, "sum"),
    allReduce(comm, 100, "sum"),
    comm.allReduce(7, "sum"),
  ];
  equal(await Promise.all(together), [size, 100 * size, 7 * size]);
  for (const length of [3, 100_000]) {
    const ramp = (factor) => Float64Array.from(upTo(length, (index) => factor * index));
    const both = [allReduce(comm, ramp(rank), "sum"), allReduce(comm, ramp(rank), "max")];
    equal(await Promise.all(both), [ramp(sum(upTo(size))), ramp(size - 1)]);
  }
  // One rank calls the method where the others call the function.
  const mixed = rank === 0 ? comm.allGather({ rank }) : allGather(comm, { rank });
  equal(
    await mixed,
    upTo(size, (rank) => ({ rank })),
  );
  equal(
    await allToAll(
      comm,
      upTo(size, (to) => 10 * rank + to),
    ),
    upTo(size, (from) => 10 * from + rank),
  );
  equal(await Promise.all([scan(comm, 1, "sum"), scan(comm, 10n, "sum")]), [
    rank + 1,
    10n * BigInt(rank + 1),
  ]);
  equal(await reduceScatter(comm, Int32Array.from(upTo(size)), "sum"), Int32Array.of(rank * size));
  await rejects(allReduce(comm, 1, "mean"), { code: "ERR_INVALID_ARGUMENT" });

  const ring = await cartesian(comm, { dims: [size], periods: [true] });
  const field = ring.block(Int32Array, { shape: [size] });
  field.data[1] = rank;
  await field.exchange();
  equal([...field.data], [(rank + size - 1) % size, rank, (rank + 1) % size]);
  field.free();
  await ring.close();
}

async function checkBroadcast(comm, { broadcast, openBroadcaster }) {
  const values = [5, 6, "text", Float32Array.from(upTo(300_000))];
  const calls = values.map((value) =>
    broadcast(comm, comm.rank === 1 ? value : undefined, { root: 1 }),
  );
  equal(await Promise.all(calls), values);

  const heard = [];
  const news = await openBroadcaster(comm, {
    onMessage: (value, { root }) => heard.push([root, value]),
  });
  await news.publish(2 * comm.rank);
  await news.close();
  const others = (list) => list.filter(([root]) => root !== comm.rank).sort();
  equal(others(heard), others(upTo(comm.size, (root) => [root, 2 * root])));
}

async function checkChannel(comm, { dup, openChannel, shuffle, split }) {
  const { rank, size } = comm;
  const rows = [];
  for await (const batch of shuffle(comm, upTo(50), { key: (row) => row })) rows.push(...batch);
  const counts = [...new Set(rows)].map((key) => rows.filter((row) => row === key).length);
  equal(
    (await comm.allGather(counts)).flat(),
    upTo(50, () => size),
  );

  const arrived = [];
  const channel = openChannel(comm, {
    edge: 0,
    sources: upTo(size),
    targets: upTo(size),
    onData: (source, data, header) => arrived.push([source, data[0], ...header]),
  });
  for (const target of upTo(size)) {
    const request = { target, data: Uint8Array.of(rank), header: [target] };
    while (!channel.send(request)) await channel.writable(target);
  }
  await channel.finish();
  equal(
    arrived.sort(),
    upTo(size, (source) => [source, source, rank]),
  );

  for (const context of [await dup(comm), await split(comm, { color: 0 })]) {
    const { data } = await context.sendRecv(rank, {
      to: (rank + 1) % size,
      from: (rank + size - 1) % size,
    });
    equal(data, (rank + size - 1) % size);
    await context.close();
  }
}

async function checkSection(comm, { openSection }) {
  const section = await openSection(comm, {
    members: [2 * comm.rank, 2 * comm.rank + 1],
    onMulticast: (member, factor) => section.contribute(member, member * factor, "sum"),
  });
  if (comm.rank === 1) await section.migrate(3, { to: 2 });
  if (comm.rank === 0) {
    for (const factor of [1, 100]) await section.multicast(factor);
    const total = sum(upTo(2 * comm.size));
    equal([await section.result(0), await section.result(1)], [total, 100 * total]);
  }
  await section.close();
}

/** `packages` has the exports of all four. */
module.exports = async (comm, packages, label) => {
  for (const check of [checkCollectives, checkBroadcast, checkChannel, checkSection])
    await check(comm, packages);
  if (comm.rank === 0) console.log(`right from ${label}`);
};
