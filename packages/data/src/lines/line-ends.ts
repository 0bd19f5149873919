/** Finds where lines end, in bytes that are not decoded yet. A line ends with LF, CRLF or CR. */
import type { Decoding } from "./decoding.js";

type Units = Uint8Array | Uint16Array;

/** Each method takes bytes that start with a code unit, at an even address. */
export class LineEnds {
  private readonly unitBytes: number;
  private readonly lf: number;
  private readonly cr: number;

  constructor({ unitBytes, isBigEndian }: Decoding) {
    this.unitBytes = unitBytes;
    const unitOf = (code: number): number =>
      this.unitsOf(isBigEndian ? Uint8Array.of(0, code) : Uint8Array.of(code, 0))[0];
    this.lf = unitOf(0x0a);
    this.cr = unitOf(0x0d);
  }

  /** The length of the first line with its ending, or 0 if that may go on past these bytes. */
  first(bytes: Uint8Array): number {
    const units = this.unitsOf(bytes);
    const lf = units.indexOf(this.lf);
    // A CR does not end its line if LF follows, and after the last unit one may.
    const cr = units.subarray(0, lf < 0 ? -1 : Math.max(0, lf - 1)).indexOf(this.cr);
    return ((cr < 0 ? lf : cr) + 1) * this.unitBytes;
  }

  /** The length of all the lines that are certain to be whole. */
  last(bytes: Uint8Array): number {
    const units = this.unitsOf(bytes);
    const afterLf = units.lastIndexOf(this.lf) + 1;
    return (afterLf + units.subarray(afterLf, -1).lastIndexOf(this.cr) + 1) * this.unitBytes;
  }

  private unitsOf(bytes: Uint8Array): Units {
    if (this.unitBytes === 1) return bytes;
    return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 1);
  }
}

/** Cuts decoded lines apart. The last may lack its ending. */
export function splitLines(text: string): string[] {
  const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
  if (lines[lines.length - 1] === "") lines.pop();
  return lines;
}
