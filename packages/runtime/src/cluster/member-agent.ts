/** The agent of a rank that something else started. It decides when the process exits, and how. */
import { RankwiseError } from "@rankwise/core";
import { packError } from "@rankwise/core/internal";
import { ffi } from "@rankwise/system/internal";
import { type Credentials, formatAddress, parseAddress } from "@rankwise/transport/internal";
import { describeFailure } from "../launcher/describe-failure.js";
import {
  type AgentSetup,
  Exit,
  type FromAgent,
  type Membership,
  release,
  type ToAgent,
} from "../processes/agent-setup.js";
import { ControlLink } from "../processes/control-link.js";
import { writeNote } from "../processes/write-all.js";
import { onStopSignalsOnThread } from "../stop-signals.js";
import { DEADLINE_HINT } from "./cluster-fleet.js";
import { coordinate, type JobEnd, listenForRanks } from "./coordinator.js";
import type { MemberSetup } from "./member-setup.js";
import { reachCoordinator } from "./reach-coordinator.js";
import { tellStandIn } from "./restarts.js";
import { saveProfile } from "./save-profile.js";

export const CONTROL_SERVICE = "rankwise control";
/** How long the job's thread gets to exit by itself. */
const EXIT_GRACE_MS = 1000;
const ORPHAN_CHECK_MS = 1000;
const RANK_0_HINT = ". --survive covers rank 0 only where `rankwise run -n` starts the ranks";

type Request<Type> = Extract<ToAgent, { type: Type }>;

/** A thread's `process.exit` would end only that thread. */
function exitProcess(status: number): void {
  ffi()?.libc.func("void _exit(int)")(status);
  process.kill(process.pid, "SIGKILL");
}

export class MemberAgent {
  private link: ControlLink | undefined;
  private isEnding = false;
  /** Signals that came before there was a link to report them on. */
  private readonly unsent: Request<"signalled">[] = [];
  private readonly rendezvousTimer: NodeJS.Timeout;

  constructor(
    private readonly setup: AgentSetup,
    private readonly member: MemberSetup,
  ) {
    const { deadlineMs } = member.plan;
    setup.port.on("message", (message) => this.onRequest(message).catch((e) => this.fail(e)));
    if (setup.hasGrace)
      onStopSignalsOnThread((signal, isUrgent) =>
        this.onRequest({ type: "signalled", signal, isUrgent }),
      );
    this.rendezvousTimer = setTimeout(() => {
      const within = `within ${deadlineMs / 1000} s (${DEADLINE_HINT})`;
      this.lose(`the launcher did not start every rank ${within}`);
    }, deadlineMs);
    if (member.launcherPid === undefined) return;
    setInterval(() => {
      if (process.ppid !== member.launcherPid) this.lose("the launcher has died");
    }, ORPHAN_CHECK_MS);
  }

  private async onRequest(message: ToAgent): Promise<void> {
    if (message.type === "serve") await this.serve(message);
    else if (message.type === "join") await this.join(message);
    else if (message.type === "signalled" && this.link === undefined) this.unsent.push(message);
    else this.link?.send(message);
  }

  private credentials(membership: Membership): Credentials {
    return { ...membership, service: CONTROL_SERVICE, tls: this.member.plan.tls };
  }

  private async serve({ membership, host, port }: Request<"serve">): Promise<void> {
    const listener = await listenForRanks(host, port);
    this.tell({ type: "serving", port: parseAddress(listener.address).port });
    this.end(await coordinate(listener, this.credentials(membership), this.member));
  }

  private async join({ membership, addresses }: Request<"join">): Promise<void> {
    clearTimeout(this.rendezvousTimer);
    const { deadlineMs } = this.member.plan;
    const socket = await reachCoordinator(addresses, this.credentials(membership), deadlineMs);
    const { localAddress: local = "", remoteAddress: reached = "", remotePort = 0 } = socket;
    const lost = `Rank ${membership.rank} has lost rank 0 at ${formatAddress(reached, remotePort)}`;
    const hint = this.member.plan.survives ? RANK_0_HINT : "";
    const loseRank0 = (how: string): void =>
      this.lose(`${lost}: ${how}${hint}`, { rank: 0, ranks: [0] });
    this.link = new ControlLink(socket, deadlineMs, {
      onMessage: (message) => {
        if (message.type !== "dismissal") return this.tell(message);
        if (!this.member.sharesLog && message.reason)
          writeNote(`the job failed: ${message.reason}`);
        socket.destroy();
        this.end(message);
      },
      onSilent: () => loseRank0(`nothing has come for ${deadlineMs / 1000} s (${DEADLINE_HINT})`),
      onClosed: (damage) => loseRank0(damage?.message ?? "it was killed, or the connection broke"),
    });
    for (const message of this.unsent.splice(0)) this.link.send(message);
    this.tell({ type: "joined", local, reached });
  }

  private tell(message: FromAgent): void {
    // Rank 0 may die during the grace, and then dismisses nobody.
    if (message.type === "stop") tellStandIn(this.member.newsFd, { isFinal: true });
    if (message.type === "interrupt" && this.member.plan.tools.profiling) saveProfile();
    this.setup.port.postMessage(message);
    Atomics.store(this.member.doorbell, 0, 1);
    Atomics.notify(this.member.doorbell, 0);
  }

  private lose(message: string, fields?: Pick<RankwiseError, "rank" | "ranks">): void {
    this.fail(new RankwiseError("ERR_PEER_LOST", message, fields));
  }

  private fail(error: unknown): void {
    if (this.isEnding) return;
    writeNote(describeFailure(error));
    this.tell({ type: "interrupt", error: packError(error) });
    this.end({ exitStatus: 1, reason: String(error) });
  }

  private end({ exitStatus, reason, isFinal }: JobEnd): void {
    if (this.isEnding) return;
    this.isEnding = true;
    if (isFinal) tellStandIn(this.member.newsFd, { isFinal });
    const { exit } = this.setup;
    release(exit, exitStatus);
    this.tell({ type: "dismissal", exitStatus, reason: "" });
    setTimeout(() => {
      // After success, libmpi and the job's own exit listeners may take their time.
      if (reason !== "" || Atomics.load(exit, Exit.HasBegun) === 0) exitProcess(exitStatus);
    }, EXIT_GRACE_MS);
  }
}
