/** Has threads wind their debuggers and profilers down, and then terminates them. */
import { isMainThread, type Worker } from "node:worker_threads";
import { REAL_CLOCK } from "@rankwise/supervisor/internal";
import { loadInspector, WIND_DOWN_CALL, WIND_DOWN_MS } from "../rank/tools.js";

const WIND_DOWN_ID = 1;

export class ThreadWindDown {
  private readonly session = new (loadInspector().Session)();
  /** The title of each thread's session. */
  private readonly titles = new Map<string, string>();
  private ending: readonly Worker[] = [];
  private cancelTimer = (): void => {};

  /** Make it before the threads: Node crashes if one starts or ends while it is listing them. */
  constructor() {
    const { session } = this;
    if (isMainThread) session.connect();
    else session.connectToMainThread();
    session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
      this.titles.set(sessionId, workerInfo.title);
      this.ask(sessionId);
    });
    session.on("NodeWorker.receivedMessageFromWorker", ({ params: { sessionId, message } }) => {
      const { id, result } = JSON.parse(message);
      if (id !== WIND_DOWN_ID || result?.result?.value === false) return;
      // A thread that waits for a debugger would not notice that it is terminated. This goes first,
      // since Node aborts on a message to a thread that is being torn down.
      this.send(sessionId, WIND_DOWN_ID + 1, "Runtime.runIfWaitingForDebugger");
      this.workerOf(sessionId)?.terminate();
    });
    session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  }

  terminate(workers: readonly Worker[]): void {
    this.ending = workers;
    this.cancelTimer = REAL_CLOCK.setTimer(WIND_DOWN_MS, () => {
      for (const worker of workers) worker.terminate();
    });
    for (const sessionId of [...this.titles.keys()]) this.ask(sessionId);
  }

  /** Once all threads are gone. */
  close(): void {
    this.cancelTimer();
    this.session.disconnect();
  }

  private workerOf(sessionId: string): Worker | undefined {
    const title = this.titles.get(sessionId);
    return this.ending.find(({ threadId }) => title?.startsWith(`[worker ${threadId}]`));
  }

  private ask(sessionId: string): void {
    if (this.workerOf(sessionId) === undefined) return;
    this.send(sessionId, WIND_DOWN_ID, "Runtime.evaluate", WIND_DOWN_CALL);
  }

  private send(sessionId: string, id: number, method: string, params?: object): void {
    const message = JSON.stringify({ id, method, params });
    this.session.post("NodeWorker.sendMessageToWorker", { sessionId, message }, () => {});
  }
}
