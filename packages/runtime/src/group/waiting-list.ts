/** A first-in, first-out list from which a cancelled entry can leave at once, and so holds no memory. */

export interface Waiting<T> {
  previous: T | undefined;
  next: T | undefined;
}

export class WaitingList<T extends Waiting<T>> {
  first: T | undefined = undefined;
  private last: T | undefined = undefined;

  push(entry: T): void {
    entry.previous = this.last;
    if (this.last === undefined) this.first = entry;
    else this.last.next = entry;
    this.last = entry;
  }

  remove(entry: T): void {
    const { previous, next } = entry;
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next === undefined) this.last = previous;
    else next.previous = previous;
    entry.previous = entry.next = undefined;
  }
}
