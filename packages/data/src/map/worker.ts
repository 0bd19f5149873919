/** Runs the items that one rank has been dealt, one at a time. The root has a worker too. */
import { BatchWriter } from "@rankwise/channel/internal";
import { isThenable, Queue } from "@rankwise/core/internal";
import type { ContextCore } from "@rankwise/messaging/internal";

/** Batches up to this long travel at once, with no need for the receiver to ask. */
export const BATCH_BYTES = 16 * 1024;
/**
 * Between tasks, a rank reports its results and reads its messages. Doing so after each task of
 * 1 ms cost 7% of the time, so it is put off while the rank has items in plenty.
 */
const MIN_REPORT_MS = 0.5;
const MAX_REPORT_MS = 10;
/** Items that are left, for each result that waits. */
const PLENTY = 4;

export type Work = (item: unknown, index: number) => unknown;

/** What a worker needs of its call. */
export interface Employer {
  readonly context: ContextCore;
  readonly call: { readonly isOver: boolean; fail(error: unknown): void };
  /** A batch in which each index is followed by its result. */
  report(results: Uint8Array): void;
  /** While this is false, no task starts. Call `wake` once it is true again. */
  mayWork(): boolean;
}

export class Worker {
  /** The index of the item whose task is running. */
  runningIndex: number | undefined = undefined;
  private items = new Queue<[index: number, item: unknown]>();
  private readonly results = new BatchWriter();
  private isAwake = false;

  constructor(
    private readonly employer: Employer,
    private readonly work: Work,
  ) {}

  /** Takes a list in which each index is followed by its item. */
  add(list: unknown[]): void {
    for (let i = 0; i < list.length; i += 2) this.items.push([list[i] as number, list[i + 1]]);
    this.wake();
  }

  /** Gives up the later half of its items, of which the running one counts as the first. */
  giveBackHalf(): Uint32Array {
    this.flush();
    const { items } = this;
    const runningCount = this.runningIndex === undefined ? 0 : 1;
    const keptCount = items.length - Math.floor((items.length + runningCount) / 2);
    this.items = new Queue();
    for (let i = 0; i < keptCount; i++) this.items.push(items.shift() as [number, unknown]);
    return Uint32Array.from(
      { length: items.length },
      () => (items.shift() as [number, unknown])[0],
    );
  }

  wake(): void {
    if (this.isAwake || this.items.length === 0) return;
    this.isAwake = true;
    // Messages arrive while the rank is blocked too, where none of the user's code may run.
    this.employer.context.engine.setTimer(0, () => {
      this.run().catch((error) => this.employer.call.fail(error));
    });
  }

  private async run(): Promise<void> {
    const { employer, work, results } = this;
    const { engine, endpoint } = employer.context;
    let reportedAt = engine.now();
    let doneCount = 0;
    while (this.items.length > 0 && !employer.call.isOver && employer.mayWork()) {
      const [index, item] = this.items.shift() as [number, unknown];
      this.runningIndex = index;
      let result = work(item, index);
      if (isThenable(result)) result = await result;
      this.runningIndex = undefined;
      results.add(index);
      results.add(result);
      if (results.byteLength >= BATCH_BYTES) this.flush();
      const hasPlenty = this.items.length > PLENTY * ++doneCount;
      if (engine.now() - reportedAt < (hasPlenty ? MAX_REPORT_MS : MIN_REPORT_MS)) continue;
      this.flush();
      endpoint.poll();
      // It lets the event loop turn when that is due. A timer would let the engine spin meanwhile.
      await engine.settled(undefined);
      reportedAt = engine.now();
      doneCount = 0;
    }
    this.isAwake = false;
    this.flush();
  }

  private flush(): void {
    if (this.results.rowCount > 0) this.employer.report(this.results.take());
  }
}
