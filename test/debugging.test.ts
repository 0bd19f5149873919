/** --inspect, --inspect-brk and --cpu-prof, with a real client of the inspector. */
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { SourceMap, type SourceMapping } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import connect, { type Client } from "chrome-remote-interface";
import { describe, expect, it } from "vitest";
import { RANKWISE, type Running, startNode } from "./support/command.js";
import { projectWith } from "./support/folder.js";

// The types take up lines that compiling removes.
const TYPES = "interface Comm {\n  rank: number;\n  barrier(): Promise<void>;\n}\n\n";
const SECRET_JOB = `${TYPES}const base: number = Number("41");

export default async function main(comm: Comm) {
  const secret: number = base + comm.rank;
  await comm.barrier();
  console.log(secret);
}`;
const SPIN_JOB = `${TYPES}function spin(ms: number): void {
  for (const end = Date.now() + ms; Date.now() < end; );
}

export default async function main(comm: Comm, [ending]: string[]) {
  spin(100);
  await comm.barrier();
  if (ending !== "throws") return;
  if (comm.rank === 0) throw new Error("wrong");
  spin(Infinity);
}`;
const folder = projectWith({ "secret.ts": SECRET_JOB, "spin.ts": SPIN_JOB });

/** Counted from 0. */
const lineOf = (source: string, text: string): number =>
  source.split("\n").findIndex((line) => line.includes(text));

/** A port that is free, as is the next. It lies below those that the system hands out. */
async function twoFreePorts(): Promise<number> {
  for (let port = 20_000 + 2 * (process.pid % 5000); ; port += 2) {
    const servers = [port, port + 1].map((each) => createServer().listen(each, "127.0.0.1"));
    const outcomes = await Promise.allSettled(servers.map((server) => once(server, "listening")));
    await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
    if (outcomes.every(({ status }) => status === "fulfilled")) return port;
  }
}

async function debuggerUrl(job: Running, rank: number): Promise<string> {
  const pattern = new RegExp(`rank ${rank} \\w+ for a debugger at (\\S+)\\n`);
  while (!pattern.test(job.outcome.stderr) && job.child.exitCode === null) await sleep(10);
  expect(job.outcome.stderr).toMatch(pattern);
  return (pattern.exec(job.outcome.stderr) as string[])[1];
}

/** Attaches, and lets the rank run to its first stop, which must be in `file`. */
async function attach(target: string, file: string) {
  const client: Client = await connect({ target, local: true });
  const maps = new Map<string, string>();
  client.Debugger.on("scriptParsed", (script) =>
    maps.set(script.scriptId, script.sourceMapURL ?? ""),
  );
  await client.Debugger.enable();
  const paused = client.Debugger.paused();
  await client.Runtime.runIfWaitingForDebugger();
  const { scriptId, lineNumber, columnNumber = 0 } = (await paused).callFrames[0].location;
  const payload = JSON.parse(atob((maps.get(scriptId) as string).split(",")[1]));
  expect(payload.sources.join()).toContain(file);
  const map = new SourceMap(payload);
  expect(map.findEntry(lineNumber, columnNumber)).toMatchObject({ generatedLine: lineNumber });
  return { client, scriptId, map };
}

