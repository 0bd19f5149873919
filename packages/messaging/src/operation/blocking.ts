/** The blocking driver: it tests, spins, yields and sleeps, with the event loop standing still. */
import { timeoutError } from "@rankwise/core/internal";
import type { Operation } from "./operation.js";

/** Returns the operation's result, or throws its error. */
export function blocking<T>(operation: Operation<T>): T {
  const { endpoint, engine } = operation.context;
  if (!operation.test() && !endpoint.watchCall(operation)) wait(operation);
  const result = operation.take();
  engine.afterBlocking(endpoint);
  return result;
}

/** Only a call that outlasts a short spin is counted as waiting, and reads the clock. */
function wait(operation: Operation): void {
  const { context, timeout = Infinity } = operation;
  operation.site = context.beginCall();
  try {
    for (let leftMs = timeout; !context.engine.block(operation, context.endpoint, leftMs); ) {
      leftMs = operation.cancel(timeoutError(timeout)) ?? Infinity;
    }
  } finally {
    context.endCall();
  }
}
