/** Where the vectors come from, and how many there are. The ranks read the vectors themselves. */
import { open, stat } from "node:fs/promises";

export interface Source {
  /** A .npy file. Without one, the vectors are random. */
  path?: string;
  count: number;
  dimensions: number;
  isDouble: boolean;
}

/** The largest float32. Within it, no squared distance overflows a double. */
export const MAX_COORDINATE = 3.4028234663852886e38;
export const RANDOM_SOURCE: Source = { count: 100_000, dimensions: 8, isDouble: false };

const HEADER_BYTES = 65_536;

/** Finds only what a field needs to be made. `field.load` checks the whole header. */
export async function describeFile(path: string): Promise<Source> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error(`${path} is not a file`);
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(HEADER_BYTES)).finally(() => file.close());
  const header = buffer.toString("latin1");
  if (!header.startsWith("\x93NUMPY")) {
    throw new Error(`${path} is not a .npy file: write one array with numpy.save`);
  }
  const shape = /["']shape["'] *: *\( *(\d+)L? *, *(\d+)L?[ ,]*\)/.exec(header);
  const type = /["']descr["'] *: *["'].?f([48])["']/.exec(header);
  const [count, dimensions] = [Number(shape?.[1]), Number(shape?.[2])];
  if (!(count > 0 && dimensions > 0 && type)) {
    const found = /\{[ -~]{0,200}\}/.exec(header)?.[0] ?? "a damaged header";
    throw new Error(`${path} must hold rows of float32 or float64, one a vector, and has ${found}`);
  }
  if (count * dimensions * Number(type[1]) > stats.size) {
    throw new Error(`${path} is cut short: it is too small for its ${count} vectors`);
  }
  return { path, count, dimensions, isDouble: type[1] === "8" };
}

/** In [0, 1). It depends only on `index`, so any number of ranks draws the same vectors. */
export function randomCoordinate(index: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 24;
}
