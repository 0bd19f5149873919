import type { ContextCore } from "./context-core.js";

/** What a higher package works out once for each communicator. */
export class PerContext<T extends object> {
  private readonly values = new WeakMap<ContextCore, T>();
  /** A look-up in the map costs a twentieth of a short call, so the last answer is kept. */
  private lastCore: ContextCore | undefined = undefined;
  private lastValue: T | undefined = undefined;

  constructor(private readonly create: (core: ContextCore) => T) {}

  of(core: ContextCore): T {
    if (core !== this.lastCore) this.set(core, this.values.get(core) ?? this.create(core));
    return this.lastValue as T;
  }

  set(core: ContextCore, value: T): void {
    this.values.set(core, value);
    this.lastCore = core;
    this.lastValue = value;
  }
}
