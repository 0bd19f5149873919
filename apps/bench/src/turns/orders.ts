/**
 * A rank's end of taking turns. It connects to the conductor's socket, says how many ranks its job
 * has, and sleeps until a line comes. All ranks carry that order out, and rank 0 answers with a line
 * of numbers. peers/orders.h and peers/cells.py do the same.
 */
import { connect } from "node:net";
import { createInterface } from "node:readline";

/** The variable that holds the path of the conductor's socket. */
export const CONDUCTOR = "BENCH_CONDUCTOR";

export interface Order {
  /** An operation, or a whole program. */
  work: string;
  /** An operation's bytes, or the side of a program's grid. */
  size: number;
  iterations: number;
  /** Between the elements that are written and checked. */
  stride: number;
}

/** Carries an order out. The first figure is the time in ms. */
export type Player = (order: Order) => Promise<number[]>;

export const lineOf = ({ work, size, iterations, stride }: Order): string =>
  `${work} ${size} ${iterations} ${stride}\n`;

/** Takes orders until the conductor hangs up. */
export async function obey(job: { rank: number; size: number }, play: Player): Promise<void> {
  const path = process.env[CONDUCTOR];
  if (!path) throw new Error("This job takes its orders from the benchmark: npm run bench");
  const socket = connect(path);
  socket.write(`${job.size}\n`);
  for await (const line of createInterface({ input: socket })) {
    const [work, ...numbers] = line.split(" ");
    const [size, iterations, stride] = numbers.map(Number);
    const figures = await play({ work, size, iterations, stride });
    if (job.rank === 0) socket.write(`${figures.join(" ")}\n`);
  }
}
