/** A communicator whose ranks form a Cartesian grid, and the collective calls that make one. */
import {
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
import { checkOptions, OPTIONS } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  type ContextCore,
  callName,
  coreOf,
  derive,
  duplicateCore,
  type Joiner,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import {
  CartParms,
  gridCoords,
  gridRank,
  gridShift,
  neighborSlots,
  type ResolvedGrid,
  resolveGrid,
  type SubGrid,
  subGrid,
} from "@rankwise/topology/internal";
import { BlockField } from "./field.js";
import { NeighborContext } from "./neighbor-context.js";
import type { CartesianOptions, FieldOptions, FillingOptions, GridContext, Halo } from "./types.js";

type Setup = ReturnType<typeof messages.GridSetup.decode>;

const joinerOf = ({ communicator, lane }: Setup, rank: number): Joiner => ({
  rank,
  communicator,
  lane,
});

const list = (entries: readonly unknown[]): string => `[${entries.join(", ")}]`;

/** Throws `ERR_MISMATCH`, alike on every rank, unless `describe` says the same of all set-ups. */
function decodeAgreed(
  parent: ContextCore,
  call: number,
  encoded: Uint8Array[],
  describe: (setup: Setup) => string,
): Setup[] {
  const setups = encoded.map((bytes) => messages.GridSetup.decode(bytes));
  const passed = setups.map(describe);
  const odd = passed.findIndex((text) => text !== passed[0]);
  if (odd < 0) return setups;
  const error = new RankwiseError(
    "ERR_MISMATCH",
    `rank 0 passed ${passed[0]}, but rank ${odd} passed ${passed[odd]}: pass the same on every rank`,
  );
  throw parent.inCall(error, callName(call));
}

/** Collective. Lays the ranks of a context out as a grid. A rank that is left over gets `null`. */
export function cartesian(context: Context, options: FillingOptions): Promise<GridContext>;
export function cartesian(context: Context, options: CartesianOptions): Promise<GridContext | null>;
export async function cartesian(
  context: Context,
  options: CartesianOptions,
): Promise<GridContext | null> {
  return openGrid(coreOf(context), options);
}

export async function openGrid(
  parent: ContextCore,
  options: CartesianOptions,
): Promise<GridCore | null> {
  let shape!: ResolvedGrid;
  const core = await derive(
    parent,
    Call.Cartesian,
    options,
    (reservation) => {
      checkOptions(OPTIONS.cartesian, options);
      shape = resolveGrid(options, parent.size);
      const setup = { ...reservation, dims: [...options.dims], periods: [...shape.periods] };
      return messages.GridSetup.encode(setup).finish();
    },
    (encoded) => {
      const setups = decodeAgreed(
        parent,
        Call.Cartesian,
        encoded,
        ({ dims, periods }) => `{ dims: ${list(dims)}, periods: ${list(periods)} }`,
      );
      if (parent.rank >= shape.size) return null;
      const members = setups.slice(0, shape.size).map(joinerOf);
      return { label: `grid(${shape.dims.join("x")})`, members };
    },
  );
  return core && new GridCore(core, shape);
}

/** Collective. A grid of the same shape and ranks, with traffic of its own. */
export async function duplicateGrid(grid: GridCore, options?: WaitOptions): Promise<GridCore> {
  return new GridCore(await duplicateCore(grid.core, options), grid.shape);
}

/** Its errors already name the rank and the call. */
export class GridCore extends NeighborContext implements GridContext {
  declare readonly sync: GridContext["sync"];
  readonly dims: readonly number[];
  readonly periods: readonly boolean[];
  readonly coords: readonly number[];
  readonly parms: CartParms;

  constructor(
    core: ContextCore,
    readonly shape: ResolvedGrid,
  ) {
    const slots = neighborSlots(shape, core.rank);
    super({ core, sources: slots, targets: slots, flip: 1, partsRule: "two entries a dimension" });
    this.parms = new CartParms(shape.dims, shape.periods, gridCoords(shape, core.rank));
    this.dims = this.parms.dims;
    this.periods = this.parms.periods;
    this.coords = this.parms.coords;
  }

  rankOf(coords: readonly number[]): number {
    return this.core.named("rankOf", () => gridRank(this.shape, coords));
  }

  coordsOf(rank: number): number[] {
    return this.core.named("coordsOf", () => gridCoords(this.shape, rank));
  }

  shift(dimension: number, by?: number): { from: number | null; to: number | null } {
    return this.core.named("shift", () => gridShift(this.shape, this.core.rank, dimension, by));
  }

  async sub(keep: readonly boolean[], options?: WaitOptions): Promise<GridCore> {
    const parent = this.core;
    let shape!: SubGrid;
    const core = await derive(
      parent,
      Call.Sub,
      options,
      (reservation) => {
        checkOptions(OPTIONS.sub, options);
        shape = subGrid(this.shape, parent.rank, keep);
        // In the set-up, a dimension that is dropped has length 0.
        const dims = this.dims.map((length, d) => (keep[d] ? length : 0));
        const setup = { ...reservation, dims, periods: [...this.periods] };
        return messages.GridSetup.encode(setup).finish();
      },
      (encoded) => {
        const setups = decodeAgreed(parent, Call.Sub, encoded, ({ dims }) =>
          list(dims.map(Boolean)),
        );
        const members = shape.members.map((rank) => joinerOf(setups[rank], rank));
        return { label: `sub(${shape.members[0]})`, members };
      },
    );
    return new GridCore(core as ContextCore, shape);
  }

  block<T extends TypedArray>(Type: TypedArrayConstructor<T>, options: FieldOptions<Halo>): never {
    const { core, shape } = this;
    return core.named("block", () => new BlockField(core, shape, Type, options)) as never;
  }
}
