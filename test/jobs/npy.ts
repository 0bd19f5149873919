/**
 * `npy.ts save FOLDER` saves a field of each type. `npy.ts load FOLDER` loads each file there whose
 * name is TYPE-SHAPE-NOTE.npy, and prints what came of it. A last length of 3 is the components.
 */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Communicator } from "@rankwise/runtime";

const BASES =
  "Float64 Float32 Float16 BigInt64 BigUint64 Int32 Uint32 Int16 Uint16 Int8 Uint8 Uint8Clamped";
const typeOf = (base: string) => (globalThis as any)[`${base}Array`];

/** Element i is 37 i mod 251, converted as a store converts it. */
function pattern(base: string, shape: number[]) {
  const length = shape.reduce((a, b) => a * b, 1);
  const convert = base.startsWith("Big") ? BigInt : Number;
  return new (typeOf(base))(length).map((_: unknown, i: number) => convert((37 * i) % 251));
}

async function fieldOf(comm: Communicator, base: string, whole: number[], inStrips = false) {
  const components = whole.at(-1) === 3 ? 3 : undefined;
  const shape = components ? whole.slice(0, -1) : whole;
  const grid = await comm.cartesian({ dims: shape.map((_, d) => Number(inStrips && d > 0)) });
  return grid?.block(typeOf(base), {
    shape,
    components,
    halo: shape.map((length) => Number(length > 4)),
  });
}

async function save(comm: Communicator, folder: string): Promise<void> {
  const cases = BASES.split(" ")
    .filter(typeOf)
    .map((base): [string, number[]] => [base, [7, 5, 3]]);
  // Several chunks to a tile, several to a row, one dimension, and no cells.
  for (const shape of [[2100, 501], [1, 530_001], [9], [0, 5]]) cases.push(["Float64", shape]);
  for (const [base, shape] of cases) {
    // The long rows of strips are written from where they lie.
    const field = await fieldOf(comm, base, shape, shape[0] > 1000);
    await field?.scatter(pattern(base, shape));
    await field?.save(join(folder, `${base}-${shape.join("x")}-ours.npy`));
  }
}

async function load(comm: Communicator, folder: string): Promise<void> {
  for (const name of readdirSync(folder)) {
    const [base, lengths] = name.split("-");
    const shape = lengths.split("x").map(Number);
    const field = await fieldOf(comm, base, shape);
    const outcome = await field?.load(join(folder, name)).then(
      async () => {
        const expected = pattern(base, shape);
        const whole: any = await field.gather();
        return whole?.every((value: unknown, i: number) => value === expected[i])
          ? "right"
          : "wrong";
      },
      (error) => `${error.code} ${error.message}${field.data.some(Boolean) ? ", changed" : "."}`,
    );
    if (comm.rank === 0) console.log(JSON.stringify([name, outcome]));
  }
}

export default (comm: Communicator, [verb, folder]: string[]) =>
  (verb === "save" ? save : load)(comm, folder);
