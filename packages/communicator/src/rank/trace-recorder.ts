/**
 * Turns a rank's calls and messages into trace events. Slices of one track must nest, and calls need
 * not, so each call takes the lowest track that is free.
 */
import type { Hop, TraceRecorder } from "@rankwise/messaging/internal";
import {
  MAX_TRACE_EVENTS,
  monotonicUs,
  type TraceBatch,
  type TraceEvent,
  wallOffsetUs,
} from "@rankwise/supervisor/internal";

/** Further overlapping calls are asynchronous slices, which the viewer stacks by itself. */
const MAX_CALL_TRACKS = 64;
/** Holds the marks of messages whose call has no track. */
const MESSAGE_TRACK = MAX_CALL_TRACKS;
const MARK_US = 0.01;
const BATCH_EVENTS = 2048;
/** A rank that is killed loses only its last batch, so batches are kept young. */
const BATCH_US = 20_000;

interface CallSlice {
  /** -1 if it has none, or no longer. */
  track: number;
  /** Set if it is an asynchronous slice. */
  async?: { id: string; name: string; cat: string };
}

/** 2^64 over the golden ratio. Its multiples lie far apart, and so do the ids of different links. */
const LINK_STRIDE = 0x9e3779b97f4a7c15n;

/** Perfetto reads a flow's id as a 64-bit number in hex, and drops the flow if it is anything else. */
function arrowId(from: number, to: number, number: number): string {
  const link = BigInt(from * 2 ** 20 + to);
  return `0x${BigInt.asUintN(64, link * LINK_STRIDE + BigInt(number)).toString(16)}`;
}

export class EventRecorder implements TraceRecorder {
  private events: TraceEvent[] = [];
  private recorded = 0;
  private flushedAtUs = 0;
  private isCut = false;
  private readonly busyTracks = new Uint8Array(MAX_CALL_TRACKS);
  private readonly namedTracks = new Set<number>();
  private readonly wallOffsetUs = wallOffsetUs();

  constructor(
    private readonly rank: number,
    private readonly post: (batch: Uint8Array) => void,
  ) {}

  begin(name: string, communicator: string): CallSlice {
    if (!this.hasRoom()) return { track: -1 };
    const track = this.busyTracks.indexOf(0);
    const args = { communicator };
    if (track < 0) {
      const async = { id: `${this.rank}.${this.recorded}`, name, cat: "call" };
      this.add({ ph: "b", ts: monotonicUs(), tid: MESSAGE_TRACK, ...async, args });
      return { track, async };
    }
    this.busyTracks[track] = 1;
    this.add({ ph: "B", ts: monotonicUs(), tid: track, name, args });
    return { track };
  }

  end(slice: CallSlice): void {
    const { track, async } = slice;
    if (async) this.add({ ph: "e", ts: monotonicUs(), tid: MESSAGE_TRACK, ...async });
    if (track < 0) return;
    this.add({ ph: "E", ts: monotonicUs(), tid: track });
    this.busyTracks[track] = 0;
    slice.track = -1;
  }

  now(): number {
    return monotonicUs();
  }

  sent(hop: Hop, ts: number): void {
    const id = arrowId(this.rank, hop.peer, hop.number);
    this.addArrowEnd(hop, `to rank ${hop.peer}`, { ph: "s", ts, id });
  }

  received(hop: Hop): void {
    const id = arrowId(hop.peer, this.rank, hop.number);
    this.addArrowEnd(hop, `from rank ${hop.peer}`, { ph: "f", ts: monotonicUs(), bp: "e", id });
  }

  flush(isCut = false): void {
    if (this.events.length === 0 && !isCut) return;
    const batch: TraceBatch = { wallOffsetUs: this.wallOffsetUs, events: this.events, isCut };
    this.events = [];
    this.post(new TextEncoder().encode(JSON.stringify(batch)));
    this.flushedAtUs = monotonicUs();
  }

  private addArrowEnd(
    { slice, byteLength }: Hop,
    mark: string,
    end: { ph: string; ts: number; id: string; bp?: string },
  ): void {
    if (!this.hasRoom()) return;
    const { ts } = end;
    const track = (slice as CallSlice | undefined)?.track ?? -1;
    const tid = track < 0 ? MESSAGE_TRACK : track;
    const args = { bytes: byteLength };
    // Perfetto shows only a slice's args, and draws an arrow from the slice that began first, which
    // of two calls may be the receive. So each end gets a small slice of its own.
    this.add({ ph: "X", ts, dur: MARK_US, tid, name: mark, args });
    this.add({ ...end, tid, name: "message", cat: "message", args });
  }

  private hasRoom(): boolean {
    if (!this.isCut && this.recorded >= MAX_TRACE_EVENTS) {
      this.isCut = true;
      this.flush(true);
    }
    return !this.isCut;
  }

  private add(event: TraceEvent): void {
    const { tid, ts } = event;
    if (!this.namedTracks.has(tid)) {
      this.namedTracks.add(tid);
      const name =
        tid === MESSAGE_TRACK ? "other messages" : tid === 0 ? "calls" : "overlapping calls";
      this.events.push({ ph: "M", ts, tid, name: "thread_name", args: { name } });
    }
    this.recorded++;
    this.events.push(event);
    if (this.events.length >= BATCH_EVENTS || ts - this.flushedAtUs > BATCH_US) this.flush();
  }
}
