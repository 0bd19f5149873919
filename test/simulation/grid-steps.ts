/** A Cartesian grid: neighbours, a halo exchange, and sub-grids. */
import { range } from "./dice.js";
import { check, type Drawer, drawValues } from "./step.js";

const product = (numbers: readonly number[]) => numbers.reduce((a, b) => a * b, 1);
const coordsIn = (dims: readonly number[], index: number) =>
  dims.map((dim, d) => Math.floor(index / product(dims.slice(d + 1))) % dim);

/** Undefined past an open edge. */
function indexIn(dims: number[], periods: boolean[], coords: number[]): number | undefined {
  if (coords.some((x, d) => !periods[d] && (x < 0 || x >= dims[d]))) return undefined;
  return coords.reduce((index, x, d) => index * dims[d] + ((x + dims[d]) % dims[d]), 0);
}

export const grid: Drawer = (setting) => {
  const { dice, size } = setting;
  const dims: number[] = [];
  for (let left = 1 + dice.below(3); left > 0; left--) {
    const room = Math.floor(size / product(dims));
    dims.push(left === 1 ? room : 1 + dice.magnitude(room));
  }
  const [periods, keep] = range(2).map(() => dims.map(() => dice.chance(0.5)));
  const slots = range(2 * dims.length);
  const value = drawValues(setting, size * slots.length);
  const [halo, corners, root] = [1 + dice.below(2), dice.chance(0.5), dice.below(product(dims))];
  const shape = dims.map((dim) => dim * halo + dice.below(dim + 3));
  const whole = Float64Array.from(range(product(shape)), (i) => i + 1);
  return async (comm, player) => {
    const cart = await comm.cartesian({ dims, periods });
    check(player, "cartesian", cart?.rank, comm.rank < product(dims) ? comm.rank : undefined);
    if (cart === null) return;
    const { rank } = cart;
    const coords = coordsIn(dims, rank);
    const neighbours = slots.map((slot) =>
      indexIn(
        dims,
        periods,
        coords.map((x, d) => (d === slot >> 1 ? x + 2 * (slot & 1) - 1 : x)),
      ),
    );
    const fromEach = (pick: (peer: number, slot: number) => number) =>
      neighbours.map((peer, slot) => (peer === undefined ? undefined : value(pick(peer, slot))));
    const [gathered, swapped] = await Promise.all([
      cart.neighborAllGather(value(rank)),
      cart.neighborAllToAll(slots.map((slot) => value(6 * rank + slot))),
    ]);
    check(
      player,
      "neighborAllGather",
      gathered,
      fromEach((peer) => peer),
    );
    check(
      player,
      "neighborAllToAll",
      swapped,
      fromEach((peer, slot) => 6 * peer + (slot ^ 1)),
    );

    const field = cart.block(Float64Array, { shape, halo, corners });
    await field.scatter(rank === root ? whole : undefined, { root });
    await field.exchange();
    const padded = field.shape.map((cells) => cells + 2 * halo);
    const expected = Float64Array.from(range(product(padded)), (i) => {
      const local = coordsIn(padded, i).map((x) => x - halo);
      const isCorner = local.filter((x, d) => x < 0 || x >= field.shape[d]).length > 1;
      const index = indexIn(
        shape,
        periods,
        local.map((x, d) => x + field.offset[d]),
      );
      return index === undefined || (isCorner && !corners) ? 0 : whole[index];
    });
    check(player, "a halo exchange", field.data, expected);
    check(
      player,
      "a block's gather",
      await field.gather({ root }),
      rank === root ? whole : undefined,
    );
    field.free();

    const sub = await cart.sub(keep);
    const fellows = range(cart.size).filter((peer) =>
      coordsIn(dims, peer).every((x, d) => keep[d] || x === coords[d]),
    );
    check(player, "a sub-grid", await sub.allGather(rank), fellows);
    await Promise.all([sub.close(), cart.close()]);
  };
};
