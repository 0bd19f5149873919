/** A simulated clock, and the events that wait on it in a binary heap. */
interface TimedEvent {
  readonly atMs: number;
  readonly order: number;
  action: (() => void) | undefined;
}

const before = (a: TimedEvent, b: TimedEvent): boolean =>
  a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);

export class Timeline {
  nowMs = 0;
  private readonly heap: TimedEvent[] = [];
  private scheduled = 0;

  /** Returns a function that cancels the event. */
  at(atMs: number, action: () => void): () => void {
    const event: TimedEvent = { atMs, order: this.scheduled++, action };
    const heap = this.heap;
    let i = heap.length;
    for (; i > 0 && before(event, heap[(i - 1) >> 1]); i = (i - 1) >> 1) {
      heap[i] = heap[(i - 1) >> 1];
    }
    heap[i] = event;
    return () => {
      event.action = undefined;
    };
  }

  /** Moves the clock to the next event and runs it. False if there is none. */
  advance(): boolean {
    while (this.heap.length > 0) {
      const { atMs, action } = this.pop();
      if (action === undefined || atMs === Number.POSITIVE_INFINITY) continue;
      this.nowMs = Math.max(this.nowMs, atMs);
      action();
      return true;
    }
    return false;
  }

  private pop(): TimedEvent {
    const heap = this.heap;
    const first = heap[0];
    const last = heap.pop() as TimedEvent;
    if (last === first) return first;
    let i = 0;
    for (let child = 1; child < heap.length; child = 2 * i + 1) {
      if (child + 1 < heap.length && before(heap[child + 1], heap[child])) child++;
      if (!before(heap[child], last)) break;
      heap[i] = heap[child];
      i = child;
    }
    heap[i] = last;
    return first;
  }
}
