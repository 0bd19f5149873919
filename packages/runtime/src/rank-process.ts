/** The entry point of a rank that is a child process of its launcher. */
import { AgentPort } from "./processes/agent-port.js";
import { readProcessSetup, SETUP_VARIABLE } from "./processes/process-setup.js";
import { wireUp } from "./processes/wire-up.js";
import { writeAll } from "./processes/write-all.js";
import { raiseInliningBudget } from "./rank/inlining.js";
import { redirectOutput } from "./rank/redirect-output.js";
import { startTools } from "./rank/tools.js";

// Ctrl-C reaches the whole process group. As with threads, the launcher decides what it means.
process.on("SIGINT", () => {});

const { path, tools, connectTimeoutMs, hasGrace = false } = readProcessSetup();
const agent = new AgentPort(hasGrace);
delete process.env[SETUP_VARIABLE];
agent.next("welcome").then((welcome) => {
  redirectOutput(welcome.terminals, (fd, bytes) => writeAll(welcome.mergesOutput ? 1 : fd, bytes));
  const wakePeer = (rank: number): void => agent.postMessage({ type: "wake", rank });
  const setup = { ...welcome, connectTimeoutMs, exchange: agent.exchange, wakePeer };
  const ready = wireUp(setup, agent.thread).then((wired) => {
    startTools(tools, welcome.rank, path);
    raiseInliningBudget();
    return wired;
  });
  return agent.serve(ready, welcome.settings);
});
