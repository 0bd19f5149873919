/**
 * Runs the user's callbacks, and keeps track of those that are unfinished. A callback may make a
 * blocking call, in which the section takes messages and steps. So its state is whole at each one.
 */
import { CallbackRun } from "@rankwise/broadcast/internal";
import type { Vertex } from "./vertex.js";

export abstract class SectionRun extends CallbackRun {
  constructor(private readonly callbacks: Callbacks) {
    super();
  }

  /** Such as `onArrive for member 3`. */
  abstract get name(): string;
  /** A run that `Callbacks.run` left unfinished is over. */
  protected abstract resume(): void;

  protected onStalled(): void {
    this.callbacks.vertex.schedule();
  }

  protected onFinished(): void {
    this.callbacks.pending.delete(this);
    this.resume();
    this.callbacks.vertex.schedule();
  }

  protected onRejected(error: unknown): void {
    this.callbacks.vertex.fail(error);
  }
}

export class Callbacks {
  readonly pending = new Set<SectionRun>();

  constructor(readonly vertex: Vertex) {}

  /** Says whether the run is over already. Throws once the section has failed. */
  run<A, B>(run: SectionRun, callback: (a: A, b: B) => unknown, a: A, b: B): boolean {
    const { vertex } = this;
    vertex.checkOpen();
    // What earlier callbacks have done must be passed on, even if this one blocks.
    vertex.schedule();
    if (run.start(() => callback.call(vertex.options, a, b))) return true;
    this.pending.add(run);
    return false;
  }
}
