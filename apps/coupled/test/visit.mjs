// `visit.mjs STEP COMMAND...` starts a job, waits until its page has reached STEP, presses Stop, and
// prints what it saw. It runs beside the job, whose loopback is private.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [wanted, launcher, ...args] = process.argv.slice(2);
const job = spawn(launcher, args, { stdio: ["ignore", "pipe", "inherit"] });
job.on("close", (status) => process.exit(status ?? 1));
const [line] = await once(createInterface({ input: job.stdout }), "line");
const address = line.split(" ").at(-1);

const page = await (await fetch(address)).text();
const stop = (origin) => fetch(`${address}stop`, { method: "POST", headers: { origin } });
const foreignStop = (await stop("http://127.0.0.1:1")).status;
for (;;) {
  const response = await fetch(`${address}field`);
  const field = [...new Float64Array(await response.arrayBuffer())];
  const step = Number(response.headers.get("step"));
  if (step >= Number(wanted)) {
    console.log(JSON.stringify({ address, page, foreignStop, step, field }));
    break;
  }
  await sleep(10);
}
await stop(new URL(address).origin);
