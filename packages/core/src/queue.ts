/** A first-in, first-out queue. `Array.shift` is linear in long arrays. */
export class Queue<T> {
  private items: (T | undefined)[] = [];
  private head = 0;
  private tail = 0;

  get length(): number {
    return this.tail - this.head;
  }

  push(item: T): void {
    this.items[this.tail++] = item;
  }

  peek(): T | undefined {
    return this.head < this.tail ? this.items[this.head] : undefined;
  }

  shift(): T | undefined {
    if (this.head === this.tail) return undefined;
    const item = this.items[this.head];
    this.items[this.head++] = undefined;
    if (this.head >= 1024 && this.head * 2 >= this.tail) {
      this.items = this.items.slice(this.head, this.tail);
      this.tail -= this.head;
      this.head = 0;
    } else if (this.head === this.tail) {
      this.head = this.tail = 0;
    }
    return item;
  }

  toArray(): T[] {
    return this.items.slice(this.head, this.tail) as T[];
  }

  /** Empties the queue, and returns what it held. */
  clear(): T[] {
    const items = this.toArray();
    this.items = [];
    this.head = this.tail = 0;
    return items;
  }
}
