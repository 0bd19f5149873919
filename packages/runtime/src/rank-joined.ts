/** The entry point of a rank that something else started. The `rankwise` command loads it into itself. */
import { serialize } from "@rankwise/messaging/internal";
import type { Order } from "@rankwise/supervisor/internal";
import { advertisedAddress, chosenAddress } from "./cluster/addresses.js";
import type { Joining } from "./cluster/joining.js";
import { wireUpMpi } from "./cluster/mpi-wiring.js";
import { giveUpInput } from "./cluster/own-input.js";
import { writeWholeLines } from "./cluster/own-output.js";
import { disregardRelayTerminal } from "./cluster/relay-terminal.js";
import { rendezvous } from "./cluster/rendezvous.js";
import { tellStandIn } from "./cluster/restarts.js";
import { describeFailure } from "./launcher/describe-failure.js";
import { AgentPort } from "./processes/agent-port.js";
import { dropJobIdentity } from "./processes/job-identity.js";
import { type RankSetup, wireUp } from "./processes/wire-up.js";
import { writeNote } from "./processes/write-all.js";
import { raiseInliningBudget } from "./rank/inlining.js";
import { startTools } from "./rank/tools.js";

async function joinCoordinator(agent: AgentPort, joining: Joining): Promise<RankSetup> {
  const { plan, overMpi } = joining;
  const chosen = chosenAddress();
  const found = await rendezvous(agent, joining);
  tellStandIn(joining.newsFd, { rendezvous: found });
  const { addresses, served: _, ...membership } = found;
  dropJobIdentity(process.env);
  agent.postMessage({ type: "join", membership, addresses });
  const { local, reached } = await agent.next("joined");
  return {
    ...membership,
    transport: overMpi ? "mpi" : plan.transport,
    tls: plan.tls,
    connectTimeoutMs: plan.deadlineMs,
    reached,
    exchange: agent.exchange,
    wakePeer: (rank) => agent.postMessage({ type: "wake", rank }),
    advertise: (profiles) => chosen ?? advertisedAddress(profiles, membership.rank, local),
  };
}

/** `compiled` has settled. If it failed, the job is joined all the same, so that all ranks end. */
export async function takePart(joining: Joining, compiled: Promise<string>): Promise<void> {
  const { origin, plan, overMpi, path, args, timeoutMs, isRelaunched, newsFd, spentMs } = joining;
  const hasLauncher = origin.kind !== "variables";
  const launcherPid = hasLauncher || isRelaunched ? process.ppid : undefined;
  const doorbell = new Int32Array(new SharedArrayBuffer(4));
  if (hasLauncher) disregardRelayTerminal();
  const member = {
    plan,
    timeoutMs,
    spentMs,
    newsFd,
    launcherPid,
    sharesLog: hasLauncher,
    doorbell,
  };
  const agent = new AgentPort(plan.settings.graceMs !== undefined, member);
  const setup = await joinCoordinator(agent, joining).catch((error) => {
    writeNote(describeFailure(error));
    return process.exit(1);
  });
  writeWholeLines(setup.rank, plan.label);
  if (setup.rank !== 0) giveUpInput();
  const url = await compiled.catch(() => "");
  const withOwnJob = (order: Order): Order => {
    if (order.type === "load") return { ...order, url, path };
    return order.type === "call" ? { ...order, args: serialize([args]) } : order;
  };
  const wiring = compiled.then(() =>
    overMpi ? wireUpMpi(setup, agent, doorbell) : wireUp(setup, agent.thread),
  );
  const ready = wiring.then((wired) => {
    startTools(plan.tools, setup.rank, path);
    raiseInliningBudget();
    return wired;
  });
  await agent.serve(ready, plan.settings, withOwnJob);
}
