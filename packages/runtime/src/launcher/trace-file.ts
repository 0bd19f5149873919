/** Writes the ranks' events to one Chrome trace as they come, so the launcher keeps none. */
import { accessSync, closeSync, constants, openSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { invalidArgument } from "@rankwise/core/internal";
import {
  MAX_TRACE_EVENTS,
  monotonicUs,
  type TraceBatch,
  wallOffsetUs,
} from "@rankwise/supervisor/internal";

/** Ranks whose clocks started this close together share a host, and so one exact clock. */
const SAME_CLOCK_US = 50_000;

/** Perfetto takes process and thread 0 for the idle task, and wants thread numbers to be unique. */
const pidOf = (rank: number): number => rank + 1;
const TRACKS_PER_RANK = 100;

function unwritable(path: string, cause: unknown): Error {
  return invalidArgument(`the trace cannot be written to ${path}: ${(cause as Error).message}`);
}

/** Throws what opening the file would, and leaves it untouched. */
export function checkTracePath(path: string): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error("it is a folder");
    accessSync(stats === undefined ? dirname(path) : path, constants.W_OK);
  } catch (cause) {
    throw unwritable(path, cause);
  }
}

export class TraceFile {
  private fd: number | undefined;
  private readonly originUs = monotonicUs();
  /** One for each host. The first is the launcher's. */
  private readonly wallOffsetsUs = [wallOffsetUs()];

  constructor(
    private readonly path: string,
    size: number,
    private readonly note: (text: string) => void,
  ) {
    const names = Array.from({ length: size }, (_, rank) => [
      { ph: "M", pid: pidOf(rank), name: "process_name", args: { name: `rank ${rank}` } },
      { ph: "M", pid: pidOf(rank), name: "process_sort_index", args: { sort_index: rank } },
    ]);
    try {
      this.fd = openSync(path, "w");
      // Viewers accept a list that is never closed, so even a killed launcher leaves a trace.
      writeFileSync(
        this.fd,
        `[${names
          .flat()
          .map((event) => JSON.stringify(event))
          .join(",\n")}`,
      );
    } catch (cause) {
      this.release();
      throw unwritable(path, cause);
    }
  }

  add(rank: number, bytes: Uint8Array): void {
    const batch: TraceBatch = JSON.parse(new TextDecoder().decode(bytes));
    const shiftUs = this.hostOffsetUs(batch.wallOffsetUs) - this.originUs;
    const pid = pidOf(rank);
    let text = "";
    for (const event of batch.events) {
      event.ts = Math.round((event.ts + shiftUs) * 1000) / 1000;
      event.pid = pid;
      event.tid += pid * TRACKS_PER_RANK;
      text += `,\n${JSON.stringify(event)}`;
    }
    this.write(text);
    if (batch.isCut) this.note(`the trace of rank ${rank} stops after ${MAX_TRACE_EVENTS} events.`);
  }

  close(): void {
    this.write("]\n");
    this.release();
  }

  /** How far a host's monotonic clock is behind the launcher's. */
  private hostOffsetUs(offsetUs: number): number {
    const offsets = this.wallOffsetsUs;
    const known = offsets.find((other) => Math.abs(other - offsetUs) < SAME_CLOCK_US);
    if (known === undefined) offsets.push(offsetUs);
    return (known ?? offsetUs) - offsets[0];
  }

  private write(text: string): void {
    if (this.fd === undefined) return;
    try {
      writeFileSync(this.fd, text);
    } catch (cause) {
      this.release();
      this.note(`${unwritable(this.path, cause).message}. The job goes on.`);
    }
  }

  private release(): void {
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = undefined;
  }
}