describe.each(["threads", "processes"])("on %s", (mode) => {
  const run = (args: string[], env?: Record<string, string>): Running =>
    startNode([RANKWISE, "run", "-n", "2", "--mode", mode, ...args], env, folder);

  it("a debugger stops rank 1 at a line of TypeScript, past all deadlines, and reads a variable", async () => {
    const port = await twoFreePorts();
    const env = { RANKWISE_DEADLINE_SECONDS: "0.01", RANKWISE_STALL_SECONDS: "0.01" };
    const job = run([`--inspect-brk=${port}`, "secret.ts"], env);
    const urls = [await debuggerUrl(job, 0), await debuggerUrl(job, 1)];
    expect(urls.map((url) => Number(new URL(url).port))).toEqual([port, port + 1]);
    const [first, { client, scriptId, map }] = await Promise.all(
      urls.map((url) => attach(url, "secret.ts")),
    );
    await first.client.close();

    const wanted = lineOf(SECRET_JOB, "await comm.barrier");
    const start = { scriptId, lineNumber: 0 };
    const { locations } = await client.Debugger.getPossibleBreakpoints({ start });
    const location = locations.find(
      (at) =>
        (map.findEntry(at.lineNumber, at.columnNumber ?? 0) as SourceMapping).originalLine ===
        wanted,
    ) as typeof start;
    const { breakpointId } = await client.Debugger.setBreakpoint({ location });
    const paused = client.Debugger.paused();
    await client.Debugger.resume();
    const { callFrames, hitBreakpoints } = await paused;
    expect(hitBreakpoints).toEqual([breakpointId]);
    const { callFrameId } = callFrames[0];
    const { result } = await client.Debugger.evaluateOnCallFrame({
      callFrameId,
      expression: "secret",
    });
    expect(result.value).toBe(42);
    await sleep(300);
    expect(job.outcome.stdout).toBe("");

    await client.Debugger.resume();
    const { status, stdout, stderr } = await job.ended;
    expect(stderr.match(/^rankwise: (?!rank \d waits).*/gm)).toBeNull();
    expect({ status, lines: stdout.split("\n").sort() }).toEqual({
      status: 0,
      lines: ["", "41", "42"],
    });
  });

  it("a signal ends ranks that wait for a debugger, or are stopped in one", async () => {
    const job = run(["--inspect-brk=0", "secret.ts"]);
    await debuggerUrl(job, 0);
    await attach(await debuggerUrl(job, 1), "secret.ts");
    job.child.kill("SIGTERM");
    expect((await job.ended).status).toBe(143);
  });

  it.each([
    ["returns", 0],
    ["throws", 1],
  ])("each rank leaves a profile on its source's lines when the job %s", async (ending, status) => {
    const directory = `${mode}/${ending}`;
    const outcome = await run([`--cpu-prof=${directory}`, "spin.ts", ending]).ended;
    expect(outcome.status, outcome.stderr).toBe(status);
    for (const rank of [0, 1]) {
      const path = join(folder, directory, `rank-${rank}.cpuprofile`);
      const { nodes }: Profiler.Profile = JSON.parse(readFileSync(path, "utf8"));
      const spins = nodes.filter(({ callFrame }) => callFrame.functionName === "spin");
      expect(spins[0].callFrame).toMatchObject({
        url: pathToFileURL(join(folder, "spin.ts")).href,
        lineNumber: lineOf(SPIN_JOB, "function spin"),
      });
      const ticks = spins.flatMap(({ positionTicks = [] }) =>
        positionTicks.map(({ line }) => line - 1),
      );
      expect(ticks).toContain(lineOf(SPIN_JOB, "for (const end"));
    }
  });

  it.skipIf(!existsSync("/dev/full"))("a profile with no room fails the job", async () => {
    const directory = join(folder, `full-${mode}`);
    mkdirSync(directory);
    symlinkSync("/dev/full", join(directory, "rank-1.cpuprofile"));
    const { status, stderr } = await run([`--cpu-prof=${directory}`, "secret.ts"]).ended;
    expect(stderr).toMatch(/cannot write the profile .*rank-1.cpuprofile: ENOSPC/);
    expect(status).toBe(1);
  });

  it("a port that is taken fails the job", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    const { status, stderr } = await run(["-n", "1", `--inspect=${port}`, "secret.ts"]).ended;
    server.close();
    expect(stderr).toContain(`cannot listen for a debugger on 127.0.0.1:${port}`);
    expect(status).toBe(1);
  });
});

it("processes under a launcher that is being debugged each take a free port", async () => {
  const args = [RANKWISE, "run", "-n", "2", "--mode", "processes", "--cpu-prof", "secret.ts"];
  const env = { NODE_OPTIONS: `--inspect=${await twoFreePorts()}` };
  const { status, stderr } = await startNode(args, env, folder).ended;
  expect(stderr).not.toMatch(/in use/);
  expect(new Set(stderr.match(/(?<=listens for a debugger at ws:..127.0.0.1:)\d+/g)).size).toBe(2);
  expect(JSON.parse(readFileSync(join(folder, "rank-1.cpuprofile"), "utf8"))).toHaveProperty(
    "nodes",
  );
  expect(status).toBe(0);
});
