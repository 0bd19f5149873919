/** One rank's tile of a global array: its memory, and the checks on its three collective calls. */
import type { ArenaAllocator } from "@rankwise/allocator";
import { hashKey } from "@rankwise/channel/internal";
import {
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
import {
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  overlaps,
  sameElements,
} from "@rankwise/core/internal";
import {
  type Algorithm,
  type ContextCore,
  checkInto,
  fitInto,
  NO_ROOT,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { blockLayout, cellCount, type GridShape, haloTransfers } from "@rankwise/topology/internal";
import { HaloPlan } from "./halo.js";
import { Patch } from "./patch.js";
import type { Field, FieldOptions, FieldRootOptions } from "./types.js";
import { gatherTiles, scatterTiles, type Tiling } from "./whole.js";

export class BlockField<T extends TypedArray> implements Field<T> {
  readonly data: T;
  readonly shape: readonly number[];
  readonly offset: readonly number[];
  readonly strides: readonly number[];
  readonly halo: number;

  readonly #core: ContextCore;
  readonly #allocator: ArenaAllocator;
  readonly #arrays: TypedArray[] = [];
  readonly #plan: HaloPlan;
  readonly #tiling: Tiling;
  /** A hash of all that ranks must agree on. Every message carries it, as the call's count. */
  readonly #signature: number;
  /** The calls that have not settled. */
  readonly #pending: number[] = [];
  #isFreed = false;

  constructor(
    core: ContextCore,
    grid: GridShape,
    allocator: ArenaAllocator,
    Type: TypedArrayConstructor<T>,
    options: FieldOptions,
  ) {
    const layout = blockLayout(grid, core.rank, options);
    const { globalShape, halo, corners, strides } = layout;
    const alloc = (length: number): T => {
      const array = allocator.alloc(Type, length);
      this.#arrays.push(array);
      return array;
    };
    this.#core = core;
    this.#allocator = allocator;
    const data = alloc(layout.length);
    try {
      this.#plan = new HaloPlan(haloTransfers(grid, core.rank, layout), data, strides, alloc);
    } catch (error) {
      this.free();
      throw error;
    }
    this.#tiling = { grid, globalShape, data, owned: new Patch(data, strides, layout.owned) };
    this.#signature = hashKey([elementTypeOf(data), halo, corners, ...globalShape].join()) >>> 0;
    this.data = data;
    this.shape = layout.shape;
    this.offset = layout.offset;
    this.strides = strides;
    this.halo = halo;
  }

  exchange(options?: WaitOptions): Promise<void> {
    try {
      const steps = this.#steps<void>(Call.BlockExchange, NO_ROOT);
      return this.#follow(steps, this.#plan.exchange(steps), options);
    } catch (error) {
      return this.#core.collectives.refuse(Call.BlockExchange, error);
    }
  }

  gather(options?: FieldRootOptions & { into?: T }): Promise<T | undefined> {
    try {
      const steps = this.#steps<T | undefined>(Call.BlockGather, this.#rootOf(options));
      const whole = steps.rank === steps.root ? this.#wholeToFill(steps, options?.into) : undefined;
      return this.#follow(steps, gatherTiles(steps, this.#tiling, whole), options);
    } catch (error) {
      return this.#core.collectives.refuse(Call.BlockGather, error);
    }
  }

  scatter(whole: T | undefined, options?: FieldRootOptions): Promise<void> {
    try {
      const steps = this.#steps<void>(Call.BlockScatter, this.#rootOf(options));
      const source = steps.rank === steps.root ? this.#wholeToRead(whole) : undefined;
      return this.#follow(steps, scatterTiles(steps, this.#tiling, source), options);
    } catch (error) {
      return this.#core.collectives.refuse(Call.BlockScatter, error);
    }
  }

  free(): void {
    this.#isFreed = true;
    if (this.#pending.length > 0) return;
    for (const array of this.#arrays.splice(0)) this.#allocator.free(array);
  }

  #rootOf(options: FieldRootOptions | undefined): number {
    return options?.root === undefined ? 0 : this.#core.checkRank("root", options.root);
  }

  #steps<R>(call: number, root: number): Steps<R> {
    if (this.#isFreed) throw new RankwiseError("ERR_CLOSED", "the field has been freed");
    for (const other of this.#pending) {
      // A gather only reads the tile, which neither an exchange nor another gather writes.
      const isScatter = call === Call.BlockScatter || other === Call.BlockScatter;
      if (isScatter || (call === Call.BlockExchange && other === call)) {
        throw invalidArgument("an earlier call is still using this field's cells: await it first");
      }
    }
    return new Steps<R>(this.#core, call, root, this.#signature);
  }

  #follow<R>(steps: Steps<R>, algorithm: Algorithm<R>, options?: WaitOptions): Promise<R> {
    const call = steps.fingerprint;
    const promise = steps.follow(algorithm, options);
    this.#pending.push(call);
    return promise.then(
      (result) => {
        this.#onSettled(call);
        return result;
      },
      (error) => {
        this.#onSettled(call);
        throw error;
      },
    );
  }

  #onSettled(call: number): void {
    const pending = this.#pending;
    pending[pending.indexOf(call)] = pending[pending.length - 1];
    pending.pop();
    if (this.#isFreed) this.free();
  }

  #wholeToFill(steps: Steps<T | undefined>, into: unknown): T {
    const type = elementTypeOf(this.data);
    const length = cellCount(this.#tiling.globalShape);
    const given = checkInto(into);
    try {
      if (given) return fitInto(given, type, length * this.data.BYTES_PER_ELEMENT) as T;
    } catch (error) {
      steps.rejectAtEnd(error);
    }
    try {
      return newArrayToFill(type, length) as T;
    } catch (cause) {
      const reason = `no array of ${length} elements could be made; use the tiles where they are`;
      throw new RankwiseError("ERR_LIMIT", reason, { cause });
    }
  }

  #wholeToRead(whole: T | undefined): TypedArray {
    const { globalShape } = this.#tiling;
    const type = elementTypeOf(this.data);
    const givenType = elementTypeOf(whole);
    const length = cellCount(globalShape);
    if (whole === undefined || !sameElements(type, givenType) || whole.length !== length) {
      const given =
        givenType < 0 ? typeof whole : `${elementTypeName(givenType)}[${whole?.length}]`;
      throw invalidArgument(
        `the root must pass the whole array of shape [${globalShape.join(", ")}], which is ` +
          `${elementTypeName(type)}[${length}], not ${given}`,
      );
    }
    if (!overlaps(whole, this.data)) return whole;
    const copy = newArrayToFill(type, length);
    (copy as Uint8Array).set(whole as Uint8Array);
    return copy;
  }
}
