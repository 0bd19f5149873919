/** A communicator whose ranks form a Cartesian grid, and the collective calls that make one. */
import { ArenaAllocator } from "@rankwise/allocator";
import {
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
import type { Context } from "@rankwise/messaging";
import {
  type ContextCore,
  callName,
  coreOf,
  derive,
  LightContext,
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
import { type NeighborOptions, neighborAllGather, neighborAllToAll } from "./neighbors.js";
import type { CartesianOptions, Field, FieldOptions, GridContext } from "./types.js";

type Setup = ReturnType<typeof messages.GridSetup.decode>;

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
export async function cartesian(
  context: Context,
  options: CartesianOptions,
): Promise<GridContext | null> {
  const core = coreOf(context);
  const allocator = new ArenaAllocator({ rank: core.endpoint.transport.rank });
  return (await openGrid(core, options, allocator)) as GridContext | null;
}

/** As `cartesian`, with the allocator that fields are to use. */
export async function openGrid(
  parent: ContextCore,
  options: CartesianOptions,
  allocator: ArenaAllocator,
): Promise<GridCore | null> {
  let shape!: ResolvedGrid;
  const core = await derive(
    parent,
    Call.Cartesian,
    options,
    (communicator) => {
      shape = resolveGrid(options, parent.size);
      const setup = { communicator, dims: [...options.dims], periods: [...shape.periods] };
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
      const members = setups
        .slice(0, shape.size)
        .map(({ communicator }, rank) => ({ rank, id: communicator }));
      return { label: `grid(${shape.dims.join("x")})`, members };
    },
  );
  return core && new GridCore(core, shape, allocator);
}

/** Its errors already name the rank and the call. */
export class GridCore extends LightContext implements Record<keyof GridContext, unknown> {
  readonly dims: readonly number[];
  readonly periods: readonly boolean[];
  readonly coords: readonly number[];
  readonly parms: CartParms;
  private readonly slots: readonly (number | null)[];

  constructor(
    core: ContextCore,
    private readonly shape: ResolvedGrid,
    private readonly allocator: ArenaAllocator,
  ) {
    super(core);
    this.parms = new CartParms(shape.dims, shape.periods, gridCoords(shape, core.rank));
    this.dims = this.parms.dims;
    this.periods = this.parms.periods;
    this.coords = this.parms.coords;
    this.slots = neighborSlots(shape, core.rank);
  }

  get core(): ContextCore {
    return coreOf(this);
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
      (communicator) => {
        shape = subGrid(this.shape, parent.rank, keep);
        // In the set-up, a dimension that is dropped has length 0.
        const dims = this.dims.map((length, d) => (keep[d] ? length : 0));
        const setup = { communicator, dims, periods: [...this.periods] };
        return messages.GridSetup.encode(setup).finish();
      },
      (encoded) => {
        const setups = decodeAgreed(parent, Call.Sub, encoded, ({ dims }) =>
          list(dims.map(Boolean)),
        );
        const members = shape.members.map((rank) => ({ rank, id: setups[rank].communicator }));
        return { label: `sub(${shape.members[0]})`, members };
      },
    );
    return new GridCore(core as ContextCore, shape, this.allocator);
  }

  neighborAllGather(value: unknown, options?: NeighborOptions): Promise<unknown[]> {
    return neighborAllGather(this.core, this.slots, value, options);
  }

  neighborAllToAll(parts: readonly unknown[], options?: NeighborOptions): Promise<unknown[]> {
    return neighborAllToAll(this.core, this.slots, parts, options);
  }

  block<T extends TypedArray>(Type: TypedArrayConstructor<T>, options: FieldOptions): Field<T> {
    return this.core.named(
      "block",
      () => new BlockField(this.core, this.shape, this.allocator, Type, options),
    );
  }
}
