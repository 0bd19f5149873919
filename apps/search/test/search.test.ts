/** The service from outside. A rank that is frozen by SIGSTOP holds searches where a test wants them. */
import { rmSync, truncateSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { start } from "../../../test/cluster/support.js";
import { answerTo, drawVectors, SEARCH, startService, writeNpy } from "./support.js";

const ROWS = drawVectors(9001, 32, 1);
const [vector] = drawVectors(1, 32, 2);
const RIGHT = { status: 200, body: answerTo(ROWS, vector, 10) };

it.each([
  ["9001 float32 vectors on 2 ranks", ROWS, "f4", "2"],
  ["2 float64 vectors on 3 ranks", ROWS.slice(0, 2), "f8", "3"],
] as const)("finds what a full sort does in %s", async (_, rows, type, ranks) => {
  const service = await startService(writeNpy(rows, type), "-n", ranks, "--mode", "threads");
  const queries = [...drawVectors(8, 32, 3), rows[rows.length - 1]].map((vector, index) => ({
    vector,
    k: [1, 7, 1000][index % 3],
  }));
  expect(await Promise.all(queries.map((query) => service.post(query)))).toEqual(
    queries.map(({ vector, k }) => ({ status: 200, body: answerTo(rows, vector, k) })),
  );
  for (const [query, message] of [
    [{ vector: [1, 2] }, /vector must NOT have fewer than 32/],
    [{ vector: [null, ...vector.slice(1)] }, /vector\/0 must be number/],
    [{ vector, k: 1001 }, /k must be <= 1000/],
    [{ vector, K: 3 }, /additional properties/],
    ["{", /not valid JSON/],
  ] as const) {
    const body = { message: expect.stringMatching(message) };
    expect(await service.post(query)).toMatchObject({ status: 400, body });
  }
  expect(await service.stop()).toMatchObject({ status: 0, stderr: "" });
});

it("sheds load, drops what clients leave, outlives a rank, and drains", async () => {
  const flags = ["-n", "2", "--concurrency", "2", "--max-queue", "1", "--timeout", "90"];
  const service = await startService(writeNpy(ROWS), ...flags);
  const ask = (signal?: AbortSignal) => service.post({ vector }, signal);
  let frozen: number | undefined;
  const freeze = () => {
    [frozen] = service.rankPids();
    process.kill(frozen, "SIGSTOP");
  };
  const release = (signal: NodeJS.Signals) => {
    if (frozen !== undefined) process.kill(frozen, signal);
    frozen = undefined;
  };
  onTestFinished(() => release("SIGKILL"));

  freeze();
  const leaving = new AbortController();
  const left = Promise.allSettled([1, 2, 3].map(() => ask(leaving.signal)));
  await service.reaches({ running: 2, queued: 1 });
  expect(await ask()).toEqual({ status: 503, body: { message: "too many searches are waiting" } });
  leaving.abort();
  await left;
  await service.reaches({ queued: 0, failed: 4 });
  release("SIGCONT");
  expect(await ask()).toEqual(RIGHT);
  await service.reaches({ running: 0 });
  expect(await service.stats()).toMatchObject({ completed: 1, restarts: 0 });

  freeze();
  const lost = [ask(), ask()];
  await service.reaches({ running: 2 });
  const waiting = ask();
  await service.reaches({ queued: 1 });
  release("SIGKILL");
  for (const { status } of await Promise.all(lost)) expect(status).toBe(503);
  expect(await waiting).toEqual(RIGHT);
  expect(await service.stats()).toMatchObject({ restarts: 1 });

  // As systemd does, to every process.
  freeze();
  const last = [ask(), ask(), ask()];
  await service.reaches({ running: 2, queued: 1 });
  for (const pid of service.rankPids()) process.kill(pid, "SIGTERM");
  const ended = service.stop();
  await service.printed(/Draining/);
  release("SIGCONT");
  expect(await Promise.all(last)).toEqual([RIGHT, RIGHT, RIGHT]);
  expect((await ended).status).toBe(0);
});

it("names what is wrong with a file", async () => {
  const [cut, missing] = [writeNpy(ROWS), writeNpy([[1]])];
  truncateSync(cut, 1000);
  rmSync(missing);
  for (const [path, message] of [
    [missing, /no such file/],
    [SEARCH[1], /is not a \.npy file/],
    [writeNpy([[1]], "i4"), /float32 or float64.*<i4/],
    [writeNpy([[1], [2], [Number.NaN]]), /row 2 of .* holds NaN/],
    [cut, /is cut short/],
  ] as const) {
    const outcome = await start([...SEARCH, path, "-n", "1", "--mode", "threads"]).ended;
    expect(outcome).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  }
});
