/**
 * All that a rank has to do with one peer, over one connection. Until that is up, and while the
 * socket is full, frames are refused rather than held: the caller then waits and the engine runs,
 * whereas a held frame would stay here for as long as the caller went on to compute.
 */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import type { ProgressEngine } from "@rankwise/progress/internal";
import type { Region } from "../region.js";
import type { BulkLane, FrameReceiver, Link } from "../transport.js";
import {
  EAGER_BYTES,
  MAX_FRAME_BYTES,
  RECORD_HEADER_BYTES,
  RecordKind,
  recordBytes,
  writeHeader,
} from "./record-layout.js";
import { Landing, Reading, RecordReader } from "./record-reader.js";
import { RecordWriter } from "./record-writer.js";
import type { Span, Wire } from "./wire.js";

/** What a link needs of its transport. */
export interface LinkHost {
  readonly engine: ProgressEngine;
  /** One frame is written at a time, so all links share this. */
  readonly region: Region;
  readonly regionSpan: Span;
  /** Starts to connect, unless that has begun. */
  connect(link: TcpLink): void;
}

export class TcpLink implements Link, BulkLane {
  readonly maxFrameBytes = MAX_FRAME_BYTES;
  readonly eagerBytes = EAGER_BYTES;
  readonly region: Region;
  readonly bulk: BulkLane = this;
  wire: Wire | undefined = undefined;
  /** Nothing more will be read: the peer has left or is lost, or this rank has left. */
  over = false;

  private reader: RecordReader | undefined = undefined;
  private readonly writer = new RecordWriter();
  private readonly landings = new Map<number, Landing>();
  private reserved = 0;
  private refused = false;
  private unreportedLoss: RankwiseError | undefined = undefined;
  private lost = false;
  /** A loss known from elsewhere, which waits for the frames that have come already. */
  private knownLoss: RankwiseError | undefined = undefined;
  private goodbye: Promise<void> | undefined = undefined;
  private onWireEvent = (): void => this.host.engine.wake();

  constructor(
    private readonly host: LinkHost,
    readonly peer: number,
    private readonly address: string,
  ) {
    this.region = host.region;
  }

  reserve(byteLength: number): number {
    if (!this.writer.isClear() && !this.makeRoom()) return -1;
    this.reserved = byteLength;
    return RECORD_HEADER_BYTES;
  }

  commit(): void {
    const { host, reserved } = this;
    writeHeader(this.region.view, 0, RecordKind.Frame, reserved);
    const length = recordBytes(reserved);
    // The padding would otherwise carry bytes of a frame for another peer.
    for (let i = RECORD_HEADER_BYTES + reserved; i < length; i++) this.region.bytes[i] = 0;
    if (!this.writer.writeRecord(host.regionSpan, length)) host.engine.wake();
  }

  expect(transfer: number, into: TypedArray, onFilled: () => void): void {
    if (!this.over) this.landings.set(transfer >>> 0, new Landing(into, onFilled));
  }

  forget(transfer: number): void {
    const landing = this.landings.get(transfer >>> 0);
    if (landing !== undefined) landing.forgotten = true;
    this.landings.delete(transfer >>> 0);
  }

  send(transfer: number, array: TypedArray, onSent: () => void): void {
    this.writer.queueArray(transfer, array, onSent);
    if (this.wire === undefined) this.host.connect(this);
    else if (!this.refused) this.writer.advance();
    this.host.engine.wake();
  }

  attach(makeWire: (onEvent: () => void) => Wire): void {
    this.wire = makeWire(() => this.onWireEvent());
    this.wire.socket.unref();
    this.reader = new RecordReader(this.peer, this.wire, this.landings);
    this.writer.attach(this.wire);
  }

  /** Writes what waits and runs the callbacks that are due. Says whether anything happened. */
  pollOutput(): boolean {
    const { writer } = this;
    let progressed = false;
    if (this.refused) {
      // No new piece starts in this poll, so that the refused frame gets its turn.
      progressed = writer.finishRecord();
      this.refused = !writer.isClear();
      progressed ||= !this.refused;
    } else if (writer.hasBacklog()) {
      progressed = writer.advance();
    }
    while (writer.sent.length > 0) {
      const onSent = writer.sent.shift() as () => void;
      if (!this.lost) onSent();
      progressed = true;
    }
    return progressed;
  }

