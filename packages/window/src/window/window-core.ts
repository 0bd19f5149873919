/**
 * One rank's side of a window. Each call checks its arguments, and then acts on the target's part
 * at once if this rank can reach it, and otherwise asks the target. It gives its result in the
 * blocking form, and a promise of it in the other.
 */
import { disseminate } from "@rankwise/collectives/internal";
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import {
  ARRAY_CONSTRUCTORS,
  checkInteger,
  checkOptions,
  ElementType,
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  OPTIONS,
  type OptionRules,
  sameElements,
  show,
} from "@rankwise/core/internal";
import { kernelFor, OPERATORS, type Operator } from "@rankwise/kernels/internal";
import {
  type ContextCore,
  checkInto,
  checkLimits,
  Form,
  fitInto,
  type Operation,
  portsOf,
} from "@rankwise/messaging/internal";
import { Call, Reducer, WindowAccess } from "@rankwise/protocol/internal";
import type { Block } from "../memory/block.js";
import type { GetOptions, PutOptions, UpdateOptions } from "../types.js";
import { checkElement, checkStorable, type Element } from "./elements.js";
import { Fence } from "./fence.js";
import type { Part } from "./part.js";
import { type Remote, windowIsClosed } from "./remote.js";
import type { Access } from "./target.js";

const PUT = OPTIONS["window.put"];
const GET = OPTIONS["window.get"];
const ACCUMULATE = OPTIONS["window.accumulate"];
const FETCH_ADD = OPTIONS["window.fetchAdd"];
const COMPARE_EXCHANGE = OPTIONS["window.compareExchange"];

/** Whether these are the usual options. Comparing with constants saves a fifth of a short call. */
function hasOnlyUsualKeys(options: object, isGet: boolean): boolean {
  let hasAny = false;
  for (const key in options) {
    if (key !== "offset" && (isGet ? key !== "from" && key !== "into" : key !== "to")) return false;
    hasAny = true;
  }
  return hasAny;
}

export interface Layout {
  /** Which of the communicator's collective calls opened the window. */
  readonly number: number;
  readonly type: number;
  /** Each rank's. */
  readonly lengths: readonly number[];
  /** By rank, those that this rank can reach. */
  readonly parts: readonly (Part | undefined)[];
  readonly block: Block;
  /** Present if there are others. */
  readonly remote: Remote | undefined;
}

export class WindowCore {
  data: TypedArray;
  /** True from the call of `close`. */
  isClosed = false;
  private readonly number: number;
  private readonly type: number;
  private readonly lengths: readonly number[];
  private readonly remote: Remote | undefined;
  private readonly cell: TypedArray;
  private parts: readonly (Part | undefined)[];
  private block: Block | undefined;

  constructor(
    readonly core: ContextCore,
    layout: Layout,
  ) {
    this.number = layout.number;
    this.type = layout.type;
    this.lengths = layout.lengths;
    this.remote = layout.remote;
    this.cell = new ARRAY_CONSTRUCTORS[layout.type](1);
    this.parts = layout.parts;
    this.block = layout.block;
    this.data = (layout.parts[core.rank] as Part).data;
    portsOf(core).windows++;
  }

  put(array: TypedArray, options: PutOptions, form: Form): unknown {
    this.enter(PUT, options, form);
    const length = this.checkArray(array);
    if (options.to === null) return this.give(undefined, form);
    const to = this.core.checkRank("to", options.to);
    const offset = this.checkRange(to, options.offset, length);
    const part = this.parts[to];
    if (part !== undefined) return this.give(part.put(array, offset), form);
    return this.ask(
      PUT,
      to,
      { access: WindowAccess.Put, offset, length, operands: array },
      options,
      form,
    );
  }

  get(options: GetOptions, form: Form): unknown {
    this.enter(GET, options, form);
    const from = this.core.checkRank("from", options.from);
    const given = options.into;
    const isPlain = options.length === undefined && elementTypeOf(given) === this.type;
    const into = isPlain ? (given as TypedArray) : this.arrayToFill(from, options);
    const { length } = into;
    const offset = this.checkRange(from, options.offset, length);
    const part = this.parts[from];
    if (part === undefined)
      return this.ask(GET, from, { access: WindowAccess.Get, offset, length, into }, options, form);
    part.get(into, offset);
    return this.give(into, form);
  }

  accumulate(array: TypedArray, op: Operator, options: PutOptions, form: Form): unknown {
    const kernel = kernelFor(op, this.type);
    this.enter(ACCUMULATE, options, form);
    const length = this.checkArray(array);
    if (options.to === null) return this.give(undefined, form);
    const to = this.core.checkRank("to", options.to);
    const offset = this.checkRange(to, options.offset, length);
    const part = this.parts[to];
    if (part !== undefined) return this.give(part.accumulate(array, kernel, offset), form);
    const reducer = Reducer.Sum + OPERATORS.indexOf(op);
    const access = { access: WindowAccess.Accumulate, offset, length, reducer, operands: array };
    return this.ask(ACCUMULATE, to, access, options, form);
  }

  fetchAdd(value: Element, options: UpdateOptions, form: Form): unknown {
    this.enter(FETCH_ADD, options, form);
    // Other integers wrap, so that adding -1 subtracts even from an unsigned one.
    if (this.type === ElementType.Uint8Clamped) checkStorable("value", value, this.type, this.cell);
    else checkElement("value", value, this.type);
    const to = this.core.checkRank("to", options.to);
    const offset = this.checkRange(to, options.offset, 1);
    const part = this.parts[to];
    if (part !== undefined) return this.give(part.fetchAdd(value, offset), form);
    return this.ask(
      FETCH_ADD,
      to,
      this.update(WindowAccess.FetchAdd, offset, [value]),
      options,
      form,
    );
  }

