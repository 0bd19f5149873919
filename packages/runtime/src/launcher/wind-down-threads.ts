/** Has threads wind their debuggers and profilers down, and then terminates them. */
import { isMainThread, type Worker } from "node:worker_threads";
import { REAL_CLOCK } from "@rankwise/supervisor/internal";
import { loadInspector, WIND_DOWN_CALL, WIND_DOWN_MS } from "../rank/tools.js";

const WIND_DOWN_ID = 1;

/** Returns a function to call once all are gone. */
export function windDownThreads(workers: readonly Worker[]): () => void {
  const session = new (loadInspector().Session)();
  const attached = new Map<string, Worker>();
  const send = (sessionId: string, id: number, method: string, params?: object): void => {
    const message = JSON.stringify({ id, method, params });
    session.post("NodeWorker.sendMessageToWorker", { sessionId, message }, () => {});
  };
  if (isMainThread) session.connect();
  else session.connectToMainThread();
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
    const worker = workers.find(({ threadId }) =>
      workerInfo.title.startsWith(`[worker ${threadId}]`),
    );
    if (worker === undefined) return;
    attached.set(sessionId, worker);
    send(sessionId, WIND_DOWN_ID, "Runtime.evaluate", WIND_DOWN_CALL);
  });
  session.on("NodeWorker.receivedMessageFromWorker", ({ params: { sessionId, message } }) => {
    const { id, result } = JSON.parse(message);
    if (id !== WIND_DOWN_ID || result?.result?.value === false) return;
    attached.get(sessionId)?.terminate();
    // A thread that waits for a debugger does not notice that it is terminated.
    send(sessionId, WIND_DOWN_ID + 1, "Runtime.runIfWaitingForDebugger");
  });
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  const terminateAll = (): void => {
    for (const worker of workers) worker.terminate();
  };
  const cancelTimer = REAL_CLOCK.setTimer(WIND_DOWN_MS, terminateAll);
  return () => {
    cancelTimer();
    session.disconnect();
  };
}
