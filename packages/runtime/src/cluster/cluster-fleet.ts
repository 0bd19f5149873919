/** Ranks that something else started. They dial in, and can be told to exit but not killed. */
import type { Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import type { Fleet, FleetEvents, Order } from "@rankwise/supervisor/internal";
import { acceptHandshake, type Credentials, type Listener } from "@rankwise/transport/internal";
import { ControlLink } from "../processes/control-link.js";
import { Switchboard } from "../processes/switchboard.js";
import { writeNote } from "../processes/write-all.js";

/** When one rank is past the deadline, those that are this far towards it went with it. */
const LOST_TOGETHER = 0.6;
/** How long the other ranks get to take their dismissal, before this process exits too. */
const DISMISSAL_GRACE_MS = 1000;
/** Strangers must not be able to fill the log. */
const MAX_NOTED_REFUSALS = 8;

export const DEADLINE_HINT = "RANKWISE_DEADLINE_SECONDS sets the deadline";

export interface ClusterEvents extends FleetEvents {
  stop(error: RankwiseError): void;
}

/** An IPv4 address as its owner knows it, even if it came in on an IPv6 socket. */
const hostOf = (socket: Socket): string => String(socket.remoteAddress).replace(/^::ffff:/, "");

export class ClusterFleet implements Fleet {
  /** Resolves when every rank has dialled in. */
  readonly assembled: Promise<void>;
  /** A silent rank is then given up, and the job goes on. */
  survives = false;
  private readonly switchboard: Switchboard;
  /** The address of each rank that has been admitted. */
  private readonly hosts = new Map<number, string>();
  private readonly gone = new Set<number>();
  private readonly assemblyTimer: NodeJS.Timeout;
  private refusals = 0;
  private onAssembled = (): void => {};
  private onLinkClosed = (): void => {};

  constructor(
    private readonly listener: Listener,
    private readonly credentials: Credentials,
    private readonly deadlineMs: number,
    private readonly events: ClusterEvents,
  ) {
    this.switchboard = new Switchboard(credentials.size, (rank, report) =>
      events.onReport(rank, report),
    );
    this.assembled = new Promise((resolve) => {
      this.onAssembled = resolve;
    });
    this.assemblyTimer = setTimeout(() => this.giveUpOnAbsent(), deadlineMs);
    listener.serve((socket) => this.greet(socket));
  }

  send(rank: number, order: Order): void {
    this.switchboard.send(rank, order);
  }

  /** The ranks live until `dismiss`, since a launcher ends all at the first that exits. */
  terminate(): void {
    setImmediate(() => {
      for (const rank of this.ranks()) this.markGone(rank, "it was dismissed");
    });
  }

  dispose(): void {
    clearTimeout(this.assemblyTimer);
    this.listener.close();
  }

  /** Has the other ranks exit, and resolves once they have heard. */
  dismiss(exitStatus: number, reason: string, isFinal?: boolean): Promise<void> {
    const { links } = this.switchboard;
    links.delete(0);
    for (const link of links.values())
      link.send({ type: "dismissal", exitStatus, reason, isFinal });
    return new Promise((resolve) => {
      setTimeout(resolve, DISMISSAL_GRACE_MS);
      this.onLinkClosed = () => links.size === 0 && resolve();
      this.onLinkClosed();
    });
  }

  private ranks(): number[] {
    return Array.from({ length: this.credentials.size }, (_, rank) => rank);
  }

  private async greet(caller: Socket): Promise<void> {
    const host = hostOf(caller);
    try {
      const { rank, socket } = await acceptHandshake(caller, this.credentials, {
        timeoutMs: this.deadlineMs,
        admit: (claimed) => {
          if (this.hosts.has(claimed)) return "REPEATED_RANK";
          this.hosts.set(claimed, host);
          return "ACCEPTED";
        },
      });
      this.attend(rank, socket);
    } catch (error) {
      const { code, message } = error as RankwiseError;
      if (code !== "ERR_MISMATCH" || ++this.refusals > MAX_NOTED_REFUSALS) return;
      writeNote(`a connection from ${host} was refused, and the job goes on: ${message}`);
    }
  }

  private attend(rank: number, socket: Socket): void {
    const { switchboard } = this;
    const link = new ControlLink(socket, this.deadlineMs, {
      onMessage: (message) => {
        if (message.type === "leaving") this.markGone(rank, "it exited");
        else switchboard.onMessage(rank, message);
      },
      onSilent: () => this.giveUpOnSilent(),
      onClosed: (damage) => {
        switchboard.links.delete(rank);
        const ended = `its process at ${this.hosts.get(rank)} was killed, or its connection broke`;
        this.markGone(rank, damage?.message ?? ended);
        this.onLinkClosed();
      },
    });
    if (switchboard.links.set(rank, link).size < this.credentials.size) return;
    clearTimeout(this.assemblyTimer);
    this.onAssembled();
  }

  private markGone(rank: number, how: string): void {
    if (this.gone.has(rank)) return;
    this.gone.add(rank);
    this.events.onGone(rank, how);
  }

  private giveUpOnAbsent(): void {
    const absent = this.ranks().filter((rank) => !this.switchboard.links.has(rank));
    this.lose(
      `${listRanks(absent)} never joined: rank 0 waited at ${this.listener.address} for ` +
        `${this.deadlineMs / 1000} s. Check that all ranks were started, and can reach it`,
      absent,
    );
  }

  private giveUpOnSilent(): void {
    const silent = [...this.switchboard.links]
      .filter(([, link]) => link.silentMs >= LOST_TOGETHER * this.deadlineMs)
      .sort(([a], [b]) => a - b);
    if (silent.length === 0) return;
    const ranks = silent.map(([rank]) => rank);
    const hosts = [...new Set(ranks.map((rank) => this.hosts.get(rank)))].join(", ");
    const how = `nothing has come from ${hosts} for ${this.deadlineMs / 1000} s`;
    if (this.survives) {
      for (const rank of ranks) this.markGone(rank, `${how} (${DEADLINE_HINT})`);
    } else {
      const who = `${listRanks(ranks)} ${ranks.length === 1 ? "is" : "are"} lost`;
      this.lose(`${who}: ${how}. A host or process is frozen, down or cut off`, ranks);
    }
    for (const [, link] of silent) link.socket.destroy();
  }

  private lose(what: string, ranks: number[]): void {
    const message = `${what[0].toUpperCase()}${what.slice(1)} (${DEADLINE_HINT})`;
    this.events.stop(new RankwiseError("ERR_PEER_LOST", message, { rank: ranks[0], ranks }));
  }
}
