/** A promise that may reject with nobody listening, and that says when somebody does. */
export class ObservedPromise<T> extends Promise<T> {
  private onObserved: (() => void) | undefined = undefined;

  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  /** Its rejection no longer counts as unhandled. `onObserved` is told of each `await` or handler. */
  watch(onObserved: () => void): this {
    super.then(undefined, () => {});
    this.onObserved = onObserved;
    return this;
  }

  // biome-ignore lint/suspicious/noThenProperty: `await` calls this on a subclass of Promise.
  override then<A = T, B = never>(
    onFulfilled?: ((value: T) => A | PromiseLike<A>) | null,
    onRejected?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.onObserved?.();
    return super.then(onFulfilled, onRejected);
  }
}
