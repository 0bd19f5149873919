/** The window that users hold, in its two forms. */
import type { TypedArray, WaitOptions } from "@rankwise/core";
import { ASYNC_DISPOSE } from "@rankwise/core/internal";
import type { Operator } from "@rankwise/kernels";
import { blocking, Form, promised } from "@rankwise/messaging/internal";
import type {
  BlockingWindow,
  ElementOf,
  GetOptions,
  PutOptions,
  UpdateOptions,
  Window,
} from "../types.js";
import type { WindowCore } from "./window-core.js";

class BlockingForm<T extends TypedArray> implements BlockingWindow<T> {
  readonly #window: WindowCore;

  constructor(window: WindowCore) {
    this.#window = window;
  }

  put(array: TypedArray, options: PutOptions): void {
    try {
      this.#window.put(array, options, Form.Blocking);
    } catch (error) {
      throw this.#window.core.inCall(error, "window.put");
    }
  }

  get<Into extends TypedArray>(options: GetOptions<Into>): Into {
    try {
      return this.#window.get(options, Form.Blocking) as Into;
    } catch (error) {
      throw this.#window.core.inCall(error, "window.get");
    }
  }

  accumulate(array: TypedArray, op: Operator, options: PutOptions): void {
    try {
      this.#window.accumulate(array, op, options, Form.Blocking);
    } catch (error) {
      throw this.#window.core.inCall(error, "window.accumulate");
    }
  }

  fetchAdd(value: ElementOf<T>, options: UpdateOptions): ElementOf<T> {
    try {
      return this.#window.fetchAdd(value, options, Form.Blocking) as ElementOf<T>;
    } catch (error) {
      throw this.#window.core.inCall(error, "window.fetchAdd");
    }
  }

  compareExchange(
    expected: ElementOf<T>,
    next: ElementOf<T>,
    options: UpdateOptions,
  ): ElementOf<T> {
    try {
      return this.#window.compareExchange(expected, next, options, Form.Blocking) as ElementOf<T>;
    } catch (error) {
      throw this.#window.core.inCall(error, "window.compareExchange");
    }
  }

  fence(options?: WaitOptions): void {
    blocking(this.#window.startFence(options, Form.Blocking));
  }

  close(options?: WaitOptions): void {
    if (!this.#window.isClosed) blocking(this.#window.startClose(options, Form.Blocking));
  }
}

export class PromisedForm<T extends TypedArray> implements Window<T> {
  readonly sync: BlockingWindow<T>;
  readonly #window: WindowCore;
  #closing: Promise<void> | undefined;

  constructor(window: WindowCore) {
    this.#window = window;
    this.sync = new BlockingForm(window);
  }

  get data(): T {
    return this.#window.data as T;
  }

  put(array: TypedArray, options: PutOptions): Promise<void> {
    try {
      return this.#window.put(array, options, Form.Promised) as Promise<void>;
    } catch (error) {
      return Promise.reject(this.#window.core.inCall(error, "window.put"));
    }
  }

  get<Into extends TypedArray>(options: GetOptions<Into>): Promise<Into> {
    try {
      return this.#window.get(options, Form.Promised) as Promise<Into>;
    } catch (error) {
      return Promise.reject(this.#window.core.inCall(error, "window.get"));
    }
  }

  accumulate(array: TypedArray, op: Operator, options: PutOptions): Promise<void> {
    try {
      return this.#window.accumulate(array, op, options, Form.Promised) as Promise<void>;
    } catch (error) {
      return Promise.reject(this.#window.core.inCall(error, "window.accumulate"));
    }
  }

  fetchAdd(value: ElementOf<T>, options: UpdateOptions): Promise<ElementOf<T>> {
    try {
      return this.#window.fetchAdd(value, options, Form.Promised) as Promise<ElementOf<T>>;
    } catch (error) {
      return Promise.reject(this.#window.core.inCall(error, "window.fetchAdd"));
    }
  }

  compareExchange(
    expected: ElementOf<T>,
    next: ElementOf<T>,
    options: UpdateOptions,
  ): Promise<ElementOf<T>> {
    try {
      return this.#window.compareExchange(expected, next, options, Form.Promised) as Promise<
        ElementOf<T>
      >;
    } catch (error) {
      return Promise.reject(this.#window.core.inCall(error, "window.compareExchange"));
    }
  }

  fence(options?: WaitOptions): Promise<void> {
    return promised(this.#window.startFence(options, Form.Promised));
  }

  close(options?: WaitOptions): Promise<void> {
    const window = this.#window;
    this.#closing ??= window.isClosed
      ? Promise.resolve()
      : promised(window.startClose(options, Form.Promised));
    return this.#closing;
  }

  [ASYNC_DISPOSE](): Promise<void> {
    return this.close();
  }
}
