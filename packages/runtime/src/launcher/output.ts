/** Joins the ranks' output into whole lines, and is the only writer of the real streams. */
import type { WriteStream } from "node:tty";
import { Queue } from "@rankwise/core/internal";
import type { Terminal, Terminals } from "../rank/redirect-output.js";

const NEWLINE = 10;
const RETURN = 13;
/** Past this, ranks wait for the streams to drain. */
const MAX_QUEUED_BYTES = 2 ** 20;
/** A longer line is passed on in parts, rather than kept without limit. */
const MAX_LINE_BYTES = 64 * 2 ** 20;

type Descriptor = 1 | 2;

interface OpenLine {
  readonly rank: number;
  readonly fd: Descriptor;
  readonly parts: Uint8Array[];
  byteLength: number;
}

/** Where lines go. */
interface Sink {
  readonly isTTY: boolean;
  write(bytes: Uint8Array, done: () => void): unknown;
}

const streamOf = (fd: Descriptor): WriteStream => (fd === 1 ? process.stdout : process.stderr);

function terminalOf(stream: WriteStream): Terminal | undefined {
  if (!stream.isTTY) return undefined;
  return { columns: stream.columns, rows: stream.rows, colorDepth: stream.getColorDepth() };
}

export class Output {
  readonly terminals: Terminals = {
    stdout: terminalOf(process.stdout),
    stderr: terminalOf(process.stderr),
  };
  private readonly openLines = new Map<number, OpenLine>();
  private readonly queue = new Queue<{ fd: Descriptor; bytes: Uint8Array }>();
  private queuedBytes = 0;
  private writing = false;
  private whenDrained: (() => void)[] = [];

  constructor(
    private readonly label: boolean,
    private readonly sinkOf: (fd: Descriptor) => Sink = streamOf,
  ) {}

  /** Calls `accepted` once the rank may write more. */
  write(rank: number, fd: Descriptor, bytes: Uint8Array, accepted: () => void): void {
    // A progress line on a terminal never ends.
    const redraws = bytes.at(-1) === RETURN && this.sinkOf(fd).isTTY;
    const end = redraws ? bytes.length : bytes.lastIndexOf(NEWLINE) + 1;
    if (end > 0) this.release(this.append(rank, fd, bytes.subarray(0, end)));
    if (end < bytes.length) {
      const line = this.append(rank, fd, bytes.subarray(end));
      if (line.byteLength > MAX_LINE_BYTES) this.release(line);
    }
    if (this.queuedBytes > MAX_QUEUED_BYTES) this.whenDrained.push(accepted);
    else accepted();
  }

  /** A line of the launcher's own, on stderr. */
  note(text: string): void {
    this.enqueue(2, Buffer.from(`rankwise: ${text}\n`));
  }

  /** Writes what ranks left without a newline, and resolves when all is written. */
  flush(): Promise<void> {
    const lines = [...this.openLines.values()].sort((a, b) => a.rank - b.rank);
    for (const line of lines) {
      const isLast = line.fd === 1 && line === lines.findLast(({ fd }) => fd === 1);
      if (!isLast) line.parts.push(Uint8Array.of(NEWLINE));
      this.release(line);
    }
    return new Promise((resolve) => (this.writing ? this.whenDrained.push(resolve) : resolve()));
  }

  private append(rank: number, fd: Descriptor, bytes: Uint8Array): OpenLine {
    const line = this.openLines.get(2 * rank + fd) ?? { rank, fd, parts: [], byteLength: 0 };
    this.openLines.set(2 * rank + fd, line);
    line.parts.push(bytes);
    line.byteLength += bytes.length;
    return line;
  }

  private release({ rank, fd, parts }: OpenLine): void {
    this.openLines.delete(2 * rank + fd);
    const bytes = Buffer.concat(parts);
    // latin1 keeps every byte as it is.
    const labelled = (): Buffer =>
      Buffer.from(
        `[${rank}] ${bytes.toString("latin1").replace(/\n(?!$)/g, `\n[${rank}] `)}`,
        "latin1",
      );
    this.enqueue(fd, this.label ? labelled() : bytes);
  }

  private enqueue(fd: Descriptor, bytes: Uint8Array): void {
    this.queue.push({ fd, bytes });
    this.queuedBytes += bytes.length;
    if (!this.writing) this.writeNext();
  }

  /** One write at a time, since both streams may be one pipe that takes half a line. */
  private writeNext(): void {
    const fd = this.queue.peek()?.fd;
    this.writing = fd !== undefined;
    if (fd === undefined) {
      for (const callback of this.whenDrained.splice(0)) callback();
      return;
    }
    const batch: Uint8Array[] = [];
    while (this.queue.peek()?.fd === fd)
      batch.push((this.queue.shift() as { bytes: Uint8Array }).bytes);
    const bytes = Buffer.concat(batch);
    this.sinkOf(fd).write(bytes, () => {
      this.queuedBytes -= bytes.length;
      this.writeNext();
    });
  }
}
