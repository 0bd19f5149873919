/** Options that are slips, for every call of messages, collectives, grids and fields, in both forms. */

import { createContext } from "@rankwise/messaging";
import type { Communicator } from "@rankwise/runtime";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { afterEach, describe, expect, it, vi } from "vitest";
import { simulate } from "./support/simulate.js";

const one = () => Int32Array.of(1);

/** The object that has the call, its leading arguments, sound options, and slips with what they mean. */
type Row = [
  on: "grid" | "field",
  leading: () => unknown[],
  sound: object,
  slips: Record<string, string>,
];

const INTO = { recvbuf: "into", itno: "into" };
const ROOT = { from: "root", source: "root", rot: "root" };
const WAIT = { timeoutMs: "timeout", singal: "signal" };
const ROWS: Record<string, Row> = {
  send: ["grid", () => [1], { to: null }, { dest: "to", sendtag: "tag", ...WAIT }],
  recv: ["grid", () => [], { from: null }, { source: "from", tags: "tag", buffer: "into" }],
  sendRecv: [
    "grid",
    () => [1],
    { to: null, from: null },
    { dest: "to", src: "from", recvtag: "recvTag" },
  ],
  probe: ["grid", () => [], { from: null }, { source: "from", ...WAIT }],
  tryProbe: ["grid", () => [], {}, { source: "from", Tag: "tag" }],
  barrier: ["grid", () => [], {}, WAIT],
  broadcast: ["grid", () => [1], {}, { ...ROOT, ...INTO, chunkSize: "chunkBytes" }],
  scatter: ["grid", () => [[1]], {}, { ...ROOT, ...INTO }],
  gather: ["grid", () => [1], {}, { to: "root", ...INTO }],
  allGather: ["grid", () => [1], {}, INTO],
  allToAll: ["grid", () => [[1]], {}, INTO],
  reduce: ["grid", () => [1, "sum"], {}, { dest: "root", ...INTO }],
  allReduce: ["grid", () => [1, "sum"], {}, { out: "into", ...WAIT }],
  scan: ["grid", () => [1, "sum"], {}, { exlusive: "exclusive", ...INTO }],
  reduceScatter: ["grid", () => [one(), "sum"], {}, { recvcounts: "counts", count: "counts" }],
  neighborAllGather: ["grid", () => [1], {}, INTO],
  neighborAllToAll: ["grid", () => [[1, 2]], {}, INTO],
  split: ["grid", () => [], { color: 0 }, { colour: "color", keys: "key" }],
  dup: ["grid", () => [], {}, WAIT],
  cartesian: ["grid", () => [], { dims: [1] }, { periodic: "periods", dimensions: "dims" }],
  sub: ["grid", () => [[true]], {}, WAIT],
  block: ["grid", () => [Int32Array], { shape: [1] }, { ghost: "halo", corner: "corners" }],
  close: ["grid", () => [], {}, WAIT],
  "field.exchange": ["field", () => [], {}, WAIT],
  "field.gather": ["field", () => [], {}, { to: "root", ...INTO }],
  "field.scatter": ["field", () => [one()], {}, ROOT],
};
const INVALID = "ERR_INVALID_ARGUMENT";

afterEach(() => void vi.restoreAllMocks());

describe.each(["promised", "blocking"] as const)("%s", (forms) => {
  it.each(Object.entries(ROWS))("%s", async (name, [on, leading, sound, slips]) => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    await simulate({ size: 1, forms }, async (comm: Communicator) => {
      const grid = await comm.cartesian({ dims: [1] });
      const target: any = on === "grid" ? grid : grid?.block(Int32Array, { shape: [1] });
      const call = async (options: unknown) =>
        target[name.replace("field.", "")](...leading(), options);

      for (const options of [one(), one().buffer, new SharedArrayBuffer(4), [0], 1, "tag", null]) {
        const message = expect.stringContaining(`write ${name}(`);
        await expect(call(options)).rejects.toMatchObject({ code: INVALID, message });
      }
      for (const [slip, meant] of Object.entries(slips)) {
        const message = expect.stringContaining(`no option "${slip}": it is called "${meant}"`);
        const options = { ...sound, [meant]: undefined, [slip]: 0 };
        await expect(call(options)).rejects.toMatchObject({ code: INVALID, message });
      }
      const stranger = `${forms}Stranger`;
      for (const _ of [1, 2]) await call({ ...sound, [stranger]: 1 });
      const text = expect.stringContaining(`${name} has no option "${stranger}"`);
      expect(warn.mock.calls).toEqual([[text, "RankwiseWarning"]]);
    });
  });

  it("one object serves sibling calls, with no warning", async () => {
    const warn = vi.spyOn(process, "emitWarning");
    await simulate({ size: 2, forms }, async (comm: Communicator) => {
      const grid = await comm.cartesian({ dims: [2], periods: [true] });
      const shared = { ...(grid?.shift(0) as { from: number; to: number }), root: 1, tag: 3 };
      await comm.send(comm.rank, shared);
      expect((await comm.recv(shared)).data).toBe(1 - comm.rank);
      expect(await comm.broadcast(comm.rank, shared)).toBe(1);
      expect(await comm.allGather(comm.rank, shared as object)).toEqual([0, 1]);
    });
    expect(warn).not.toHaveBeenCalled();
  });
});

it("a signal in place of the options gives one warning, which says what to write", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  await simulate({ size: 1, forms: "promised" }, (comm: Communicator) =>
    comm.barrier(AbortSignal.abort() as never),
  );
  const text = expect.stringContaining("Write { signal }");
  expect(warn.mock.calls).toEqual([[text, "RankwiseWarning"]]);
});

it("createContext checks its options too", () => {
  const [transport] = new SimulatedNetwork({ size: 1 }).transports;
  expect(() => createContext(transport, { bufferbytes: 1 } as object)).toThrow(/"bufferBytes"/);
  expect(() => createContext(transport, 1 as never)).toThrow(/write createContext\(/);
});
