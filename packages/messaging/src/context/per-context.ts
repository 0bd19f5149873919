import type { ContextCore } from "./context-core.js";

// ESM and CommonJS copies of a package may serve one context, and must not share a slot.
const SLOTS_TAKEN = Symbol.for("rankwise.slots.1");

function newSlot(): number {
  const scope = globalThis as { [SLOTS_TAKEN]?: number };
  scope[SLOTS_TAKEN] = (scope[SLOTS_TAKEN] ?? 0) + 1;
  return scope[SLOTS_TAKEN] - 1;
}

/**
 * What a higher package works out once for each communicator. It lies in a slot of the context,
 * since each look-up in a WeakMap would cost a twentieth of a short call.
 */
export class PerContext<T extends object> {
  private readonly slot = newSlot();

  constructor(private readonly create: (core: ContextCore) => T) {}

  of(core: ContextCore): T {
    return (core.slots[this.slot] as T | undefined) ?? this.set(core, this.create(core));
  }

  set(core: ContextCore, value: T): T {
    while (core.slots.length < this.slot) core.slots.push(undefined);
    core.slots[this.slot] = value;
    return value;
  }
}
