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
import { IncomingArray, Reading, RecordReader } from "./record-reader.js";
import { RecordWriter } from "./record-writer.js";
import { Span, type Wire } from "./wire.js";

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
  private readonly expected = new Map<number, IncomingArray>();
  private reserved = 0;
  private refused = false;
  private unreportedLoss: RankwiseError | undefined = undefined;
  private lost = false;
  /** A loss known from elsewhere, which waits for the frames that have come already. */
  private knownLoss: RankwiseError | undefined = undefined;
  private goodbye: "unsaid" | "written" | "sent" = "unsaid";

  constructor(
    private readonly host: LinkHost,
    readonly peer: number,
    private readonly address: string,
  ) {
    this.region = host.region;
  }

  /** The descriptor to poll, or -1. */
  get fd(): number {
    return this.wire?.fd ?? -1;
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

  expect(transfer: number, into: TypedArray, onFilled: (isSpoiled: boolean) => void): void {
    if (!this.over) this.expected.set(transfer >>> 0, new IncomingArray(into, onFilled));
  }

  forget(transfer: number): void {
    const incoming = this.expected.get(transfer >>> 0);
    if (incoming !== undefined) incoming.forgotten = true;
    this.expected.delete(transfer >>> 0);
  }

  send(transfer: number, array: TypedArray, onSent: (isSpoiled: boolean) => void): void {
    this.writer.queueArray(transfer, array, onSent);
    if (this.wire === undefined) this.host.connect(this);
    else if (!this.refused) this.writer.advance();
    this.host.engine.wake();
  }

  attach(wire: Wire): void {
    this.wire = wire;
    this.reader = new RecordReader(this.peer, this.wire, this.expected);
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
      const message = `its connection (${this.address}) ended without a goodbye: it died, or the network cut the link`;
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
    return this.wire === undefined || !this.wantsRoom() || this.wire.watchRoom();
  }

  wantsRoom(): boolean {
    return this.refused || this.writer.hasBacklog();
  }

  /** Whether written bytes would be lost if the thread ended now. The rank is woken as they leave. */
  watchUnsent(): boolean {
    return !this.over && this.wire?.watchUnsent() === true;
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
  }

  /** Drops the connection. From here on, frames are taken and thrown away. */
  end(): void {
    if (!this.over) this.wire?.destroy();
    this.over = true;
    this.writer.drop();
    this.expected.clear();
    this.host.engine.wake();
  }

  /**
   * One step of leaving: sends what waits and a goodbye, and throws input away until the peer hangs
   * up. Hanging up first would answer the peer's next frame with a reset, which destroys whatever
   * it has not yet read. Returns false if the rank should wait to be woken.
   */
  pollGoodbye(): boolean {
    const { host, writer } = this;
    const wire = this.wire as Wire;
    const discarded = wire.read(host.regionSpan, 0, host.regionSpan.byteLength);
    if (discarded < 0 || this.knownLoss !== undefined) {
      this.end();
      return true;
    }
    wire.watchInput();
    if (this.goodbye === "sent") return discarded > 0;
    if (writer.hasBacklog() || !writer.isClear()) {
      return writer.advance() || discarded > 0 || !wire.watchRoom();
    }
    if (this.goodbye === "unsaid") {
      const record = new DataView(new ArrayBuffer(RECORD_HEADER_BYTES));
      writeHeader(record, 0, RecordKind.Goodbye, 0);
      writer.writeRecord(new Span(record), RECORD_HEADER_BYTES);
      this.goodbye = "written";
    } else {
      wire.finish();
      writer.drop();
      this.goodbye = "sent";
    }
    return true;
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
    return writer.sent.length > 0 || (this.wantsRoom() && writer.isClear());
  }

  private reportLoss(receiver: FrameReceiver): number {
    const loss = this.unreportedLoss;
    if (loss === undefined) return Reading.Idle;
    this.unreportedLoss = undefined;
    receiver.onPeerLost(this.peer, loss);
    return Reading.Moved;
  }
}
