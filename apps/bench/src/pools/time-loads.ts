/** Times one pool under every load: `time-loads.js POOL SCALE`. Prints the µs for each request or item. */
import { LOADS } from "./loads.js";
import { POOLS } from "./pools.js";

const MOST_WARM_UP_REQUESTS = 5000;

const [name, scale] = process.argv.slice(2);
const figures: number[] = [];
for (const concurrency of new Set(LOADS.map((load) => load.concurrency))) {
  const pool = await POOLS[name](concurrency);
  for (const [index, load] of LOADS.entries()) {
    if (load.concurrency !== concurrency) continue;
    const count = Math.ceil(load.count * Number(scale));
    await load.run(pool, Math.min(Math.ceil(count / 2), MOST_WARM_UP_REQUESTS));
    const startMs = performance.now();
    await load.run(pool, count);
    figures[index] = (1000 * (performance.now() - startMs)) / count;
  }
  await pool.close();
}
console.log(JSON.stringify(figures));
