/** The entry point of a rank that is a thread. */
import { workerData } from "node:worker_threads";
import { ArenaAllocator, shareBetweenThreads } from "@rankwise/allocator";
import { type Host, Rank } from "@rankwise/communicator/internal";
import { threadEngine } from "@rankwise/progress/internal";
import type { Order } from "@rankwise/supervisor/internal";
import { useLeanFfi, useTerminationGuard } from "@rankwise/system/internal";
import { ShmTransport } from "@rankwise/transport/internal";
import { threadLink } from "./group/ring-port.js";
import { THIS_THREAD } from "./rank/host.js";
import { raiseInliningBudget } from "./rank/inlining.js";
import { explainProcessWideCalls } from "./rank/process-wide-calls.js";
import { redirectOutput } from "./rank/redirect-output.js";
import { hideStandardInput, takeStandardInput } from "./rank/standard-input.js";
import { startTools } from "./rank/tools.js";
import { backlogOf, type ThreadMessage, type ThreadSetup } from "./thread-setup.js";

/** Past this, printing blocks until the launcher's output has drained. */
const MAX_BACKLOG_BYTES = 2 ** 20;

const setup: ThreadSetup = workerData;
const port = threadLink<Order, ThreadMessage>(setup.port, setup.rings, "rank");
const { rank, segment, jobName, crowded, settings, terminals, outputBacklog } = setup;

redirectOutput(terminals, (fd, bytes) => {
  let backlog = Atomics.add(outputBacklog, rank, backlogOf(bytes)) + backlogOf(bytes);
  // A copy, or a pooled Buffer would take its whole pool along.
  port.postMessage({ type: "output", fd, bytes: new Uint8Array(bytes) } satisfies ThreadMessage);
  for (; backlog > MAX_BACKLOG_BYTES; backlog = Atomics.load(outputBacklog, rank)) {
    Atomics.wait(outputBacklog, rank, backlog);
  }
});

if (setup.isCommand && rank === 0) takeStandardInput();
else if (setup.isCommand) hideStandardInput();
explainProcessWideCalls();
useLeanFfi();
useTerminationGuard(setup.terminationGuard);

const host: Host = {
  ...THIS_THREAD,
  importJob(url) {
    startTools(setup.tools, rank, setup.path);
    if (setup.isCommand) raiseInliningBudget();
    return THIS_THREAD.importJob(url);
  },
};

threadEngine().crowded = setup.yieldsCore;
const allocator = new ArenaAllocator({ rank, sharing: shareBetweenThreads(jobName, rank) });
const transport = new ShmTransport(segment, rank, { allocator, byAddress: true });
new Rank(port, transport, allocator, { ...settings, sharesCores: crowded }, host);
