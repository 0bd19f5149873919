/** A launcher kills all ranks at the first that fails, so their profiles are written before any exits. */
import { loadInspector, WIND_DOWN_CALL } from "../rank/tools.js";

/** How long the coordinator leaves for that. */
export const SAVE_PROFILE_MS = 1000;

/** On the agent thread: has the job's thread write its profile, even in the middle of a loop. */
export function saveProfile(): void {
  const session = new (loadInspector().Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", WIND_DOWN_CALL, () => session.disconnect());
}
