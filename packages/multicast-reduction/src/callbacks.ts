/** Runs the user's callbacks, and keeps track of the promises that they return. */
import { isThenable } from "@rankwise/core/internal";
import type { Vertex } from "./vertex.js";

export class Callbacks {
  /** A callback is on the stack. */
  isInside = false;
  readonly pending = new Set<{ readonly name: string }>();

  constructor(private readonly vertex: Vertex) {}

  /** Returns the callback's promise, if it gave one. Throws once the section has failed. */
  run<A, B>(callback: (a: A, b: B) => unknown, a: A, b: B): PromiseLike<unknown> | undefined {
    this.vertex.checkOpen();
    this.isInside = true;
    try {
      const outcome = callback.call(this.vertex.options, a, b);
      return isThenable(outcome) ? outcome : undefined;
    } finally {
      this.isInside = false;
    }
  }

  follow(promise: PromiseLike<unknown>, name: string, onDone?: () => void): void {
    const entry = { name };
    this.pending.add(entry);
    Promise.resolve(promise).then(
      () => {
        this.pending.delete(entry);
        onDone?.();
        this.vertex.schedule();
      },
      (error) => this.vertex.fail(error),
    );
  }
}
