/**
 * Remembers what is slow to learn about a view, such as its address. An entry costs more than one
 * look-up saves, and is wasted on a view that is used once, so only views that keep coming back get in.
 */

/** A prime, so that a loop which mixes new and old views does not always pick the new. */
const MISSES_PER_ENTRY = 7;

export class ViewCache<T> {
  private readonly known = new WeakMap<ArrayBufferView, T>();
  private misses = 0;

  /** `learn` gives the same for a view for as long as that stays attached, and never undefined. */
  constructor(private readonly learn: (view: ArrayBufferView) => T) {}

  of(view: ArrayBufferView): T {
    return this.known.get(view) ?? this.miss(view);
  }

  private miss(view: ArrayBufferView): T {
    const value = this.learn(view);
    this.misses = (this.misses + 1) % MISSES_PER_ENTRY;
    if (this.misses === 0) this.known.set(view, value);
    return value;
  }
}
