/** The only writer of the real streams. It makes ranks wait while those are full. */
import type { Readable } from "node:stream";
import { RankwiseError } from "@rankwise/core";
import { Queue } from "@rankwise/core/internal";
import type { Terminal, Terminals } from "../rank/redirect-output.js";
import { LAUNCHER, Lines } from "./lines.js";
import { type Descriptor, isOneFile, launcherSink, type Sink } from "./sinks.js";

/** Past this, ranks wait for the streams to drain. */
const MAX_QUEUED_BYTES = 2 ** 20;
/** For a terminal that does not know its size. */
const DEFAULT_COLUMNS = 80;
const FULL = ["ENOSPC", "EDQUOT", "EFBIG"];

function terminalOf(stream: NodeJS.WriteStream, sink: Sink): Terminal | undefined {
  if (!sink.isTTY) return undefined;
  // A test may have set `isTTY` on a stream that is none.
  return { columns: stream.columns, rows: stream.rows, colorDepth: stream.getColorDepth?.() ?? 1 };
}

export class Output {
  readonly terminals: Terminals;
  /** The two streams are one, so a rank's lines on both can keep their order. */
  readonly isMerged = isOneFile();
  /** The first write that failed. Its `cause` is the system's error. */
  failure: RankwiseError | undefined;
  onFailure = (_: RankwiseError): void => {};
  private readonly lines: Lines;
  private readonly queue = new Queue<{ fd: Descriptor; bytes: Uint8Array }>();
  private queuedBytes = 0;
  private writing = false;
  private whenDrained: (() => void)[] = [];

  constructor(
    label: boolean,
    private readonly sinkOf: (fd: Descriptor) => Sink = launcherSink,
  ) {
    const stdout = terminalOf(process.stdout, sinkOf(1));
    const stderr = terminalOf(process.stderr, sinkOf(2));
    this.terminals = { stdout, stderr };
    this.lines = new Lines(label, {
      screenOf: (fd) => (this.isMerged || (stdout && stderr) ? 1 : fd),
      columnsOf(fd) {
        const terminal = fd === 1 ? stdout : stderr;
        return terminal && !sinkOf(fd).isShared ? terminal.columns || DEFAULT_COLUMNS : 0;
      },
      needsWholeLines: (fd) => sinkOf(fd).needsWholeLines === true,
      write: (fd, bytes) => this.enqueue(fd, bytes),
    });
  }

  /** Calls `accepted` once the rank may write more. */
  write(rank: number, fd: Descriptor, bytes: Uint8Array, accepted: () => void): void {
    this.lines.write(rank, fd, bytes);
    if (this.queuedBytes > MAX_QUEUED_BYTES) this.whenDrained.push(accepted);
    else accepted();
  }

  /** Passes on what a rank writes to `pipe`. Returns a function after which the pipe never waits. */
  relay(rank: number, fd: Descriptor, pipe: Readable): () => void {
    let isDraining = false;
    pipe.on("error", () => {});
    pipe.on("data", (bytes: Buffer) => {
      if (!isDraining) pipe.pause();
      this.write(rank, fd, bytes, () => pipe.resume());
    });
    return () => {
      isDraining = true;
      pipe.resume();
    };
  }

  /** A line of the launcher's own, on stderr. */
  note(text: string): void {
    this.lines.write(LAUNCHER, 2, Buffer.from(`rankwise: ${text}\n`));
  }

  /** Writes what ranks left without a newline, and resolves when all is written, or has failed. */
  flush(): Promise<void> {
    this.lines.flush();
    return new Promise((resolve) => (this.writing ? this.whenDrained.push(resolve) : resolve()));
  }

  private enqueue(fd: Descriptor, bytes: Uint8Array): void {
    if (bytes.length === 0) return;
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
    this.sinkOf(fd).write(bytes, (error) => {
      this.queuedBytes -= bytes.length;
      if (error) this.fail(fd, error);
      this.writeNext();
    });
  }

  private fail(fd: Descriptor, cause: NodeJS.ErrnoException): void {
    if (this.failure !== undefined) return;
    const code = FULL.includes(cause.code ?? "") ? "ERR_LIMIT" : "ERR_CLOSED";
    const message = `Standard ${fd === 1 ? "output" : "error"} cannot be written: ${cause.message}`;
    this.failure = new RankwiseError(code, message, { cause });
    this.onFailure(this.failure);
  }
}
