import type { FileRange } from "./read-text.js";

const ERASE_TO_END = "\x1b[K";

/** Shows on a terminal how far this rank is through its share. Shares are equal, so one speaks for all. */
export class Progress {
  private readonly totalBytes: number;
  private doneBytes = 0;
  private percent = -1;

  constructor(
    private readonly activity: string,
    share: readonly FileRange[],
    private readonly speaks: boolean,
  ) {
    this.totalBytes = share.reduce((sum, { start, end }) => sum + end - start, 0);
    this.advance(0);
  }

  advance(bytes: number): void {
    this.doneBytes += bytes;
    const percent = Math.min(100, Math.floor((100 * this.doneBytes) / (this.totalBytes || 1)));
    if (percent !== this.percent) this.show(`${this.activity} ${percent}%`);
    this.percent = percent;
  }

  erase(): void {
    this.show("");
  }

  private show(line: string): void {
    if (this.speaks && process.stderr.isTTY) process.stderr.write(`${line}${ERASE_TO_END}\r`);
  }
}
