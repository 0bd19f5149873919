/** An order that every rank answers, and the answers so far. */
import type { RankwiseError } from "@rankwise/core";
import type { Returned } from "./control.js";

export class Task {
  readonly answered = new Set<number>();
  /** Of the ranks whose export returned. */
  readonly returns = new Map<number, Returned>();
  /** Resolves once every rank has answered. */
  readonly done: Promise<void>;
  /** Why it failed, in a group that goes on. */
  failure: RankwiseError | undefined;
  /** A rank left by throwing the request to stop. That must not cut the others' grace short. */
  thrownRequest: RankwiseError | undefined;
  private onDone = (): void => {};

  constructor(private readonly size: number) {
    this.done = new Promise((resolve) => {
      this.onDone = resolve;
    });
  }

  get isDone(): boolean {
    return this.answered.size === this.size;
  }

  /** Each rank's serialized result. */
  get values(): (Uint8Array | undefined)[] {
    return Array.from({ length: this.size }, (_, rank) => this.returns.get(rank)?.value);
  }

  /** Whether an export returned with something open that it made from the world. */
  get hasLeftOpen(): boolean {
    return [...this.returns.values()].some(
      ({ tallies }) => tallies.length > 1 || tallies[0].hasPorts,
    );
  }

  answer(rank: number): void {
    this.answered.add(rank);
    if (this.isDone) this.onDone();
  }
}
