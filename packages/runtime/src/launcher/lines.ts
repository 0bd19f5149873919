/**
 * Joins what ranks write into lines that never mix. A line is held until its newline, unless it is
 * being drawn, as a progress bar is. That is passed on at once, and gets out of the way of any other
 * line: a terminal erases and then redraws it, and elsewhere it is ended with a newline.
 */
import { stripVTControlCharacters } from "node:util";
import type { Descriptor } from "./sinks.js";

const NEWLINE = 10;
/** A longer line is passed on in parts, rather than kept without limit. */
const MAX_LINE_BYTES = 64 * 2 ** 20;
/** What grows past this with no return to its start is no progress bar. */
const MAX_DRAWING_BYTES = 4096;
const ERASE_LINE = "\r\x1b[K";
/** Takes the cursor to the start of its line. */
const RETURN = "(?:\\r|\\x1b\\[[01]?G)";
const HAS_RETURN = new RegExp(RETURN);
const STARTS_WITH_RETURN = new RegExp(`^${RETURN}`);
const ENDS_WITH_RETURN = new RegExp(`${RETURN}$`);
const RETURN_BEFORE_TEXT = new RegExp(`${RETURN}(?![\\r\\n]|$)`, "g");
/** The rank of Rankwise's own lines. */
export const LAUNCHER = -1;

interface Line {
  readonly rank: number;
  readonly fd: Descriptor;
  held: Uint8Array[];
  heldBytes: number;
  /** What it has shown since it last started over. All text here is latin1, which keeps every byte. */
  drawing: string;
}

/** What lines are written to. */
export interface Display {
  /** The same number for two descriptors that share a cursor. */
  screenOf(fd: Descriptor): number;
  /** The width of a terminal that only we write to, and 0 for anything else. */
  columnsOf(fd: Descriptor): number;
  needsWholeLines(fd: Descriptor): boolean;
  write(fd: Descriptor, bytes: Uint8Array): void;
}

const textOf = (parts: Uint8Array[]): string => Buffer.concat(parts).toString("latin1");

function lastDrawing(text: string): string {
  return text.slice([...text.matchAll(RETURN_BEFORE_TEXT)].at(-1)?.index ?? 0);
}

export class Lines {
  private readonly open = new Map<number, Line>();
  /** For each screen, the line that its cursor is in the middle of. */
  private readonly shown = new Map<number, Line>();

  constructor(
    private readonly hasLabels: boolean,
    private readonly display: Display,
  ) {}

  write(rank: number, fd: Descriptor, bytes: Uint8Array): void {
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    if (end > 0) this.end(this.append(rank, fd, bytes.subarray(0, end)));
    if (end === bytes.length) return;
    const rest = bytes.subarray(end);
    const line = this.append(rank, fd, rest);
    if (this.isBeingDrawn(line, rest)) this.draw(line);
    else if (line.heldBytes > MAX_LINE_BYTES) this.end(line);
  }

  /** Ends every line. The last on standard output gets no newline that its rank did not write. */
  flush(): void {
    const lines = [...this.open.values()].sort((a, b) => a.rank - b.rank);
    const last = lines.findLast(({ fd }) => fd === 1);
    for (const line of lines.filter((each) => each !== last)) {
      line.held.push(Uint8Array.of(NEWLINE));
      this.end(line);
    }
    if (last !== undefined) this.end(last);
  }

  private append(rank: number, fd: Descriptor, bytes: Uint8Array): Line {
    const line = this.open.get(2 * rank + fd) ?? { rank, fd, held: [], heldBytes: 0, drawing: "" };
    this.open.set(2 * rank + fd, line);
    line.held.push(bytes);
    line.heldBytes += bytes.length;
    return line;
  }

  private isBeingDrawn({ rank, fd, drawing, heldBytes }: Line, added: Uint8Array): boolean {
    if (this.display.needsWholeLines(fd)) return false;
    if (HAS_RETURN.test(textOf([added]))) return true;
    const length = drawing.length + heldBytes;
    if (HAS_RETURN.test(drawing)) return length <= MAX_DRAWING_BYTES;
    // Rank 0 has the input, so on a terminal this may be a prompt.
    return rank === 0 && length < this.display.columnsOf(fd);
  }

  private draw(line: Line): void {
    this.takeScreen(line);
    const text = this.takeHeld(line);
    this.emit(line, text);
    line.drawing = lastDrawing(line.drawing + text);
    this.shown.set(this.display.screenOf(line.fd), line);
  }

  private end(line: Line): void {
    this.open.delete(2 * line.rank + line.fd);
    const erased = this.takeScreen(line);
    if (this.hasLabels) this.emit(line, this.takeHeld(line));
    else this.display.write(line.fd, Buffer.concat(line.held));
    this.shown.delete(this.display.screenOf(line.fd));
    if (erased === undefined) return;
    this.emit(erased, erased.drawing);
    this.shown.set(this.display.screenOf(erased.fd), erased);
  }

  /** Puts the cursor where `line` goes on. Returns the line that this erased, if any. */
  private takeScreen(line: Line): Line | undefined {
    const other = this.shown.get(this.display.screenOf(line.fd));
    if (other === line) return undefined;
    const erases = other !== undefined && this.isErasable(other);
    if (other !== undefined) this.emit(other, erases ? ERASE_LINE : "\n");
    if (line.drawing !== "") this.resume(line);
    return erases ? other : undefined;
  }

  /** Goes on with a line that has had to give way. */
  private resume(line: Line): void {
    const { drawing } = line;
    const next = textOf(line.held);
    const wasErased = this.isErasable(line);
    if (!wasErased && /^(\r?\n|$)/.test(next)) {
      // It was given its newline as it gave way.
      line.held = [Buffer.from(next.replace(/^\r?\n/, ""), "latin1")];
      line.drawing = "";
    } else if (wasErased || !(STARTS_WITH_RETURN.test(next) || ENDS_WITH_RETURN.test(drawing))) {
      this.emit(line, drawing);
    }
  }

  private isErasable({ fd, drawing }: Line): boolean {
    const columns = this.display.columnsOf(fd);
    if (columns === 0) return false;
    const visible = stripVTControlCharacters(Buffer.from(drawing, "latin1").toString());
    return visible.replaceAll("\r", "").length <= columns;
  }

  private takeHeld(line: Line): string {
    const { rank, drawing } = line;
    const text = textOf(line.held);
    line.held = [];
    line.heldBytes = 0;
    if (!this.hasLabels || rank === LAUNCHER || text === "") return text;
    const label = `[${rank}] `;
    const startsOver = drawing === "" || (ENDS_WITH_RETURN.test(drawing) && !/^[\r\n]/.test(text));
    const labelled = text
      .replace(/\n(?!$)/g, `\n${label}`)
      .replace(RETURN_BEFORE_TEXT, `$&${label}`);
    return startsOver ? label + labelled : labelled;
  }

  private emit({ fd }: Line, text: string): void {
    this.display.write(fd, Buffer.from(text, "latin1"));
  }
}