  compareExchange(expected: Element, next: Element, options: UpdateOptions, form: Form): unknown {
    this.enter(COMPARE_EXCHANGE, options, form);
    checkStorable("expected", expected, this.type, this.cell);
    checkStorable("next", next, this.type, this.cell);
    const to = this.core.checkRank("to", options.to);
    const offset = this.checkRange(to, options.offset, 1);
    const part = this.parts[to];
    if (part !== undefined) return this.give(part.compareExchange(expected, next, offset), form);
    const access = this.update(WindowAccess.CompareExchange, offset, [expected, next]);
    return this.ask(COMPARE_EXCHANGE, to, access, options, form);
  }

  startFence(options: WaitOptions | undefined, form: Form): Operation<void> {
    try {
      checkOptions(OPTIONS["window.fence"], options);
      if (this.isClosed) throw windowIsClosed();
      const fence = new Fence(this.core, Call.WindowFence, this.number, this.remote, undefined);
      return fence.start(disseminate(fence), options, form);
    } catch (error) {
      return this.core.collectives.refused(Call.WindowFence, error);
    }
  }

  /** A `close` that fails does so on every rank, so the window is closed then too. */
  startClose(options: WaitOptions | undefined, form: Form): Operation<void> {
    const { core } = this;
    this.isClosed = true;
    let operation: Operation<void>;
    try {
      checkOptions(OPTIONS["window.close"], options);
      const fence = new Fence(core, Call.WindowClose, this.number, this.remote, () =>
        this.release(),
      );
      operation = fence.start(disseminate(fence), options, form);
    } catch (error) {
      operation = core.collectives.refused(Call.WindowClose, error);
    }
    if (operation.isRefused) this.release();
    return operation;
  }

  private release(): void {
    if (this.block !== undefined) portsOf(this.core).windows--;
    this.remote?.close();
    this.block?.release();
    this.block = undefined;
    this.parts = [];
    this.data = new ARRAY_CONSTRUCTORS[this.type](0);
  }

  private enter(rules: OptionRules, options: WaitOptions, form: Form): void {
    const { core } = this;
    if (this.isClosed) throw windowIsClosed();
    core.enter();
    if (!hasOnlyUsualKeys(options, rules === GET)) {
      checkOptions(rules, options);
      if (options === undefined) throw invalidArgument(`name the rank, as in ${rules.usage}`);
    }
    const aborted = checkLimits(core, options.signal, options.timeout, form);
    if (aborted !== undefined) throw aborted;
  }

  /** Gives its length. */
  private checkArray(array: TypedArray): number {
    if (!sameElements(elementTypeOf(array), this.type)) throw this.otherType("the array", array);
    return array.length;
  }

  private otherType(name: string, value: unknown): RankwiseError {
    const [type, own] = [elementTypeOf(value), elementTypeName(this.type)];
    if (type < 0) return invalidArgument(`${name} must be of type ${own}, not ${show(value)}`);
    const reason = `${name} is of type ${elementTypeName(type)}, and the window of type ${own}: use one type`;
    return new RankwiseError("ERR_MISMATCH", reason);
  }

  /** Gives the offset. */
  private checkRange(rank: number, offset = 0, length: number): number {
    const isInside =
      Number.isInteger(offset) && offset >= 0 && offset + length <= this.lengths[rank];
    if (isInside) return offset;
    throw this.outside(rank, offset, length);
  }

  private outside(rank: number, offset: number, length: number): RankwiseError {
    checkInteger("offset", offset, 0, Number.MAX_SAFE_INTEGER);
    return invalidArgument(
      `offset ${offset} and length ${length} reach past the end of rank ${rank}'s data, ` +
        `whose length is ${this.lengths[rank]}`,
    );
  }

  private arrayToFill(from: number, options: GetOptions): TypedArray {
    const into = checkInto(options.into);
    if (into && !sameElements(elementTypeOf(into), this.type)) throw this.otherType("into", into);
    const offset = this.checkRange(from, options.offset, 0);
    const { length = into?.length ?? this.lengths[from] - offset } = options;
    this.checkRange(from, offset, checkInteger("length", length, 0, Number.MAX_SAFE_INTEGER));
    if (into === undefined) return newArrayToFill(this.type, length);
    return fitInto(into, this.type, length * into.BYTES_PER_ELEMENT);
  }

  /** Ends a call that needed no other rank. A loop of those must still serve the ranks that ask. */
  private give(result: unknown, form: Form): unknown {
    const { engine, endpoint } = this.core;
    if (this.remote !== undefined) endpoint.advance();
    if (form === Form.Promised) return engine.settled(result);
    engine.afterBlocking(endpoint);
    return result;
  }

  private update(access: number, offset: number, values: Element[]): Access {
    const operands = new ARRAY_CONSTRUCTORS[this.type](values.length);
    for (const [i, value] of values.entries()) operands[i] = value;
    return { access, offset, length: 1, operands, into: new ARRAY_CONSTRUCTORS[this.type](1) };
  }

  private ask(
    { call }: OptionRules,
    rank: number,
    access: Access,
    options: WaitOptions,
    form: Form,
  ): unknown {
    const remote = this.remote as Remote;
    const { into, operands } = access;
    // A call that both sends and reads is an update, and gives one element.
    const result = (): unknown => (operands && into ? into[0] : into);
    if (access.length === 0) return this.give(result(), form);
    if (form === Form.Promised) return remote.promise(call, rank, access, options).then(result);
    remote.block(call, rank, access, options.timeout);
    this.core.engine.afterBlocking(this.core.endpoint);
    return result();
  }
}
