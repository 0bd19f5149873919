import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { HEADER_LENGTH_BYTES, readParts, writeParts } from "@rankwise/protocol";
import { expect, it } from "vitest";
import { bundle } from "../../../test/support/bundle.js";
import { simulate } from "../../../test/support/simulate.js";

const count = Number(process.env.RANKWISE_TEST_FRAMES ?? 20_000);

// In a process of its own, where a crash or an endless loop is a failure like any other.
it(`survives ${count} damaged frames of every package`, { timeout: 0 }, async () => {
  const program = bundle(new URL("../../../test/simulation/fuzz.ts", import.meta.url));
  const options = { timeout: 300_000 + 10 * count, killSignal: "SIGKILL" } as const;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [program, "1", `${count}`],
    options,
  );
  const { parts, replayed, live, refused } = JSON.parse(stdout);
  expect(replayed + live).toBeGreaterThan(0.99 * count);
  expect(refused).toBeGreaterThan(count / 10);
  const wanted =
    "envelope offer verdict piece credit failure channel chunk section fragment migration";
  expect(parts).toEqual(expect.arrayContaining(wanted.split(" ")));
});

it("allocates nothing for a damaged length, and names the peer", async () => {
  const onFrame = (_from: number, _to: number, frame: Uint8Array) => {
    const view = new DataView(frame.buffer);
    const parts = readParts(
      view,
      HEADER_LENGTH_BYTES,
      HEADER_LENGTH_BYTES + view.getUint16(0, true),
    );
    if (parts?.offer === undefined) return;
    parts.offer.byteLength += 2 ** 31;
    writeParts(view, HEADER_LENGTH_BYTES, parts);
  };
  await simulate({ size: 2, onFrame, allowLeftovers: true }, async (context) => {
    if (context.rank === 1) return void context.send(new Uint8Array(100_000), { to: 0 });
    const message = expect.stringMatching(/rank 1 .*announces a length/);
    await expect(context.recv()).rejects.toMatchObject({ code: "ERR_PROTOCOL", message });
  });
});

it("names the sender of a value that does not decode, and goes on", async () => {
  let frames = 0;
  const onFrame = (_from: number, _to: number, frame: Uint8Array) =>
    frames++ === 0 && frame.fill(0x7b, -4);
  await simulate({ size: 2, onFrame }, async (context) => {
    if (context.rank === 1)
      return void (await Promise.all([1, 2].map((n) => context.send({ n }, { to: 0 }))));
    const message = expect.stringContaining("from rank 1");
    await expect(context.recv()).rejects.toMatchObject({ code: "ERR_PROTOCOL", message });
    expect((await context.recv()).data).toEqual({ n: 2 });
  });
});
