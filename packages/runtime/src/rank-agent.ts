/** The entry point of the agent thread, which each rank that is a process has beside its job. */
import { workerData } from "node:worker_threads";
import { MemberAgent } from "./cluster/member-agent.js";
import { type AgentSetup, release } from "./processes/agent-setup.js";
import { attendLauncher } from "./processes/child-agent.js";

const setup: AgentSetup = workerData;
// Should this thread die, the process must not wait for it.
process.on("exit", () => release(setup.exit, 1));
if (setup.member === undefined) attendLauncher(setup);
else new MemberAgent(setup, setup.member);
