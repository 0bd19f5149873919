/** `--trace` and `stats()`, through the real command. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MAX_TRACE_EVENTS } from "@rankwise/supervisor/internal";
import { afterAll, describe, expect, it } from "vitest";
import { perfettoArrows } from "./support/perfetto.js";

const command = fileURLToPath(new URL("../packages/cli/bin/rankwise.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "rankwise-trace-"));
const tracePath = join(folder, "trace.json");
afterAll(() => rmSync(folder, { recursive: true }));

function run(flags: string[], body: string) {
  const job = join(folder, "job.mjs");
  writeFileSync(job, `export default async function (comm) { const { rank } = comm; ${body} }`);
  rmSync(tracePath, { force: true });
  const options = { encoding: "utf8", timeout: 100_000 } as const;
  return spawnSync(process.execPath, [command, "run", ...flags, job], options);
}

/** Reads the trace as a viewer does: an arrow binds to the slice that is open on its track. */
function readTrace() {
  const events: any[] = JSON.parse(readFileSync(tracePath, "utf8"));
  const names = new Map(
    events.filter((e) => e.name === "process_name").map((e) => [e.pid, e.args.name]),
  );
  const open = new Map<number, string>();
  const calls: string[] = [];
  const ends = { s: new Map<string, any>(), f: new Map<string, any>() };
  let mark = "";
  for (const event of events.filter((e) => e.ph !== "M").sort((a, b) => a.ts - b.ts)) {
    const label = `${names.get(event.pid)} ${event.name}`;
    if (event.ph === "B" || event.ph === "b") calls.push(label);
    if (event.ph === "B" && open.has(event.tid)) throw new Error(`${label} shares a track`);
    if (event.ph === "B") open.set(event.tid, label);
    if (event.ph === "E" && !open.delete(event.tid)) throw new Error("an end has no beginning");
    if (event.ph === "X") mark = label;
    ends[event.ph as "s" | "f"]?.set(event.id, { ...event, at: open.get(event.tid) ?? mark });
  }
  const arrows = [...ends.f].map(([id, head]) => {
    const tail = ends.s.get(id);
    if (!(tail?.ts <= head.ts)) throw new Error(`arrow ${id} has no earlier start`);
    if (tail.args.bytes !== head.args.bytes) throw new Error(`arrow ${id} joins two messages`);
    return `${tail.at} -> ${head.at}`;
  });
  const drawn = perfettoArrows(events);
  expect(drawn).toHaveLength(arrows.length);
  for (const { from, to } of drawn) {
    const [sender, receiver] = [from, to].map(({ pid }) => names.get(pid));
    expect([from.name, to.name]).toEqual([`to ${receiver}`, `from ${sender}`]);
    expect(to.args).toEqual({ bytes: Math.trunc(from.args.bytes) });
  }
  return { names: [...names.values()], calls, arrows, open: [...open.values()] };
}

