/**
 * Every call is an operation: it is started, and then tested until it is done. It knows nothing of
 * promises or threads. blocking.ts and promised.ts are the two drivers that run one.
 */
import type { RankwiseError } from "@rankwise/core";
import { abortedError, checkWaitOptions, invalidArgument } from "@rankwise/core/internal";
import type { Goal } from "@rankwise/progress/internal";
import type { ContextBase } from "../context/context-base.js";
import type { CallSite } from "../context/reports.js";
import type { Slice } from "../observe/tracer.js";

/** Which driver an operation is started for. */
export const Form = { Promised: 0, Blocking: 1 } as const;
export type Form = (typeof Form)[keyof typeof Form];

/** Anything can be thrown, even `undefined`, so an error comes in a box. */
export interface Thrown {
  readonly error: unknown;
}

/**
 * V8 slows every access to a field once it has seen more than four classes there. So there are
 * only three kinds of operation, and a collective's algorithm is an object of its own.
 */
export abstract class Operation<T = unknown> implements Goal {
  isDone = false;
  signal: AbortSignal | undefined = undefined;
  timeout: number | undefined = undefined;
  site: CallSite = undefined;
  /** Hears of the end, if the operation is not being tested when that comes. */
  waiter: { onDone(): void } | undefined = undefined;
  /** Its bar in a trace. */
  slice: Slice | undefined = undefined;
  protected failure: Thrown | undefined = undefined;

  constructor(readonly context: ContextBase) {}

  /** It never started, because its call was bad. */
  get isRefused(): boolean {
    return false;
  }

  /** Advances it as far as that goes without waiting, and says whether it is done. */
  abstract test(): boolean;

  /**
   * Its signal or timeout has fired. It ends as soon as it safely can, and may yet succeed. A number
   * asks for another `cancel` after that many ms.
   */
  abstract cancel(error: RankwiseError): number | undefined;

  /** Once it is done: returns its result or throws its error. The object may then be used again. */
  abstract take(): T;

  protected finish(): void {
    const { waiter, context } = this;
    this.isDone = true;
    this.signal = this.waiter = undefined;
    if (this.slice !== undefined) context.endpoint.tracer?.recorder.end(this.slice);
    if (waiter === undefined) context.endpoint.satisfied = true;
    else waiter.onDone();
  }
}

/** A call that needed no waiting, or that was refused. */
export class Finished extends Operation<never> {
  constructor(context: ContextBase, failure?: Thrown) {
    super(context);
    this.isDone = true;
    this.failure = failure;
  }

  override get isRefused(): boolean {
    return this.failure !== undefined;
  }

  test(): boolean {
    return true;
  }

  cancel(): undefined {}

  take(): never {
    if (this.failure !== undefined) throw this.failure.error;
    return undefined as never;
  }
}

/** Throws for a bad `signal` or `timeout`. Returns an error if the signal has fired already. */
export function checkLimits(
  { endpoint }: ContextBase,
  signal: AbortSignal | undefined,
  timeout: number | undefined,
  form: Form,
): RankwiseError | undefined {
  const isPlain = timeout === undefined || (typeof timeout === "number" && timeout >= 0);
  if (signal === undefined && isPlain && !(form === Form.Blocking && endpoint.isAdvancing)) {
    return undefined;
  }
  return checkUnusualLimits(signal, timeout, form, endpoint.isAdvancing);
}

function checkUnusualLimits(
  signal: AbortSignal | undefined,
  timeout: number | undefined,
  form: Form,
  isAdvancing: boolean,
): RankwiseError | undefined {
  checkWaitOptions({ signal, timeout });
  if (form === Form.Promised) return signal?.aborted ? abortedError(signal) : undefined;
  throw invalidArgument(
    isAdvancing
      ? "a reduction's function cannot make a blocking call: make it before or after"
      : "a blocking call takes no signal, since nothing could fire one: give a timeout, or await it",
  );
}
