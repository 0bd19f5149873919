/** Drives a transport on its engine, and keeps what arrives. */
import { Buffer } from "node:buffer";
import type { RankwiseError } from "@rankwise/core";
import type { Region, Transport } from "@rankwise/transport";

export class Endpoint {
  readonly texts: string[] = [];
  readonly losses: { rank: number; code: string; message: string }[] = [];
  private readonly waits = new Set<() => boolean>();

  constructor(readonly transport: Transport) {
    transport.engine.add(this);
  }

  trySend(to: number, text: string): boolean {
    const link = this.transport.link(to);
    const at = link.reserve(text.length);
    if (at < 0) return false;
    Buffer.from(link.region.bytes.buffer).write(text, at, "latin1");
    link.commit();
    return true;
  }

  send(to: number, text: string): Promise<void> {
    return this.until(() => this.trySend(to, text));
  }

  async receive(): Promise<string> {
    await this.until(() => this.texts.length > 0);
    return this.texts.shift() as string;
  }

  async loss(): Promise<Endpoint["losses"][number]> {
    await this.until(() => this.losses.length > 0);
    return this.losses[0];
  }

  async until(isDone: () => boolean): Promise<void> {
    if (isDone()) return;
    const { engine } = this.transport;
    engine.hold();
    await new Promise<void>((resolve) => {
      const wait = (): boolean => {
        if (!isDone()) return false;
        this.waits.delete(wait);
        resolve();
        return true;
      };
      this.waits.add(wait);
    });
    engine.release();
  }

  stop(): void {
    this.transport.engine.remove(this);
    this.transport.abort();
  }

  poll(): boolean {
    let progressed = this.transport.poll(this);
    for (const wait of this.waits) progressed = wait() || progressed;
    return progressed;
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

  onFrame(_from: number, region: Region, at: number, byteLength: number): boolean {
    this.texts.push(Buffer.from(region.bytes.buffer, at, byteLength).toString("latin1"));
    return true;
  }

  onPeerLost(rank: number, { code, message }: RankwiseError): void {
    this.losses.push({ rank, code, message });
  }
}
