/** The loads that a pool is timed under. Each checks every answer. */
import { type Pool, type Task, WORKERS } from "./pools.js";
import { BINS } from "./work.js";

export interface Load {
  label: string;
  /** How many tasks a worker may be in at once. */
  concurrency: number;
  /** How many requests or items are timed. */
  count: number;
  /** The target: at most this share of piscina's time. */
  bound: number;
  run(pool: Pool, count: number): Promise<void>;
}

function check(isRight: boolean): void {
  if (!isRight) throw new Error("wrong data: a pool gave a wrong answer");
}

/** Each client makes its next request when it has the answer to its last. */
function clients(count: number, ask: (pool: Pool, id: number) => Promise<boolean>): Load["run"] {
  return async (pool, requests) => {
    let next = 0;
    async function client(): Promise<void> {
      while (next < requests) check(await ask(pool, next++));
    }
    await Promise.all(Array.from({ length: count }, client));
  };
}

const calls = (count: number, task: Task): Load["run"] =>
  clients(count, async (pool, id) => (await pool.run(task, id)) === id);

async function map(pool: Pool, count: number): Promise<void> {
  const results = await pool.map(Array.from({ length: count }, (_, id) => id));
  check(results.length === count && results.every((result, id) => result === id));
}

const sums = clients(1, async (pool, id) => (await pool.sum(id)) === WORKERS * (id + 1));

const histograms = clients(1, async (pool, id) => {
  const bins = await pool.histogram(id);
  return bins?.length === BINS && bins[0] + bins[BINS - 1] === 2 * WORKERS * (id + 1);
});

const ROWS: [label: string, concurrency: number, count: number, bound: number, Load["run"]][] = [
  ["callOne, empty, 1 client", 1, 10_000, 1, calls(1, "echo")],
  ["callOne, empty, 64 clients", 1, 20_000, 1, calls(64, "echo")],
  ["callOne, 1 ms of computing, 64 clients", 1, 1000, 1, calls(64, "compute")],
  ["callOne, 20 ms await, concurrency 32, 128 clients", 32, 1920, 1, calls(128, "wait")],
  ["map over 100,000 tiny tasks", 1, 100_000, 0.5, map],
  ["call with a sum of numbers", 1, 10_000, 0.5, sums],
  ["call with a sum of 2 KiB arrays", 1, 5000, 0.5, histograms],
];

export const LOADS: Load[] = ROWS.map(([label, concurrency, count, bound, run]) => {
  return { label, concurrency, count, bound, run };
});
