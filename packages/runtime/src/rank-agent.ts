/** The entry point of the agent thread, which each rank that is a process has beside its job. */
import { workerData } from "node:worker_threads";
import { attendLauncher } from "./processes/child-agent.js";

attendLauncher(workerData);
