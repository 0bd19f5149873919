/** What a traced rank sends its launcher: events of the Chrome trace format, a batch at a time. */

/** A rank records no more than this, which bounds both the memory in use and the file. */
export const MAX_TRACE_EVENTS = 500_000;

/** The launcher adds the `pid`. */
export interface TraceEvent {
  ph: string;
  /** In µs on the monotonic clock of the rank's host. */
  ts: number;
  tid: number;
  name?: string;
  [field: string]: unknown;
}

export interface TraceBatch {
  /** See `wallOffsetUs`. */
  wallOffsetUs: number;
  events: TraceEvent[];
  /** The rank has just reached `MAX_TRACE_EVENTS`. */
  isCut: boolean;
}

/** The same clock in every thread and process of a host. */
export function monotonicUs(): number {
  return Number(process.hrtime.bigint()) / 1000;
}

/** What turns this host's monotonic time into the time of day. */
export function wallOffsetUs(): number {
  return (performance.timeOrigin + performance.now()) * 1000 - monotonicUs();
}
