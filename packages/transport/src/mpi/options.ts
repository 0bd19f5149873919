/** The options of a transport over libmpi, and their checks. */
import { isInt32Array, isSharedArrayBuffer } from "node:util/types";
import {
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";

/** What `openTransport` takes. */
export interface MpiTransportOptions {
  /**
   * Called on sending to a rank that may be asleep, where it looks for frames only every 1 to 16 ms.
   * If the caller can get that rank to run `transport.engine.wake()`, or can ring its `doorbell`,
   * it answers sooner.
   */
  wakePeer?(rank: number): void;
  /**
   * Shared memory through which another thread wakes this rank in a blocking call: it stores 1 in
   * the first element, and calls `Atomics.notify` on that. With both this and `wakePeer`, a rank that
   * has slept long relies on being woken, and looks by itself only every 50 ms.
   */
  doorbell?: Int32Array;
  /** The longest message that libmpi is given. Longer arrays go as several. Default 1 GiB. The same on all ranks. */
  windowBytes?: number;
}

export function checkTransportOptions(options: MpiTransportOptions): void {
  checkOptions(OPTIONS["session.openTransport"], options);
  const { wakePeer, doorbell, windowBytes } = options;
  if (wakePeer !== undefined && typeof wakePeer !== "function") {
    throw invalidArgument(`wakePeer must be a function, not ${show(wakePeer)}`);
  }
  if (doorbell !== undefined && !isSharedWord(doorbell)) {
    throw invalidArgument(
      `doorbell must be an Int32Array in a SharedArrayBuffer, not ${show(doorbell)}`,
    );
  }
  if (windowBytes !== undefined) checkInteger("windowBytes", windowBytes, 1, 2 ** 31 - 1);
}

function isSharedWord(value: unknown): boolean {
  return isInt32Array(value) && value.length > 0 && isSharedArrayBuffer(value.buffer);
}
