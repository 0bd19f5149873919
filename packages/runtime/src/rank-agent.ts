/** The entry point of the agent thread, which each rank that is a process has beside its job. */
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { serveSockets } from "@rankwise/transport/internal";
import { MemberAgent } from "./cluster/member-agent.js";
import { type AgentSetup, release } from "./processes/agent-setup.js";
import { attendLauncher } from "./processes/child-agent.js";
import { windDownWhenTold } from "./processes/wind-down-process.js";

const setup: AgentSetup = workerData;
// Should this thread die, the process must not wait for it.
process.on("exit", () => release(setup.exit, 1));
serveSockets(parentPort as MessagePort);
if (setup.member === undefined) {
  attendLauncher(setup);
  windDownWhenTold();
} else new MemberAgent(setup, setup.member);