describe.each(["threads", "processes"])("on %s", (mode) => {
  const flags = ["-n", "2", "--mode", mode];
  const traced = [...flags, "--trace", tracePath];

  it("draws arrows to the receive that took each message, also in collectives", () => {
    const { status } = run(
      traced,
      `if (rank === 0) {
         await Promise.all([comm.send(new Uint8Array(2 ** 21), { to: 1, tag: 1 }), comm.send(7, { to: 1, tag: 2 })]);
       } else {
         await comm.recv({ tag: 2 });
         await comm.recv({ tag: 1 });
       }
       await comm.dup();`,
    );
    expect(status).toBe(0);
    const { names, arrows, open } = readTrace();
    expect(names).toEqual(["rank 0", "rank 1"]);
    expect(open).toEqual([]);
    expect(arrows).toEqual([
      "rank 0 send({ to: 1, tag: 2 }) -> rank 1 recv({ tag: 2 })",
      "rank 0 send({ to: 1, tag: 1 }) -> rank 1 recv({ tag: 1 })",
      "rank 1 dup() -> rank 0 dup()",
      "rank 0 dup() -> rank 1 dup()",
    ]);
  });

  it("draws each arrow of many short collectives, on several communicators", () => {
    const { stdout } = run(
      traced,
      `const twin = await comm.dup();
       for (let i = 0; i < 1000; i++) {
         comm.sync.allReduce(i, "sum");
         await twin.broadcast(i, { root: i % 2 });
       }
       console.log(comm.stats().messagesReceived);`,
    );
    const [first, second] = stdout.split("\n").map(Number);
    expect(first).toBeGreaterThan(1500);
    expect(readTrace().arrows).toHaveLength(first + second);
  });

  it("keeps a slice and an arrow for each of many overlapping calls", () => {
    run(
      traced,
      `const tags = Array.from({ length: 200 }, (_, tag) => tag);
       const receives = tags.map((tag) => comm.recv({ tag }));
       for (const tag of tags.reverse()) await comm.send(new Uint8Array(tag), { to: 1 - rank, tag });
       await Promise.all(receives);`,
    );
    const { calls, arrows, open } = readTrace();
    expect([new Set(calls).size, arrows.length, open.length]).toEqual([800, 400, 0]);
  });

  it.each([
    ["deadlocks", "await comm.recv({ tag: 5 });", /ERR_DEADLOCK/],
    ["throws", "if (rank) throw new Error('boom'); await comm.recv({ tag: 5 });", /boom/],
    ["exits", "if (rank) process.exit(3); await comm.recv({ tag: 5 });", /exit/],
  ])("is written when the job %s", (_, ending, message) => {
    const { status, stderr } = run(traced, `await comm.sendRecv(1, { to: 1 - rank }); ${ending}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    const { calls, arrows } = readTrace();
    expect(calls).toContain("rank 0 recv({ tag: 5 })");
    expect(arrows).toHaveLength(2);
  });

  it("counts messages and bytes, and tells waiting from computing", () => {
    const { stdout } = run(
      flags,
      `await comm.sendRecv(undefined, { to: 1 - rank });
       const before = comm.stats();
       const start = performance.now();
       if (rank === 0) {
         while (performance.now() < start + 600);
         await comm.send(new Float64Array(3), { to: 1 });
         await comm.send(new Uint8Array(2 ** 21), { to: 1 });
       } else for (let i = 0; i < 2; i++) await comm.recv();
       const stats = comm.stats();
       console.log(JSON.stringify({ rank, ...stats, waitedMs: stats.waitedMs - before.waitedMs, ms: performance.now() - start }));`,
    );
    const lines = stdout.trim().split("\n").sort();
    const [sender, receiver] = lines.map((line) => JSON.parse(line));
    const bytes = 24 + 2 ** 21;
    expect(sender).toMatchObject({ messagesSent: 3, bytesSent: bytes, messagesReceived: 1 });
    expect(receiver).toMatchObject({ messagesReceived: 3, bytesReceived: bytes, bytesSent: 0 });
    expect(sender.waitedMs).toBeLessThan(sender.ms - 500);
    expect(receiver.waitedMs).toBeGreaterThan(receiver.ms / 4);
    expect(receiver.waitedMs).toBeLessThan(receiver.ms * 1.5);
  });
});

it("stops at the stated number of events, and says so", () => {
  const { status, stderr } = run(
    ["-n", "1", "--trace", tracePath],
    `for (let i = 0; i < ${MAX_TRACE_EVENTS}; i++) await comm.send(i, { to: null });`,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining(`after ${MAX_TRACE_EVENTS}`)]);
  const { calls, open } = readTrace();
  expect([calls.length, open.length]).toEqual([MAX_TRACE_EVENTS / 2, 0]);
});

it.each([join(folder, "missing/trace.json"), folder])("refuses an unwritable file %#", (path) => {
  const { status, stdout, stderr } = run(["--trace", path], "console.log('started')");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`the trace cannot be written to ${path}`);
  expect(existsSync(join(folder, "missing"))).toBe(false);
});
