/** The entry point of a rank that is a child process of its launcher. */
import { AgentPort } from "./processes/agent-port.js";
import { wireUp } from "./processes/wire-up.js";
import { writeAll } from "./processes/write-all.js";
import { redirectOutput } from "./rank/redirect-output.js";

// Ctrl-C reaches the whole process group. As with threads, the launcher decides what it means.
process.on("SIGINT", () => {});

const agent = new AgentPort();
agent.next("welcome").then((welcome) => {
  redirectOutput(welcome.terminals, (fd, bytes) => writeAll(welcome.mergesOutput ? 1 : fd, bytes));
  return agent.serve(
    wireUp({ ...welcome, exchange: agent.exchange }, agent.thread),
    welcome.settings,
  );
});
