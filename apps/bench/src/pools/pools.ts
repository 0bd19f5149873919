/** A group and a piscina pool, behind one interface. Each is used as its own manual shows. */
import { startGroup } from "@rankwise/runtime";
import { Piscina } from "piscina";
import { pathOf } from "../programs.js";
import type * as shard from "./shard.js";

export const WORKERS = 2;

export type Task = "echo" | "compute" | "wait";

export interface Pool {
  run(task: Task, id: number): Promise<number>;
  /** Echoes the items, and lists the results in order. */
  map(items: number[]): Promise<number[]>;
  /** These two ask every worker for its part, and add the parts up. */
  sum(query: number): Promise<number | undefined>;
  histogram(query: number): Promise<Float64Array | undefined>;
  close(): Promise<void>;
}

async function rankwise(concurrency: number): Promise<Pool> {
  const module = pathOf("dist/pools/shard.js");
  const group = await startGroup<typeof shard>(module, { ranks: WORKERS, concurrency });
  return {
    run: (task, id) => group.callOne(task, id),
    async map(items) {
      const results: number[] = [];
      for await (const result of group.map("echo", items)) results.push(result);
      return results;
    },
    sum: async (query) => (await group.call("sum", query))[0],
    histogram: async (query) => (await group.call("histogram", query))[0],
    close: () => group.close(),
  };
}

async function piscina(concurrency: number): Promise<Pool> {
  const pool = new Piscina({
    filename: pathOf("dist/pools/work.js"),
    minThreads: WORKERS,
    maxThreads: WORKERS,
    concurrentTasksPerWorker: concurrency,
  });
  const fanOut = <T>(name: string, query: number): Promise<T[]> =>
    Promise.all(Array.from({ length: WORKERS }, () => pool.run(query, { name })));
  return {
    run: (name, id) => pool.run(id, { name }),
    map: (items) => Promise.all(items.map((item) => pool.run(item, { name: "echo" }))),
    sum: async (query) => (await fanOut<number>("partOfSum", query)).reduce((a, b) => a + b),
    async histogram(query) {
      const [total, ...parts] = await fanOut<Float64Array>("partOfHistogram", query);
      for (const part of parts)
        for (let bin = 0; bin < total.length; bin++) total[bin] += part[bin];
      return total;
    },
    close: () => pool.destroy(),
  };
}

export const POOLS: Record<string, (concurrency: number) => Promise<Pool>> = { rankwise, piscina };