  /** Returns Idle, Moved or Stopped. Unless `readable`, the kernel is known to have nothing. */
  pollInput(receiver: FrameReceiver, readable: boolean): number {
    if (this.over) return this.reportLoss(receiver);
    const { reader } = this;
    if (reader === undefined || !(readable || this.hasInput())) return Reading.Idle;
    const result = reader.advance(receiver);
    if (result === Reading.Idle && this.knownLoss !== undefined) {
      this.lose(this.knownLoss);
    } else if (result <= Reading.Stopped) {
      return result;
    } else if (result === Reading.Goodbye) {
      this.end();
    } else if (result === Reading.Ended) {
      const message = `its connection (${this.address}) ended without a goodbye`;
      this.lose(new RankwiseError("ERR_PEER_LOST", message));
    } else {
      const message = `the stream from rank ${this.peer} (${this.address}) is damaged: ${reader.damage}`;
      this.lose(new RankwiseError("ERR_PROTOCOL", message));
    }
    this.reportLoss(receiver);
    return Reading.Moved;
  }

  park(): boolean {
    if (this.unreportedLoss !== undefined || this.pollWouldWrite()) return false;
    if (this.over) return true;
    if (this.hasInput()) return false;
    this.wire?.watchInput();
    this.writer.watchRoom();
    return true;
  }

  /** The next poll reports the loss, unless the peer has left already. */
  lose(error: RankwiseError): void {
    if (this.over) return;
    this.lost = true;
    this.unreportedLoss = error;
    this.end();
  }

  loseOnceRead(error: RankwiseError): void {
    if (this.wire === undefined) this.lose(error);
    this.knownLoss ??= error;
    this.onWireEvent();
  }

  /** Drops the connection. From here on, frames are taken and thrown away. */
  end(): void {
    this.over = true;
    this.wire?.socket.destroy();
    this.writer.drop();
    this.landings.clear();
    this.onWireEvent();
  }

  /**
   * Sends what waits and a goodbye, then waits for the peer to hang up. Hanging up first would
   * answer the peer's next frame with a reset, which destroys whatever it has not yet read.
   */
  sayGoodbye(): Promise<void> | undefined {
    if (this.wire !== undefined && !this.over) this.goodbye ??= this.flushAndHangUp(this.wire);
    return this.goodbye;
  }

  private async flushAndHangUp(wire: Wire): Promise<void> {
    const { writer } = this;
    const { socket } = wire;
    socket.ref();
    wire.discardInput();
    const peerIsThere = (): boolean =>
      !(socket.destroyed || socket.readableEnded || this.knownLoss);
    const nextEvent = () => new Promise<void>((resolve) => (this.onWireEvent = resolve));
    while (peerIsThere() && writer.hasBacklog()) {
      if (writer.advance()) continue;
      writer.watchRoom();
      await nextEvent();
    }
    const goodbye = new Uint8Array(RECORD_HEADER_BYTES);
    writeHeader(new DataView(goodbye.buffer), 0, RecordKind.Goodbye, 0);
    if (peerIsThere()) socket.end(goodbye);
    writer.drop();
    while (peerIsThere()) await nextEvent();
    this.end();
  }

  private makeRoom(): boolean {
    if (this.wire === undefined) this.host.connect(this);
    this.writer.finishRecord();
    if (this.writer.isClear()) return true;
    if (!this.refused) this.host.engine.wake();
    this.refused = true;
    return false;
  }

  private hasInput(): boolean {
    if (this.reader === undefined) return false;
    return (
      this.reader.hasRecord() || (this.wire as Wire).hasInput() || this.knownLoss !== undefined
    );
  }

  private pollWouldWrite(): boolean {
    const { writer } = this;
    return writer.sent.length > 0 || ((this.refused || writer.hasBacklog()) && writer.isClear());
  }

  private reportLoss(receiver: FrameReceiver): number {
    const loss = this.unreportedLoss;
    if (loss === undefined) return Reading.Idle;
    this.unreportedLoss = undefined;
    receiver.onPeerLost(this.peer, loss);
    return Reading.Moved;
  }
}
