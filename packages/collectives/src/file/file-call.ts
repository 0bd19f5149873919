/**
 * A collective call in which all ranks work on one file. Its body is asynchronous, and meets the
 * other ranks in rounds of 2 log2(P) hops, yet all of it is one call in the communicator's order.
 *
 * Bodies use the synchronous calls of `node:fs`, and `pause` between them. So no read or write is
 * ever in flight when the call fails, and short ones do not each pay for a trip to the thread pool.
 */
import { closeSync, openSync } from "node:fs";
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import {
  Collective,
  type ContextCore,
  Form,
  type Incoming,
  NO_ROOT,
  type Operation,
  PerContext,
  type Sink,
} from "@rankwise/messaging/internal";
import { ValueType } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";

export type Report = ReturnType<typeof messages.FileReports.decode>["reports"][number];
export type Reply = Parameters<typeof messages.FileReply.encode>[0];

/** How long a body may keep the event loop waiting. */
const SLICE_MS = 10;

/** By path: resolves when all of a communicator's calls on that file so far have ended. */
const queues = new PerContext(() => new Map<string, Promise<unknown>>());

export class FileCall extends Collective<void> implements Sink {
  /** Set by a body while it reads the user's async iterable. */
  isReadingData = false;
  private body: (() => Promise<void>) | undefined = undefined;
  /** By source. A rank sends the next only after it has heard from this one. */
  private readonly arrived = new Map<number, Uint8Array>();
  private awaited: number | undefined = undefined;
  private wake: (() => void) | undefined = undefined;
  private readonly descriptors = new Set<number>();
  private readonly cleanups: (() => void)[] = [];
  private sliceEndMs = 0;

  constructor(
    core: ContextCore,
    call: number,
    count: number,
    /** Absolute. */
    readonly path: string,
  ) {
    super(core);
    this.call.prepare(call, NO_ROOT, count);
  }

  /** What `body` throws fails the call on every rank. This throws as the call's `start` does. */
  start(body: () => Promise<void>, options: WaitOptions | undefined): Operation<void> {
    this.body = body;
    return this.call.start(options?.signal, options?.timeout, Form.Promised);
  }

  /** The first round. It waits for all ranks, checks that they named one path, and then decides. */
  meet(decide: () => Reply = () => ({})): Promise<Reply> {
    return this.round({ path: this.path }, (reports) => {
      const odd = reports.findIndex(({ path }) => path !== this.path);
      if (odd < 0) return decide();
      throw new RankwiseError(
        "ERR_MISMATCH",
        `rank 0 named ${this.path}, but rank ${odd} named ${reports[odd].path}: ` +
          "pass the same path on every rank",
      );
    });
  }

  /** Rank 0 runs `decide` on all ranks' reports, and every rank gets its reply. */
  async round(own: Report, decide: (reports: Report[]) => Reply): Promise<Reply> {
    const { rank, size } = this.context;
    const children: number[] = [];
    let reports = [own];
    for (let span = 1; (rank & span) === 0 && rank + span < size; span *= 2) {
      reports = reports.concat(messages.FileReports.decode(await this.next(rank + span)).reports);
      children.unshift(rank + span);
    }
    this.checkRunning();
    const parent = rank & (rank - 1);
    if (rank > 0) this.send(parent, messages.FileReports.encode({ reports }).finish());
    const reply =
      rank > 0 ? await this.next(parent) : messages.FileReply.encode(decide(reports)).finish();
    for (const child of children) this.send(child, reply);
    return messages.FileReply.decode(reply);
  }

  /** Lets the event loop run, if it is due. Throws if the call has failed meanwhile. */
  async pause(): Promise<void> {
    if (performance.now() >= this.sliceEndMs) {
      await new Promise(setImmediate);
      this.sliceEndMs = performance.now() + SLICE_MS;
    }
    this.checkRunning();
  }

  /** Once the call has failed, its descriptors are closed and the user has the arrays back. */
  checkRunning(): void {
    if (this.call.isOver) throw new RankwiseError("ERR_CLOSED", "the call has ended");
  }

  /** A descriptor that is closed when the call ends, at the latest. */
  open(path: string, flags: string | number, mode?: number): number {
    this.checkRunning();
    const descriptor = openSync(path, flags, mode);
    this.descriptors.add(descriptor);
    return descriptor;
  }

  close(descriptor: number): void {
    if (this.descriptors.delete(descriptor)) closeSync(descriptor);
  }

  /** `cleanup` runs when the call ends, however it does. */
  atEnd(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  onStart(): void {
    this.sliceEndMs = performance.now() + SLICE_MS;
    this.inTurn(this.body as () => Promise<void>).then(
      () => this.call.complete(),
      (error) => {
        // Before the peers hear of it, since the first of them to throw ends the job.
        this.onDone();
        this.call.fail(error);
      },
    );
  }

  override onMessage(message: Incoming): void {
    this.call.receive(message, undefined, this);
  }

  onTaken({ source }: Incoming, carrier: TypedArray): void {
    this.arrived.set(source, carrier as Uint8Array);
    this.wake?.();
    this.call.onTakeEnded();
  }

  onLost(error?: unknown): void {
    this.call.onLost(error);
  }

  override onDone(): void {
    const closes = [...this.descriptors].map((descriptor) => () => this.close(descriptor));
    for (const cleanup of [...closes, ...this.cleanups.splice(0)]) {
      try {
        cleanup();
      } catch {
        // The call's own outcome matters more than a file that could not be tidied away.
      }
    }
    this.wake?.();
  }

  override awaitedSources(): number[] {
    return this.awaited === undefined ? [] : [this.awaited];
  }

  awaitedCode(): string | undefined {
    return this.isReadingData ? "your data" : undefined;
  }

  /** Calls on one path take effect in their order, or a slow write would replace a later one's file. */
  private async inTurn(body: () => Promise<void>): Promise<void> {
    const queue = queues.of(this.context);
    const earlier = queue.get(this.path);
    const ended = new Promise<unknown>((resolve) => this.atEnd(() => resolve(earlier)));
    queue.set(this.path, ended);
    void ended.then(() => queue.get(this.path) === ended && queue.delete(this.path));
    if (earlier !== undefined) {
      await earlier;
      this.checkRunning();
    }
    return body();
  }

  private send(to: number, bytes: Uint8Array): void {
    this.call.sendCarrier(to, ValueType.Buffer, bytes);
  }

  private async next(source: number): Promise<Uint8Array> {
    this.awaited = source;
    while (!this.arrived.has(source) && !this.call.isOver) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    this.awaited = undefined;
    this.checkRunning();
    const bytes = this.arrived.get(source) as Uint8Array;
    this.arrived.delete(source);
    return bytes;
  }
}
