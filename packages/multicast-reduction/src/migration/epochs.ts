/**
 * Within an epoch nothing moves. To end one, a seal goes down the tree behind the last multicast,
 * members are handed over, and all that is held of open rounds drains up to the root, which then
 * starts the next epoch on a new tree. docs/section-migration.md gives the invariant.
 */

import type { WaitOptions } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import type { Wait } from "@rankwise/messaging/internal";
import { SectionKind } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import type { Sequencer } from "../multicast/sequencer.js";
import type { Streams } from "../multicast/streams.js";
import type { Results } from "../reduction/results.js";
import type { Rounds } from "../reduction/rounds.js";
import { type Floors, lowerFloor, Tree } from "../tree.js";
import type { Vertex } from "../vertex.js";
import { encoded } from "../wire.js";
import type { Arrivals } from "./arrivals.js";
import type { Departures } from "./departures.js";

/** The parts whose state ends or starts with an epoch. */
interface EpochParts {
  readonly streams: Streams;
  readonly sequencer: Sequencer;
  readonly results: Results;
  readonly rounds: Rounds;
  readonly arrivals: Arrivals;
  readonly departures: Departures;
}

export class Epochs {
  private hasRequestedSeal = false;
  /** While sealing: the next epoch's hosts, as far as this subtree knows them. */
  private floors: Floors = new Map();
  private unsealedChildren = new Set<number>();
  private moveWait: Wait<void> | undefined = undefined;

  constructor(
    private readonly vertex: Vertex,
    private readonly parts: EpochParts,
  ) {}

  /** The ranks that keep this one from ending the epoch. */
  get awaitedRanks(): number[] {
    if (this.vertex.phase === "paused") return [this.vertex.root];
    return [...this.unsealedChildren, ...this.parts.departures.unconfirmed];
  }

  checkRoot(): void {
    if (!this.vertex.actsAsRoot) throw notRoot(this.vertex.nextRoot ?? this.vertex.root);
  }

  moveRoot(to: number, options: WaitOptions | undefined): Promise<void> {
    const { vertex } = this;
    const wait = vertex.wait<void>(
      { call: `section.moveRoot(${to})`, explain: () => ({ ranks: this.awaitedRanks }) },
      options,
    );
    this.moveWait = wait;
    vertex.nextRoot = to;
    this.parts.results.turnAway((round) =>
      vertex.core.inCall(notRoot(to), `section.result(${round})`),
    );
    return wait.promise;
  }

  /** A request that comes too late is dropped: its sender asks again in the next epoch if need be. */
  onSealRequest(epoch: number): void {
    if (epoch === this.vertex.tree.epoch && this.vertex.phase === "running") this.onSeal();
  }

  onSeal(): void {
    const { wire, tree } = this.vertex;
    this.vertex.phase = "sealing";
    this.floors = new Map();
    this.unsealedChildren = new Set(tree.children);
    wire.sendToEach(tree.children, SectionKind.Seal);
    this.parts.departures.handOver(this.floors);
  }

  onSealed(child: number, bytes: Uint8Array): void {
    addFloors(this.floors, messages.SectionHosts.decode(bytes));
    this.unsealedChildren.delete(child);
  }

  /** This rank is the next root. */
  onNextRoot(bytes: Uint8Array): void {
    const plan = messages.SectionEpoch.decode(bytes);
    const { formerRanks } = plan;
    plan.formerRanks = [];
    const payload = encoded(messages.SectionEpoch.encode(plan));
    this.onInstall(payload.array as Uint8Array);
    const { wire, tree } = this.vertex;
    const dropped = formerRanks.filter((rank) => !tree.routes.has(rank));
    wire.sendToEach(dropped, SectionKind.Install, { payload });
  }

  onInstall(bytes: Uint8Array): void {
    const { vertex } = this;
    const { wire } = vertex;
    const { streams } = this.parts;
    const plan = messages.SectionEpoch.decode(bytes);
    const { epoch, root } = plan;
    // Word that this rank was dropped may be overtaken by a later tree that takes it back.
    if (epoch <= vertex.tree.epoch) return;
    const floors = addFloors(new Map(), plan.hosts as messages.SectionHosts);
    const tree = new Tree(epoch, root, floors, vertex.settings.branching, vertex.rank);
    vertex.tree = tree;
    vertex.root = root;
    wire.epoch = epoch;
    this.moveWait?.resolve();
    this.moveWait = vertex.nextRoot = undefined;
    if (!tree.includesSelf) return;
    const payload = encoded(messages.SectionEpoch.encode(plan));
    wire.sendToEach(tree.children, SectionKind.Install, { payload });
    this.vertex.phase = "running";
    this.hasRequestedSeal = false;
    const positions = plan.streams as messages.SectionStream[];
    for (const { sender } of positions) streams.from(sender).trim();
    this.parts.arrivals.admit(epoch);
    for (const { sender, sent, delivered } of positions) streams.restart(sender, sent, delivered);
    this.parts.rounds.restart();
    this.parts.results.restart(plan.finishedRounds);
    this.parts.sequencer.resume();
  }

  advance(): void {
    const { departures, rounds } = this.parts;
    const { wire, root, rank } = this.vertex;
    if (
      this.vertex.phase === "running" &&
      (departures.waiting.size > 0 || this.vertex.nextRoot !== undefined)
    ) {
      if (root === rank) this.onSeal();
      else if (!this.hasRequestedSeal) wire.send(root, SectionKind.Stir);
      this.hasRequestedSeal = true;
    }
    if (this.vertex.phase !== "sealing") return;
    if (this.unsealedChildren.size + departures.unconfirmed.size + rounds.lent.size === 0)
      this.end();
  }

  private end(): void {
    const { vertex, floors } = this;
    const { wire, tree, roster, rank } = vertex;
    this.vertex.phase = "paused";
    this.parts.departures.forgetHandedOver();
    if (roster.size > 0) lowerFloor(floors, rank, roster.rounds.lowest);
    const hosts = { ranks: [...floors.keys()], floors: [...floors.values()] };
    if (tree.parent === null) {
      this.startNextEpoch(this.vertex.nextRoot ?? rank, hosts);
      return;
    }
    this.parts.rounds.flush(tree.parent);
    const payload = encoded(messages.SectionHosts.encode(hosts));
    wire.send(tree.parent, SectionKind.Sealed, { payload });
  }

  private startNextEpoch(root: number, hosts: Hosts): void {
    const { vertex } = this;
    const { tree } = vertex;
    const { rounds, results } = this.parts;
    const streams = Array.from(this.parts.streams.bySender, ([sender, { head, delivered }]) => ({
      sender,
      sent: head,
      delivered: delivered.reported,
    }));
    const plan = {
      epoch: tree.epoch + 1,
      root,
      hosts,
      streams,
      finishedRounds: results.finished,
      formerRanks: [...tree.routes.keys()],
    };
    const payload = encoded(messages.SectionEpoch.encode(plan));
    rounds.flush(root);
    if (root === vertex.rank) {
      this.onNextRoot(payload.array as Uint8Array);
      vertex.schedule();
      return;
    }
    results.handOver(root);
    vertex.wire.send(root, SectionKind.Crown, { payload });
    vertex.root = root;
    this.parts.sequencer.resume();
  }
}

interface Hosts {
  ranks: number[];
  floors: number[];
}

function addFloors(into: Floors, { ranks, floors }: Hosts): Floors {
  for (const [at, rank] of ranks.entries()) lowerFloor(into, rank, floors[at]);
  return into;
}

function notRoot(root: number): Error {
  return invalidArgument(
    `this call is for the section's root, which was last known to be rank ${root}: make it there`,
  );
}
