/** On the agent thread: has the job's thread wind its tools down, and then ends the process. */
import type { Runtime } from "node:inspector";
import { Socket } from "node:net";
import { loadInspector, WIND_DOWN_CALL } from "../rank/tools.js";
import { readProcessSetup, WIND_DOWN_FD } from "./process-setup.js";

function windDown(): void {
  const session = new (loadInspector().Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", WIND_DOWN_CALL, (_, answer) => {
    if ((answer as Runtime.EvaluateReturnType | undefined)?.result.value === false)
      session.disconnect();
    else process.kill(process.pid, "SIGKILL");
  });
}

export function windDownWhenTold(): void {
  if (!readProcessSetup().windsDown) return;
  new Socket({ fd: WIND_DOWN_FD })
    .on("error", () => {})
    .on("close", windDown)
    .resume();
}
