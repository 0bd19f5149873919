/** One rank of the ping-pong of peers/cells.c, in a plain MPI job whose other rank is that program. */
import { joinMpi } from "@rankwise/mpi";
import { check, stampOf, write } from "../cells/payload.js";
import { obey } from "../turns/orders.js";

const world = joinMpi();
const { rank, sync } = world;
const peer = rank ^ 1;

function pingPong([out, into]: Float64Array[], stride: number, start: number, end: number): void {
  for (let i = start; i < end; i++) {
    if (rank < peer) {
      write(out, stride, stampOf(i, rank));
      sync.send(out, { to: peer });
    }
    const { data } = sync.recv({ from: peer, tag: 0, into });
    check(data, stride, stampOf(i, peer), 1);
    if (rank > peer) {
      write(out, stride, stampOf(i, rank));
      sync.send(out, { to: peer });
    }
  }
}

const arraysBySize = new Map<number, Float64Array[]>();
let done = 0;

await obey(world, async ({ size, iterations, stride }) => {
  const arrays = arraysBySize.get(size) ?? [new Float64Array(size / 8), new Float64Array(size / 8)];
  arraysBySize.set(size, arrays);
  pingPong(arrays, stride, done, ++done);
  sync.allReduce(0, "max");
  const startMs = performance.now();
  pingPong(arrays, stride, done, done + iterations);
  const ms = performance.now() - startMs;
  done += iterations;
  return [sync.allReduce(ms, "max")];
});
world.close();
