/**
 * Plays one rank of a conformance case. It sends two kinds of frame: noise, whose every byte the
 * receiver predicts from the link and the frame's place on it, and notes, which carry JSON.
 */
import { ok } from "node:assert";
import { Buffer } from "node:buffer";
import type { RankwiseError } from "@rankwise/core";
import type { ProgressSource } from "@rankwise/progress/internal";
import type { Region } from "../region.js";
import type { FrameReceiver, Transport } from "../transport.js";
import { seededRandom } from "./random.js";

/** A note's first byte, which noise never holds. */
const NOTE = 255;
const NOISE_STARTS = 4093;
export const PATIENCE_MS = 60_000;

let noise = new Uint8Array(0);

/** The same bytes on every rank, for the same `key`. */
export function noiseOf(key: number, byteLength: number): Uint8Array {
  if (noise.length < NOISE_STARTS + byteLength) {
    const random = seededRandom(1);
    noise = new Uint8Array(NOISE_STARTS + 2 * byteLength).map(() => random() * NOTE);
  }
  const start = key % NOISE_STARTS;
  return noise.subarray(start, start + byteLength);
}

const keyOf = (from: number, to: number, index: number): number => from * 577 + to * 131 + index;

export class Player implements ProgressSource, FrameReceiver {
  readonly rank: number;
  readonly everyone: readonly number[];
  readonly peers: readonly number[];
  /** The lengths of the noise frames that have come from each rank. */
  readonly lengthsFrom: number[][];
  readonly lost: number[] = [];
  /** What `onFrame` returns. */
  wantsMore = true;
  isPolling = false;
  left = false;

  private readonly notesFrom: unknown[][];
  private readonly sentTo: number[];
  private saidEnough = false;
  protected fault: { error: unknown } | undefined;
  /** Ends the wait under way, if it can. */
  private tryToResume: (() => boolean) | undefined;

  constructor(readonly transport: Transport) {
    this.rank = transport.rank;
    this.everyone = Array.from({ length: transport.size }, (_, rank) => rank);
    this.peers = this.everyone.filter((rank) => rank !== this.rank);
    this.lengthsFrom = this.everyone.map(() => []);
    this.notesFrom = this.everyone.map(() => []);
    this.sentTo = this.everyone.map(() => 0);
    transport.engine.add(this);
  }

  /** False while the link is full. */
  trySend(to: number, byteLength: number): boolean {
    const sent = this.tryFrame(to, noiseOf(keyOf(this.rank, to, this.sentTo[to]), byteLength));
    if (sent) this.sentTo[to]++;
    return sent;
  }

  async send(to: number, lengths: readonly number[]): Promise<void> {
    for (const length of lengths) {
      if (this.trySend(to, length)) continue;
      await this.until(`room on the link to rank ${to}`, () => this.trySend(to, length));
    }
  }

  /** Waits until the noise from a rank, since the case began, has exactly these lengths. */
  async receive(from: number, lengths: readonly number[]): Promise<void> {
    const seen = this.lengthsFrom[from];
    await this.until(`frames from rank ${from}`, () => seen.length >= lengths.length);
    const wrong = seen.findIndex((length, i) => length !== lengths[i]);
    ok(wrong < 0, `frame ${wrong} of rank ${from} has ${seen[wrong]} bytes, not ${lengths[wrong]}`);
  }

  tell(to: number, note: unknown): Promise<void> {
    const frame = Buffer.concat([Uint8Array.of(NOTE), Buffer.from(JSON.stringify(note))]);
    return this.until(`room on the link to rank ${to}`, () => this.tryFrame(to, frame));
  }

  hasNote(from: number): boolean {
    return this.notesFrom[from].length > 0;
  }

  async hear<T>(from: number): Promise<T> {
    await this.until(`a note from rank ${from}`, () => this.hasNote(from));
    return this.notesFrom[from].shift() as T;
  }

  async barrier(): Promise<void> {
    const living = this.peers.filter((peer) => !this.lost.includes(peer));
    for (const peer of living) await this.tell(peer, "barrier");
    for (const peer of living) await this.hear(peer);
  }

