/**
 * The keys of the methods that `using` and `await using` call. Node 20.0 to 20.3 lack the symbols,
 * and get the ones that compilers look for.
 */
const symbols = Symbol as { dispose?: symbol; asyncDispose?: symbol };
symbols.dispose ??= Symbol.for("Symbol.dispose");
symbols.asyncDispose ??= Symbol.for("Symbol.asyncDispose");

export const DISPOSE: typeof Symbol.dispose = Symbol.dispose;
export const ASYNC_DISPOSE: typeof Symbol.asyncDispose = Symbol.asyncDispose;
