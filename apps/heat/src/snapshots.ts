/** Tiles stream to rank 0 over a channel. It writes each finished picture while the steps go on. */
import { writeFile } from "node:fs/promises";
import { type GeneralizedRequest, startRequest } from "@rankwise/grequest";
import type { Grid } from "@rankwise/runtime";
import { encodePicture } from "./picture-out.js";
import type { Plate } from "./plate.js";
import type { Round } from "./probes.js";
import { reasonOf } from "./settings.js";

/** Starts compressing and writing, which Node does on other threads. The value is any failure. */
function startWriting(path: string, png: Promise<Buffer>) {
  const state: { failure?: string } = {};
  const request = startRequest<typeof state, string | undefined>({
    state,
    query: ({ failure }, status) => {
      status.value = failure;
    },
  });
  png
    .then((bytes) => writeFile(path, bytes))
    .catch((error) => {
      state.failure = `cannot write ${path}: ${reasonOf(error)}`;
    })
    .finally(() => request.complete());
  return request;
}

/** `earlier` are the paths that were written before a checkpoint. */
export function openSnapshots(
  grid: Grid,
  plate: Plate,
  out: string,
  rounds: Round[],
  earlier: string[] = [],
) {
  const [height, width] = plate.shape;
  const unfinished = new Map<string, { celsius: Float32Array; tiles: number }>();
  const written = [...earlier];
  let taken = written.length;
  let writing: GeneralizedRequest<unknown, string | undefined> | undefined;

  async function awaitWriting(): Promise<void> {
    const request = writing;
    writing = undefined;
    const failure = (await request?.wait())?.value;
    if (failure !== undefined) grid.abort(failure);
  }

  /** Its promise holds back the sender's next tile, so a slow disk slows the job and fills no memory. */
  async function onTile(data: Uint8Array, [step, isLast, top, left, columns]: number[]) {
    const number = String(step).padStart(6, "0");
    const path = isLast ? out : `${out.replace(/\.png$/i, "")}-${number}.png`;
    const picture = unfinished.get(path) ?? { celsius: new Float32Array(height * width), tiles: 0 };
    const cells = new Float32Array(data.buffer, data.byteOffset, data.byteLength / 4);
    for (let at = 0, row = top; at < cells.length; at += columns, row++) {
      picture.celsius.set(cells.subarray(at, at + columns), row * width + left);
    }
    unfinished.set(path, picture);
    if (++picture.tiles < grid.size) return;
    unfinished.delete(path);
    await awaitWriting();
    const trails = rounds.filter((round) => round.step <= step);
    writing = startWriting(path, encodePicture(plate.shape, picture.celsius, trails));
    written.push(path);
  }

  const channel = grid.channel<{ target: number; data: Uint8Array; header: number[] }>({
    edge: 0,
    sources: grid.rank === 0 ? Array(grid.size).keys() : [],
    targets: [0],
    onData: (_source, data, header) => onTile(data, header),
    onSent: ({ data }) => grid.free(data),
  });

  async function take(step: number, isLast = false): Promise<void> {
    const { top, left, rows, columns } = plate;
    const data = grid.alloc(Uint8Array, rows * columns * 4);
    plate.copyTo(new Float32Array(data.buffer, data.byteOffset, rows * columns));
    taken++;
    const header = [step, Number(isLast), top, left, columns];
    while (!channel.send({ target: 0, data, header })) await channel.writable(0);
    // Rank 0 must not block in the next step while others wait for `onTile`, which it would not run.
    await grid.barrier();
  }

  /** At rank 0, gives the paths of the pictures taken so far, once they are written. */
  async function flush(): Promise<string[]> {
    if (grid.rank > 0) return [];
    await startRequest({
      poll: (_, request) => written.length === taken && request.complete(),
    }).wait();
    await awaitWriting();
    return written;
  }

  async function close(): Promise<string[]> {
    channel.sendFin(0);
    await channel.done;
    return flush();
  }

  return { take, flush, close };
}
