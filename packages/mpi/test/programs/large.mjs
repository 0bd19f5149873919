// Counts past 2^31. Pages that nobody touches cost nothing, so only RANKWISE_TEST_LARGE=1 moves them.
import assert from "node:assert/strict";
import { joinMpi } from "@rankwise/mpi";

const world = joinMpi();
const { rank, sync } = world;
const array = new Uint8Array(2 ** 31 + 8);

async function moveAll() {
  const last = array.length - 1;
  array[last] = 5 + rank;
  if (rank === 0) sync.send(array, { to: 1 });
  else assert.equal((await world.recv({ into: array })).data.length, array.length);
  assert.equal(array[last], 5);
  array[last] = 7 + rank;
  sync.broadcast(array, { root: 1, into: array });
  assert.equal(array[last], 8);
}

let refusal;
try {
  sync.send(array, { to: null });
} catch (error) {
  refusal = error;
}
if (refusal) {
  const limit = { code: "ERR_LIMIT", message: /2147483656 elements .* move them in pieces/ };
  assert.match(refusal.message, limit.message);
  await assert.rejects(world.send(array, { to: 1 - rank }), limit);
  assert.throws(() => sync.broadcast(array, { into: array }), limit);
  assert.throws(() => sync.allReduce(array, "or", { into: array }), limit);
} else if (process.env.RANKWISE_TEST_LARGE === "1") await moveAll();

// Long room for a short message is never refused.
const { data } = sync.sendRecv(Uint8Array.of(rank), { to: 1 - rank, from: 1 - rank, into: array });
assert.deepEqual(data, Uint8Array.of(1 - rank));
if (rank === 0) console.log(refusal ? "refused" : "taken");
world.close();
