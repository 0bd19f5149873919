/**
 * Gives each host one block, within one collective call. In three rounds the ranks learn who can
 * share with whom, the first rank of each host makes the block, and the others open it. Threads
 * pass a SharedArrayBuffer over a BroadcastChannel, and processes map one memfd.
 */
import { randomUUID } from "node:crypto";
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { WaitOptions } from "@rankwise/core";
import { type Algorithm, gatherAndSpread, type Steps } from "@rankwise/messaging/internal";
import { messages } from "@rankwise/protocol/messages";
import { createSharedMapping, openSharedMapping } from "@rankwise/system/internal";
import { Block, bufferBytesFor, newBlock } from "./block.js";
import { domainOf, groupByHost, groupOf } from "./hosts.js";

const { MemorySetup, MemoryStatus } = messages;

/** The bytes that these ranks need between them. */
type Sizer = (group: readonly number[]) => number;

export class Allocation<T> {
  /** Each rank's, after `meet`. */
  setups: messages.MemorySetup[] = [];
  /** The ranks that hold each block. */
  groups: number[][] = [];
  /** Why the ranks of some host could not share after all. */
  obstacle: string | undefined = undefined;

  private readonly name = `rankwise-${randomUUID()}`;
  private block: Block | undefined = undefined;
  private inbox: BroadcastChannel | undefined = undefined;
  private posted: SharedArrayBuffer | undefined = undefined;
  private closeFile: (() => void) | undefined = undefined;

  constructor(readonly steps: Steps<T>) {}

  /** This rank's group. */
  get group(): number[] {
    return groupOf(this.groups, this.steps.rank);
  }

  /** Runs the call, and cleans up however it ends. It throws only if the call was not made. */
  follow(algorithm: Algorithm<T>, options: WaitOptions | undefined): Promise<T> {
    return this.steps
      .follow(algorithm, options)
      .catch((error) => {
        this.block?.release();
        throw error;
      })
      .finally(() => {
        this.inbox?.close();
        this.closeFile?.();
      });
  }

  /** The first round, which tells every rank of this one's array. */
  *meet(valueType: number, length: number): Algorithm<void> {
    const { steps, name } = this;
    const domain = domainOf(steps.context);
    if (domain !== "") this.listen();
    const setup = MemorySetup.encode({ domain, pid: process.pid, name, valueType, length });
    const encoded = yield* gatherAndSpread(steps, setup.finish());
    this.setups = encoded.map((bytes) => MemorySetup.decode(bytes));
    this.groups = groupByHost(steps.context, this.setups);
  }

  /** The other two rounds. A group in which any rank meets an obstacle falls apart into single ranks. */
  *connect(bytesFor: Sizer): Algorithm<void> {
    const { steps, group } = this;
    if (this.groups.length === steps.size) return;
    const [maker] = group;
    const isMaker = steps.rank === maker && group.length > 1;
    const made = yield* this.round(() => (isMaker ? this.make(group, bytesFor(group)) : 0));
    const opens = steps.rank !== maker && made[maker].obstacle === "";
    const opened = yield* this.round(() => (opens ? this.open(group, made[maker].fd) : 0));
    this.groups = this.groups.flatMap((ranks) => {
      const obstacles = ranks.map((rank) => made[rank].obstacle || opened[rank].obstacle);
      const at = obstacles.findIndex(Boolean);
      if (at < 0) return [ranks];
      this.obstacle ??= `at rank ${ranks[at]}, ${obstacles[at]}`;
      return ranks.map((rank) => [rank]);
    });
    if (this.group.length > 1) return;
    this.block?.release();
    this.block = undefined;
  }

  /** After `connect`: the group's block. A rank that is alone makes its own here, which may throw. */
  take(bytesFor: Sizer): Block {
    this.block ??= newBlock(bytesFor(this.group));
    return this.block;
  }

  /** `action` gives a descriptor, or 0. */
  private *round(action: () => number): Algorithm<messages.MemoryStatus[]> {
    let status: messages.IMemoryStatus;
    try {
      status = { fd: action() };
    } catch (error) {
      status = { obstacle: (error as Error).message };
    }
    const encoded = yield* gatherAndSpread(this.steps, MemoryStatus.encode(status).finish());
    return encoded.map((bytes) => MemoryStatus.decode(bytes));
  }

  private listen(): void {
    this.inbox = new BroadcastChannel(this.name);
    // The event loop drains the channel too, and would drop what nobody listens for.
    this.inbox.onmessage = (event) => {
      this.posted = (event as { data: SharedArrayBuffer }).data;
    };
    this.inbox.unref();
  }

  private areThreads(group: readonly number[]): boolean {
    return group.every((rank) => this.setups[rank].pid === process.pid);
  }

  private make(group: readonly number[], byteLength: number): number {
    if (!this.areThreads(group)) {
      const { buffer, fd, close } = createSharedMapping(bufferBytesFor(byteLength), this.name);
      this.closeFile = close;
      this.block = new Block(buffer, "mapping");
      return fd;
    }
    this.block = newBlock(byteLength);
    for (const rank of group.slice(1)) {
      const outbox = new BroadcastChannel(this.setups[rank].name);
      outbox.postMessage(this.block.buffer);
      outbox.close();
    }
    return 0;
  }

  private open(group: readonly number[], fd: number): number {
    const { pid, name } = this.setups[group[0]];
    this.block = this.areThreads(group)
      ? new Block(this.takePosted(), "private")
      : new Block(openSharedMapping(pid, fd, name).buffer, "mapping");
    return 0;
  }

  /** A post is queued before it returns, so it is here even if the event loop has not turned. */
  private takePosted(): SharedArrayBuffer {
    const buffer =
      this.posted ?? receiveMessageOnPort(this.inbox as unknown as MessagePort)?.message;
    if (buffer === undefined) throw new Error("the memory that another thread posted did not come");
    return buffer;
  }
}
