/** Makes a promise and hands out its resolvers, without a closure for each. */

export interface Resolvers {
  resolve: (value: never) => void;
  reject: (error: unknown) => void;
}

const ignore = (): void => {};

/** The resolvers of the promise that `newPromise` made last. */
export const latest: Resolvers = { resolve: ignore, reject: ignore };

function capture(resolve: (value: never) => void, reject: (error: unknown) => void): void {
  latest.resolve = resolve;
  latest.reject = reject;
}

export function newPromise<T>(): Promise<T> {
  return new Promise<T>(capture);
}
