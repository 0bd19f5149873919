/** The Communicator: a facade that hands each call to the package that implements it. */
import type { ArenaAllocator } from "@rankwise/allocator";
import {
  CORE,
  type ContextCore,
  duplicate,
  LightContext,
  type SplitOptions,
  split,
} from "@rankwise/channel/internal";
import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import { evenRange } from "@rankwise/topology";
import type { Communicator } from "./types.js";

/** What a communicator needs of the rank that it lives on. */
export interface RankServices {
  readonly allocator: ArenaAllocator;
  abort(reason: unknown): never;
}

class Comm extends LightContext {
  readonly #services: RankServices;

  constructor(core: ContextCore, services: RankServices) {
    super(core);
    this.#services = services;
  }

  range(count: number): { start: number; end: number } {
    return this.named("range", () => evenRange(count, this.size, this.rank));
  }

  alloc<T extends TypedArray>(Type: TypedArrayConstructor<T>, length: number): T {
    return this.named("alloc", () => this.#services.allocator.alloc(Type, length));
  }

  free(array: TypedArray): void {
    this.named("free", () => this.#services.allocator.free(array));
  }

  async split(options: SplitOptions): Promise<Comm | null> {
    const core = await split(this[CORE], options);
    return core && new Comm(core, this.#services);
  }

  async dup(options?: WaitOptions): Promise<Comm> {
    return new Comm(await duplicate(this[CORE], options), this.#services);
  }

  abort(reason?: unknown): never {
    return this.#services.abort(reason);
  }

  /** Names this rank and the call in what `action` throws. */
  protected named<T>(call: string, action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw this[CORE].inCall(error, call);
    }
  }
}

export function createCommunicator(core: ContextCore, services: RankServices): Communicator {
  // The interface's overloads say what each call's arguments imply, which a class cannot check.
  return new Comm(core, services) satisfies Record<
    keyof Communicator,
    unknown
  > as unknown as Communicator;
}
