/** A cell is one operation at one size. */

export const OPERATIONS = ["ping-pong", "broadcast", "all-reduce", "all-to-all"] as const;
export const KIB = 2 ** 10;
export const MIB = 2 ** 20;
const SIZES = [8, KIB, 64 * KIB, MIB, 16 * MIB];

export type Operation = (typeof OPERATIONS)[number] | "stream";

export interface Cell {
  operation: Operation;
  /** Of one message; in all-to-all, of each part. */
  bytes: number;
}

export const CELLS: readonly Cell[] = OPERATIONS.flatMap((operation) =>
  SIZES.map((bytes) => ({ operation, bytes })),
);

export const STREAM: Cell = { operation: "stream", bytes: 8 };

export function showBytes(bytes: number): string {
  if (bytes >= MIB) return `${bytes / MIB} MiB`;
  return bytes >= KIB ? `${bytes / KIB} KiB` : `${bytes} B`;
}

export const labelOf = ({ operation, bytes }: Cell): string => `${operation} ${showBytes(bytes)}`;

export function cellOf(argument: string): Cell {
  const [operation, bytes] = argument.split(":");
  const known = [...CELLS, STREAM].find((cell) => cell.operation === operation);
  if (known && Number(bytes) > 0 && Number(bytes) % 8 === 0) {
    return { operation: known.operation, bytes: Number(bytes) };
  }
  throw new Error(`"${argument}" is not a cell. Write one as ping-pong:1024.`);
}

/** Parses a list such as "broadcast,8B,1KiB": any of those operations, at any of those sizes. */
export function cellFilter(list: string): (cell: Cell) => boolean {
  const sizeNames = SIZES.map((bytes) => showBytes(bytes).replace(" ", ""));
  const operations: string[] = [];
  const sizes: number[] = [];
  for (const term of list.toLowerCase().replaceAll(" ", "").split(",")) {
    const size = sizeNames.findIndex((name) => name.toLowerCase() === term);
    if (size >= 0) sizes.push(SIZES[size]);
    else if ([...OPERATIONS, STREAM.operation].includes(term as Operation)) operations.push(term);
    else throw new Error(`"${term}" is none of ${[...OPERATIONS, ...sizeNames].join(", ")}.`);
  }
  return ({ operation, bytes }) =>
    (operations.length === 0 || operations.includes(operation)) &&
    (sizes.length === 0 || sizes.includes(bytes));
}
