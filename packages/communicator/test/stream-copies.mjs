/** Uses the ESM and the CommonJS build of each streaming package, at once, with the runtime's `comm`. */
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import * as broadcast from "@rankwise/broadcast";
import * as channel from "@rankwise/channel";
import * as sections from "@rankwise/multicast-reduction";

const require = createRequire(import.meta.url);
const COPIES = [
  { ...broadcast, ...channel, ...sections },
  {
    ...require("@rankwise/broadcast"),
    ...require("@rankwise/channel"),
    ...require("@rankwise/multicast-reduction"),
  },
];

async function use({ openChannel, shuffle, openBroadcaster, openSection }, comm, salt) {
  const { rank } = comm;
  const got = { data: [], rows: [], values: [], sums: [] };
  const onData = (source, data, [word]) => got.data.push([source, data.length, word]);
  const target = 1 - rank;
  const edge = openChannel(comm, { edge: salt, sources: [target], targets: [target], onData });
  const batches = shuffle(comm, [salt + rank], { key: () => "one" });
  const [news, section] = await Promise.all([
    openBroadcaster(comm, { onMessage: (value) => got.values.push(value) }),
    openSection(comm, {
      members: [rank],
      onMulticast: (id, value) => section.contribute(id, value + id, "sum"),
      onReduction: (sum) => got.sums.push(sum),
    }),
  ]);
  edge.send({ target, data: new Uint8Array(100_000), header: [salt] });
  await Promise.all([news.publish(salt + rank), section.multicast(salt), edge.finish()]);
  for await (const batch of batches) got.rows.push(...batch);
  return { got, close: () => Promise.all([news.close(), section.close()]) };
}

/** A handler of one copy sends, past the window, through an object of the other. */
async function answerAcrossCopies(comm, [first, second]) {
  let count = 0;
  let onLast;
  const last = new Promise((resolve) => {
    onLast = resolve;
  });
  const answer = async (value) => {
    if (++count === 13) onLast();
    if (value === "go" && comm.rank === 0) {
      for (let i = 0; i < 12; i++) await section.multicast(new Uint8Array(2 ** 20));
    }
  };
  const news = await first.openBroadcaster(comm, { onMessage: answer });
  const section = await second.openSection(comm, {
    members: [comm.rank],
    onMulticast: (_, value) => news.publish(value.length).then(() => answer(value)),
  });
  if (comm.rank === 0) await news.publish("go");
  await last;
  await section.close();
  await news.close();
  assert.equal(count, 1 + 12 + 24);
}

export default async function (comm) {
  assert.notEqual(COPIES[0].openChannel, COPIES[1].openChannel);
  // The ranks pair unlike copies.
  const copies = comm.rank === 0 ? COPIES : COPIES.toReversed();
  const salts = [10, 20];
  const uses = await Promise.all(salts.map((salt, at) => use(copies[at], comm, salt)));
  for (const [at, { got, close }] of uses.entries()) {
    const salt = salts[at];
    await close();
    assert.deepEqual(got.data, [[1 - comm.rank, 100_000, salt]]);
    assert.deepEqual((await comm.allGather(got.rows)).flat().sort(), [salt, salt + 1]);
    assert.deepEqual(got.values.sort(), [salt, salt + 1]);
    assert.deepEqual(got.sums, comm.rank === 0 ? [2 * salt + 1, 2 * salt + 1] : []);
  }
  await answerAcrossCopies(comm, copies);
  if (comm.rank === 0) console.log("done");
}
