/**
 * Runs the user's callbacks, and keeps track of the promises that they return. A callback may make a
 * blocking call, in which the section takes messages and steps. So its state is whole at each one.
 */
import { isThenable } from "@rankwise/core/internal";
import type { Vertex } from "./vertex.js";

export class Callbacks {
  /** A callback is on the stack. */
  isInside = false;
  readonly pending = new Set<{ readonly name: string }>();
  /** The first turn comes only once the code that awaits the section has resumed. */
  private isScheduled = true;
  private isInTurn = false;

  constructor(private readonly vertex: Vertex) {}

  /** No callback is due, running or unfinished. */
  get isIdle(): boolean {
    return !this.isScheduled && !this.isInTurn && this.pending.size === 0;
  }

  start(): void {
    const { engine, endpoint } = this.vertex.core;
    engine.setTimer(0, () => endpoint.callBack(this.turn));
  }

  /** Asks for a turn, in which the callbacks that are due run. */
  schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.vertex.core.endpoint.callBack(this.turn);
  }

  /** Returns the callback's promise, if it gave one. Throws once the section has failed. */
  run<A, B>(callback: (a: A, b: B) => unknown, a: A, b: B): PromiseLike<unknown> | undefined {
    this.vertex.checkOpen();
    this.vertex.schedule();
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

  private readonly turn = (): void => {
    const { vertex } = this;
    this.isScheduled = false;
    if (vertex.wire.port.isEnded) return;
    this.isInTurn = true;
    try {
      vertex.arrivals.announce();
      vertex.streams.deliver();
      vertex.results.giveOut();
    } catch (error) {
      vertex.fail(error);
    }
    this.isInTurn = false;
    vertex.schedule();
  };
}
