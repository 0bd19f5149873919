/** One rank's tile of a global array: its memory, and the checks on its three collective calls. */
import { discardOwnArray, newOwnArray } from "@rankwise/allocator/internal";
import { hashKey } from "@rankwise/channel/internal";
import {
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
import {
  checkOptions,
  DISPOSE,
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  OPTIONS,
  overlaps,
  sameElements,
} from "@rankwise/core/internal";
import {
  blocking,
  type ContextCore,
  checkInto,
  Form,
  fitInto,
  NO_ROOT,
  type Operation,
  promised,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { blockLayout, cellCount, type GridShape, haloTransfers } from "@rankwise/topology/internal";
import { NO_OPTIONS, rootOf } from "../arguments.js";
import { HaloExchange } from "./halo.js";
import { Patch } from "./patch.js";
import type { Field, FieldCalls, FieldOptions, FieldRootOptions } from "./types.js";
import { gatherTiles, scatterTiles, type Tiling } from "./whole.js";

type GatherOptions<T> = FieldRootOptions & { into?: T };

export class BlockField<T extends TypedArray> implements Field<T> {
  readonly data: T;
  readonly shape: readonly number[];
  readonly offset: readonly number[];
  readonly strides: readonly number[];
  readonly halo: number;
  declare readonly sync: FieldCalls<T, "blocking">;

  readonly #core: ContextCore;
  readonly #exchange: HaloExchange;
  readonly #tiling: Tiling;
  /** A hash of all that ranks must agree on. Every message carries it, as the call's count. */
  readonly #signature: number;
  /** The calls whose promises have not settled. */
  readonly #pending: number[] = [];
  #isFreed = false;

  constructor(
    core: ContextCore,
    grid: GridShape,
    Type: TypedArrayConstructor<T>,
    options: FieldOptions,
  ) {
    checkOptions(OPTIONS.block, options);
    const layout = blockLayout(grid, core.rank, options);
    const { globalShape, halo, corners, strides } = layout;
    const data = newOwnArray(Type, layout.length);
    const transfers = haloTransfers(grid, core.rank, layout);
    this.#core = core;
    this.#exchange = new HaloExchange(core, transfers, data, strides);
    this.#tiling = { grid, globalShape, data, owned: new Patch(data, strides, layout.owned) };
    // A small integer, since a larger count would be boxed in every envelope.
    this.#signature = hashKey([elementTypeOf(data), halo, corners, ...globalShape].join()) >>> 2;
    this.data = data;
    this.shape = layout.shape;
    this.offset = layout.offset;
    this.strides = strides;
    this.halo = halo;
    const sync: FieldCalls<T, "blocking"> = {
      exchange: (given) => blocking(this.#startExchange(given, Form.Blocking)),
      gather: (given) => blocking(this.#startGather(given, Form.Blocking)),
      scatter: (whole, given) => blocking(this.#startScatter(whole, given, Form.Blocking)),
    };
    Object.defineProperty(this, "sync", { value: sync });
  }

  exchange(options?: WaitOptions): Promise<void> {
    return this.#promised(Call.BlockExchange, this.#startExchange(options, Form.Promised));
  }

  gather(options?: GatherOptions<T>): Promise<T | undefined> {
    return this.#promised(Call.BlockGather, this.#startGather(options, Form.Promised));
  }

  scatter(whole: T | undefined, options?: FieldRootOptions): Promise<void> {
    return this.#promised(Call.BlockScatter, this.#startScatter(whole, options, Form.Promised));
  }

  free(): void {
    if (this.#isFreed) return;
    this.#isFreed = true;
    this.#discardIfFreed();
  }

  [DISPOSE](): void {
    this.free();
  }

  #startExchange(options: WaitOptions = NO_OPTIONS, form: Form): Operation<void> {
    try {
      checkOptions(OPTIONS["field.exchange"], options);
      this.#checkFree(Call.BlockExchange);
      const { call } = this.#exchange;
      call.prepare(Call.BlockExchange, NO_ROOT, this.#signature);
      return call.start(options.signal, options.timeout, form);
    } catch (error) {
      return this.#core.collectives.refused(Call.BlockExchange, error);
    }
  }

  #startGather(options: GatherOptions<T> = NO_OPTIONS, form: Form): Operation<T | undefined> {
    try {
      checkOptions(OPTIONS["field.gather"], options);
      const steps = this.#steps<T | undefined>(Call.BlockGather, options);
      const whole = steps.rank === steps.root ? this.#wholeToFill(steps, options.into) : undefined;
      return steps.start(gatherTiles(steps, this.#tiling, whole), options, form);
    } catch (error) {
      return this.#core.collectives.refused(Call.BlockGather, error);
    }
  }

  #startScatter(
    whole: T | undefined,
    options: FieldRootOptions = NO_OPTIONS,
    form: Form,
  ): Operation<void> {
    try {
      checkOptions(OPTIONS["field.scatter"], options);
      const steps = this.#steps<void>(Call.BlockScatter, options);
      const source = steps.rank === steps.root ? this.#wholeToRead(whole) : undefined;
      return steps.start(scatterTiles(steps, this.#tiling, source), options, form);
    } catch (error) {
      return this.#core.collectives.refused(Call.BlockScatter, error);
    }
  }

  #steps<R>(call: number, { root }: FieldRootOptions): Steps<R> {
    const steps = new Steps<R>(this.#core, call, rootOf(this.#core, root), this.#signature);
    this.#checkFree(call);
    return steps;
  }

  /** A call has the cells until its promise settles, however soon its operation is done. */
  async #promised<R>(call: number, operation: Operation<R>): Promise<R> {
    if (operation.isRefused) return promised(operation);
    this.#pending.push(call);
    try {
      return await promised(operation);
    } finally {
      this.#pending.splice(this.#pending.indexOf(call), 1);
      this.#discardIfFreed();
    }
  }

  #checkFree(call: number): void {
    if (this.#isFreed) throw new RankwiseError("ERR_CLOSED", "the field has been freed");
    for (const other of this.#pending) {
      // A gather only reads the tile, which neither an exchange nor another gather writes.
      const isScatter = call === Call.BlockScatter || other === Call.BlockScatter;
      if (isScatter || (call === Call.BlockExchange && other === call)) {
        throw invalidArgument("an earlier call is still using this field's cells: await it first");
      }
    }
  }

  #discardIfFreed(): void {
    if (this.#isFreed && this.#pending.length === 0) discardOwnArray(this.data);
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
