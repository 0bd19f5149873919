/** One rank's tile of a global array: its memory, and the checks on its collective calls. */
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
import { FileCall } from "../file/file-call.js";
import { checkPath } from "../file/paths.js";
import { HaloExchange } from "./halo.js";
import { loadField, saveField } from "./npy-file.js";
import { Patch } from "./patch.js";
import type { Field, FieldCalls, FieldOptions, FieldRootOptions, Halo } from "./types.js";
import { gatherTiles, scatterTiles, type Tiling } from "./whole.js";

type GatherOptions<T> = FieldRootOptions & { into?: T };

const writesTile = (call: number): boolean => call === Call.BlockScatter || call === Call.BlockLoad;

export class BlockField<T extends TypedArray> implements Field<T, Halo> {
  readonly data: T;
  readonly shape: readonly number[];
  readonly offset: readonly number[];
  readonly strides: readonly number[];
  readonly halo: Halo;
  readonly components: number;
  declare readonly sync: FieldCalls<T, "blocking">;

  readonly #core: ContextCore;
  readonly #exchange: HaloExchange;
  readonly #tiling: Tiling;
  /** The shape of the global array, with an axis for the components if they were given. */
  readonly #wholeShape: readonly number[];
  /** A hash of all that ranks must agree on. Every message carries it, as the call's count. */
  readonly #signature: number;
  /** The calls whose promises have not settled. */
  readonly #pending: number[] = [];
  #isFreed = false;

  constructor(
    core: ContextCore,
    grid: GridShape,
    Type: TypedArrayConstructor<T>,
    options: FieldOptions<Halo>,
  ) {
    checkOptions(OPTIONS.block, options);
    const layout = blockLayout(grid, core.rank, options);
    const { tiles, halos, corners, components, strides } = layout;
    const data = newOwnArray(Type, layout.length);
    const transfers = haloTransfers(grid, core.rank, layout);
    this.#core = core;
    this.#exchange = new HaloExchange(core, transfers, data, layout);
    this.#tiling = { layout, data, owned: new Patch(data, strides, layout.owned, components) };
    this.#wholeShape =
      options.components === undefined ? tiles.shape : [...tiles.shape, components];
    const cuts = halos.map((_, d) => tiles.lengthsAlong(d));
    const agreed = [elementTypeOf(data), halos, corners, this.#wholeShape, cuts];
    // A small integer, since a larger count would be boxed in every envelope.
    this.#signature = hashKey(JSON.stringify(agreed)) >>> 2;
    this.data = data;
    this.shape = layout.shape;
    this.offset = layout.offset;
    this.strides = strides;
    this.halo = Array.isArray(options.halo) ? halos : (options.halo ?? 1);
    this.components = components;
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

  save(path: string | URL, options?: WaitOptions): Promise<void> {
    return this.#promised(Call.BlockSave, this.#startFileCall(Call.BlockSave, path, options));
  }

  load(path: string | URL, options?: WaitOptions): Promise<void> {
    return this.#promised(Call.BlockLoad, this.#startFileCall(Call.BlockLoad, path, options));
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

  #startFileCall(call: number, path: unknown, options: WaitOptions | undefined): Operation<void> {
    try {
      const isSave = call === Call.BlockSave;
      checkOptions(isSave ? OPTIONS["field.save"] : OPTIONS["field.load"], options);
      const file = new FileCall(this.#core, call, this.#signature, checkPath(path));
      this.#checkFree(call);
      const move = isSave ? saveField : loadField;
      return file.start(() => move(file, this.#tiling, this.#wholeShape), options);
    } catch (error) {
      return this.#core.collectives.refused(call, error);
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
      // A gather or a save only reads the tile, and an exchange writes only the halo.
      if (
        writesTile(call) ||
        writesTile(other) ||
        (call === Call.BlockExchange && other === call)
      ) {
        throw invalidArgument("an earlier call is still using this field's cells: await it first");
      }
    }
  }

  #discardIfFreed(): void {
    if (this.#isFreed && this.#pending.length === 0) discardOwnArray(this.data);
  }

  #wholeToFill(steps: Steps<T | undefined>, into: unknown): T {
    const type = elementTypeOf(this.data);
    const length = cellCount(this.#wholeShape);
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
    const shape = this.#wholeShape;
    const type = elementTypeOf(this.data);
    const givenType = elementTypeOf(whole);
    const length = cellCount(shape);
    if (whole === undefined || !sameElements(type, givenType) || whole.length !== length) {
      const given =
        givenType < 0 ? typeof whole : `${elementTypeName(givenType)}[${whole?.length}]`;
      throw invalidArgument(
        `the root must pass the whole array of shape [${shape.join(", ")}], which is ` +
          `${elementTypeName(type)}[${length}], not ${given}`,
      );
    }
    if (!overlaps(whole, this.data)) return whole;
    const copy = newArrayToFill(type, length);
    (copy as Uint8Array).set(whole as Uint8Array);
    return copy;
  }
}
