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
import { type Floors, lowerFloor, Tree } from "../tree.js";
import type { Vertex } from "../vertex.js";
import { encoded } from "../wire.js";

export class Epochs {
  /** A rank outside the tree is paused. */
  private phase: "running" | "sealing" | "paused";
  private hasStirred = false;
  /** While sealing: the next epoch's hosts, as far as this subtree knows them. */
  private floors: Floors = new Map();
  private unsealedChildren = new Set<number>();
  /** From `moveRoot` until the next root has taken over. */
  private move: { readonly to: number; readonly wait: Wait<void> } | undefined = undefined;

  constructor(private readonly vertex: Vertex) {
    this.phase = vertex.tree.includesSelf ? "running" : "paused";
  }

  get isRunning(): boolean {
    return this.phase === "running";
  }

  get isPaused(): boolean {
    return this.phase === "paused";
  }

  get actsAsRoot(): boolean {
    return this.vertex.root === this.vertex.rank && this.move === undefined;
  }

  /** The ranks that keep this one from ending the epoch. */
  get awaitedRanks(): number[] {
    if (this.isPaused) return [this.vertex.root];
    return [...this.unsealedChildren, ...this.vertex.departures.unconfirmed];
  }

  checkRoot(): void {
    if (!this.actsAsRoot) throw notRoot(this.move?.to ?? this.vertex.root);
  }

  moveRoot(to: number, options: WaitOptions | undefined): Promise<void> {
    const { vertex } = this;
    const wait = vertex.wait<void>(
      { call: `section.moveRoot(${to})`, explain: () => ({ ranks: this.awaitedRanks }) },
      options,
    );
    this.move = { to, wait };
    vertex.results.turnAway((round) => vertex.core.inCall(notRoot(to), `section.result(${round})`));
    return wait.promise;
  }

  /** A stir that comes too late is dropped: its sender stirs again in the next epoch if need be. */
  onStir(epoch: number): void {
    if (epoch === this.vertex.tree.epoch && this.isRunning) this.onSeal();
  }

  onSeal(): void {
    const { wire, tree, departures } = this.vertex;
    this.phase = "sealing";
    this.floors = new Map();
    this.unsealedChildren = new Set(tree.children);
    wire.sendToEach(tree.children, SectionKind.Seal);
    departures.handOver(this.floors);
  }

  onSealed(child: number, bytes: Uint8Array): void {
    addFloors(this.floors, messages.SectionHosts.decode(bytes));
    this.unsealedChildren.delete(child);
  }

  /** This rank is the next root. */
  onCrown(bytes: Uint8Array): void {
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
    const { wire, streams } = vertex;
    const plan = messages.SectionEpoch.decode(bytes);
    const { epoch, root } = plan;
    // Word that this rank was dropped may be overtaken by a later tree that takes it back.
    if (epoch <= vertex.tree.epoch) return;
    const floors = addFloors(new Map(), plan.hosts as messages.SectionHosts);
    const tree = new Tree(epoch, root, floors, vertex.settings.branching, vertex.rank);
    vertex.tree = tree;
    vertex.root = root;
    wire.epoch = epoch;
    this.move?.wait.resolve();
    this.move = undefined;
    if (!tree.includesSelf) return;
    const payload = encoded(messages.SectionEpoch.encode(plan));
    wire.sendToEach(tree.children, SectionKind.Install, { payload });
    this.phase = "running";
    this.hasStirred = false;
    const positions = plan.streams as messages.SectionStream[];
    for (const { sender } of positions) streams.from(sender).trim();
    vertex.arrivals.admit(epoch);
    for (const { sender, sent, delivered } of positions) streams.restart(sender, sent, delivered);
    vertex.rounds.restart();
    vertex.results.restart(plan.finishedRounds);
    vertex.sequencer.resume();
  }

  advance(): void {
    const { departures, rounds, wire, root, rank } = this.vertex;
    if (this.isRunning && (departures.waiting.size > 0 || this.move !== undefined)) {
      if (root === rank) this.onSeal();
      else if (!this.hasStirred) wire.send(root, SectionKind.Stir);
      this.hasStirred = true;
    }
    if (this.phase !== "sealing") return;
    if (this.unsealedChildren.size + departures.unconfirmed.size + rounds.lent.size === 0)
      this.end();
  }

  private end(): void {
    const { vertex, floors } = this;
    const { wire, tree, roster, rank } = vertex;
    this.phase = "paused";
    vertex.departures.forgetHandedOver();
    if (roster.size > 0) lowerFloor(floors, rank, roster.rounds.lowest);
    const hosts = { ranks: [...floors.keys()], floors: [...floors.values()] };
    if (tree.parent === null) {
      this.crown(this.move?.to ?? rank, hosts);
      return;
    }
    vertex.rounds.flush(tree.parent);
    const payload = encoded(messages.SectionHosts.encode(hosts));
    wire.send(tree.parent, SectionKind.Sealed, { payload });
  }

  private crown(root: number, hosts: Hosts): void {
    const { vertex } = this;
    const { tree, rounds, results } = vertex;
    const streams = Array.from(vertex.streams.bySender, ([sender, { head, acknowledged }]) => ({
      sender,
      sent: head,
      delivered: acknowledged,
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
      this.onCrown(payload.array as Uint8Array);
      vertex.schedule();
      return;
    }
    results.handOver(root);
    vertex.wire.send(root, SectionKind.Crown, { payload });
    vertex.root = root;
    vertex.sequencer.resume();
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
