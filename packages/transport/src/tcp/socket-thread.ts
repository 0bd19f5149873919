/** The socket thread of a program that has no other thread to spare for `serveSockets`. */
import { Worker } from "node:worker_threads";

/**
 * socket-thread-main.ts and its imports as one script, put here by scripts/socket-thread.mjs. So
 * no file has to be found at run time, even when this package is itself bundled.
 */
declare const SOCKET_THREAD_SCRIPT: string;

let thread: Worker | undefined;

/** It starts at the first call, serves all listeners, and never keeps its parent alive. */
export function socketThread(): Worker {
  if (thread === undefined) {
    // Flags and preloaded modules are meant for the program.
    const env = { ...process.env, NODE_OPTIONS: "" };
    const name = "rankwise sockets";
    thread = new Worker(SOCKET_THREAD_SCRIPT, { eval: true, execArgv: [], env, name });
    thread.unref();
  }
  return thread;
}