  /** Nothing but the transport wakes the engine meanwhile, so a lost wake-up ends in a timeout. */
  async until(what: string, isDone: () => boolean): Promise<void> {
    const { engine } = this.transport;
    if (this.fault === undefined && !isDone()) {
      await new Promise<void>((resolve) => {
        const cancelTimer = engine.setTimer(PATIENCE_MS, () => {
          this.fault ??= { error: new Error(`rank ${this.rank} waited in vain for ${what}`) };
          engine.wake();
        });
        this.tryToResume = () => {
          if (this.fault === undefined && !isDone()) return false;
          this.tryToResume = undefined;
          cancelTimer();
          engine.release();
          resolve();
          return true;
        };
        engine.hold();
      });
    }
    if (this.fault) throw this.fault.error;
  }

  /** Runs `task` once, during whatever the player waits for after `ms`. */
  later(ms: number, task: () => void): void {
    this.transport.engine.setTimer(ms, task);
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.later(ms, resolve));
  }

  /** Does not poll for `ms`, as if it were computing. */
  async ignore(ms: number): Promise<void> {
    this.transport.engine.remove(this);
    this.transport.unpark();
    await this.sleep(ms);
    this.transport.engine.add(this);
  }

  /** Takes the next frame from a rank between polls, if the transport has an inlet and it is there. */
  takeByInlet(from: number): void {
    const inlet = this.transport.inlet?.(from);
    const byteLength = inlet === undefined ? -1 : inlet.peek();
    if (inlet === undefined || byteLength < 0) return;
    ok(inlet.peek() === byteLength, "a frame that was only peeked at is gone");
    this.take(from, inlet.region, inlet.at, byteLength);
    inlet.consume();
  }

  async leave(how: "close" | "abort"): Promise<void> {
    if (!this.left) {
      this.left = true;
      this.transport.engine.remove(this);
      await this.transport[how]();
    }
    if (this.fault) throw this.fault.error;
  }

  poll(): boolean {
    let progressed = true;
    this.saidEnough = false;
    try {
      this.isPolling = true;
      progressed = this.transport.poll(this);
      this.isPolling = false;
      return this.tryToResume?.() || progressed;
    } catch (error) {
      this.fault ??= { error };
      this.transport.engine.remove(this);
      this.tryToResume?.();
      return progressed;
    }
  }

  linger(yielding: boolean): void {
    this.transport.linger(yielding);
  }

  park(): boolean {
    return this.transport.park();
  }

  unpark(): void {
    this.transport.unpark();
  }

  onFrame(from: number, region: Region, at: number, byteLength: number): boolean {
    ok(this.isPolling, "a frame was delivered outside poll");
    ok(!this.saidEnough, "a frame was delivered after onFrame had returned false");
    ok(!this.lost.includes(from), "a frame was delivered after its sender's loss");
    this.take(from, region, at, byteLength);
    this.saidEnough = !this.wantsMore;
    return this.wantsMore;
  }

  onPeerLost(rank: number, error: RankwiseError): void {
    ok(this.isPolling, "a loss was reported outside poll");
    ok(error.code === "ERR_PEER_LOST", `a loss was reported as ${error.code}: ${error.message}`);
    ok(!this.lost.includes(rank), `the loss of rank ${rank} was reported twice`);
    this.lost.push(rank);
  }

  private take(from: number, region: Region, at: number, byteLength: number): void {
    ok(at % 8 === 0, "a frame was delivered at an offset that is no multiple of 8");
    const frame = Buffer.from(region.bytes.buffer, at, byteLength);
    if (frame[0] === NOTE) {
      this.notesFrom[from].push(JSON.parse(frame.toString("utf8", 1)));
    } else {
      const index = this.lengthsFrom[from].push(byteLength) - 1;
      if (!frame.equals(noiseOf(keyOf(from, this.rank, index), byteLength))) {
        throw new Error(`frame ${index} of rank ${from} is damaged or out of order`);
      }
    }
  }

  private tryFrame(to: number, frame: Uint8Array): boolean {
    const link = this.transport.link(to);
    const at = link.reserve(frame.length);
    if (at === -1) return false;
    ok(at % 8 === 0, "reserve gave an offset that is no multiple of 8");
    Buffer.from(link.region.bytes.buffer, at, frame.length).fill(frame);
    link.commit();
    return true;
  }
}
