/** Supervises a job that something else started. It runs on the agent thread of rank 0. */
import { setTimeout as sleep } from "node:timers/promises";
import { invalidArgument } from "@rankwise/core/internal";
import { Supervisor } from "@rankwise/supervisor/internal";
import { type Credentials, Listener } from "@rankwise/transport/internal";
import { describeFailure } from "../launcher/describe-failure.js";
import { Stopper } from "../launcher/stopper.js";
import { TraceFile } from "../launcher/trace-file.js";
import { writeNote } from "../processes/write-all.js";
import { ClusterFleet } from "./cluster-fleet.js";
import type { MemberSetup } from "./member-setup.js";
import { SAVE_PROFILE_MS } from "./save-profile.js";

/** A job that did not fail may still have a status, from `process.exitCode`. */
export interface JobEnd {
  exitStatus: number;
  /** Empty unless the job failed. */
  reason: string;
  /** `--restarts` does not apply: the job has not failed, or was told to end. */
  isFinal?: boolean;
}

/** With no `host`, on every interface. */
export async function listenForRanks(host: string | undefined, port: number): Promise<Listener> {
  try {
    if (host !== undefined) return await Listener.open(host, port);
    return await Listener.open("::", port).catch(() => Listener.open("0.0.0.0", port));
  } catch (error) {
    const { message, cause } = error as Error;
    throw invalidArgument(
      (cause as NodeJS.ErrnoException | undefined)?.code === "EADDRINUSE"
        ? `rank 0 cannot serve port ${port}, which is in use: either two members of the job claim ` +
            "rank 0, or another program has the port. Give each job its own RANKWISE_COORDINATOR"
        : `rank 0 serves the coordinator, and ${message}`,
    );
  }
}

/** Runs the job to its end, and dismisses the other ranks. */
export async function coordinate(
  listener: Listener,
  credentials: Credentials,
  { plan, timeoutMs, spentMs = 0 }: MemberSetup,
): Promise<JobEnd> {
  const { size } = credentials;
  const trace = plan.trace === undefined ? undefined : new TraceFile(plan.trace, size, writeNote);
  let fleet!: ClusterFleet;
  const supervisor: Supervisor = new Supervisor(
    { size, stallMs: plan.stallMs, recovers: false, note: writeNote, trace },
    (events) => {
      fleet = new ClusterFleet(listener, credentials, plan.deadlineMs, events as Supervisor);
      return fleet;
    },
  );
  const stopper = new Stopper(plan.settings.graceMs);
  stopper.attach(supervisor);
  if (timeoutMs !== undefined && timeoutMs < 2 ** 31) {
    setTimeout(() => stopper.timeOut(timeoutMs), Math.max(timeoutMs - spentMs, 0));
  }
  let reason = "";
  try {
    await Promise.race([fleet.assembled, supervisor.ended]);
    // A rank that had yet to dial in has missed any request to stop.
    stopper.attach(supervisor);
    // Each rank puts in the job and the arguments of its own command line.
    await supervisor.load("", "");
    if (plan.survives) {
      supervisor.survive();
      fleet.survives = true;
    }
    await supervisor.call("default", new Uint8Array(), false);
    await supervisor.finish();
  } catch (error) {
    if (!stopper.isRequest(error)) writeNote(describeFailure(error));
    reason = (error as Error).message.split("\n")[0] || "see the report of rank 0";
    if (plan.tools.profiling) await sleep(SAVE_PROFILE_MS);
  }
  stopper.dispose();
  const exitStatus = stopper.request?.status ?? (supervisor.exitStatus || (reason === "" ? 0 : 1));
  const isFinal = reason === "" || stopper.hasStopped;
  await fleet.dismiss(exitStatus, reason, isFinal);
  return { exitStatus, reason, isFinal };
}
