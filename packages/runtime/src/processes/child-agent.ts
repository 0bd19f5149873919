/** The agent of a rank whose launcher is its parent process. */
import { Socket } from "node:net";
import { onStopSignalsOnThread } from "../stop-signals.js";
import { type AgentSetup, Exit, release } from "./agent-setup.js";
import { ControlLink } from "./control-link.js";
import type { ControlMessage } from "./control-messages.js";

const CONTROL_FD = 3;
/** Only sets the pace of heartbeats: a launcher may compute for as long as it likes. */
const PACE_MS = 2500;

export function attendLauncher({ port, exit, hasGrace }: AgentSetup): void {
  const link = new ControlLink(new Socket({ fd: CONTROL_FD }), PACE_MS, {
    onMessage(message) {
      if (message.type === "leaving") release(exit, Atomics.load(exit, Exit.Status));
      else port.postMessage(message);
    },
    // The launcher has died. Nothing gentler is sure to end a rank that computes.
    onClosed: () => process.kill(process.pid, "SIGKILL"),
  });
  link.send({ type: "heartbeat" });
  if (hasGrace)
    onStopSignalsOnThread((signal, isUrgent) => link.send({ type: "signalled", signal, isUrgent }));
  port.on("message", (message: ControlMessage) => link.send(message));
}
