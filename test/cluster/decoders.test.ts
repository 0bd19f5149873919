/** Whatever a launcher or a peer sends, the result is a message or a clear error. */
import { Duplex } from "node:stream";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PmiClient } from "../../packages/runtime/src/cluster/pmi.js";
import {
  decodeControl,
  encodeControl,
} from "../../packages/runtime/src/processes/control-codec.js";
import type { ControlMessage } from "../../packages/runtime/src/processes/control-messages.js";
import { isCrowded } from "../../packages/runtime/src/processes/placement.js";

const SEED = { seed: 5, numRuns: 2000 };

/** Some bytes overwritten, and perhaps the end cut off. */
function damaged(bytes: Uint8Array): fc.Arbitrary<Buffer> {
  const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 4 });
  return fc.tuple(edits, fc.nat(2 * bytes.length)).map(([changes, length]) => {
    const copy = Buffer.from(bytes);
    for (const [at, byte] of changes) copy[at] = byte;
    return copy.subarray(0, length);
  });
}

describe("control messages", () => {
  const error = { name: "Error", message: "no", fields: { code: 7 } };
  const segment = { pid: 4_000_000, fd: 0, name: "é" };
  const profile = { machine: "m", network: "n", host: "h", cores: "0", transport: "", reached: "" };
  const ballot = { id: 1, communicator: "world", flag: false };
  const samples: {
    [Type in ControlMessage["type"]]: Omit<Extract<ControlMessage, { type: Type }>, "type">;
  } = {
    heartbeat: {},
    welcome: {
      rank: 0,
      size: 3,
      token: "t",
      transport: "auto",
      tls: false,
      segment,
      settings: { bufferBytes: 2 ** 40 },
      terminals: { stdout: { columns: 80, rows: 24, colorDepth: 8 } },
      mergesOutput: true,
    },
    card: { obstacle: "" },
    cards: { cards: [{}, { profile }, { segment }, { address: "[::1]:1" }] },
    load: { url: "file:///job.js", path: "" },
    call: { name: "default", args: Buffer.of(1, 2), wantsResult: false },
    probe: { round: 2 ** 40, whenDry: true, detailed: false },
    interrupt: { error },
    restart: {},
    finish: {},
    ready: {},
    returned: {
      pending: [{ communicator: "world", call: "recv()", waitsFor: [1] }],
      tallies: [{ communicator: "world", calls: 2 }],
    },
    failed: { mishap: "threw", error },
    status: { round: 1, status: { framesSent: 2 ** 40, framesReceived: 0, waiting: 1 } },
    trace: { batch: Buffer.from("{}") },
    exitCode: { code: 3 },
    wake: { rank: 0 },
    leaving: {},
    dismissal: { exitStatus: 0, reason: "", isFinal: true },
    stop: { error },
    signalled: { signal: "SIGTERM", isUrgent: true },
    groupOrders: { bytes: Buffer.of(3) },
    groupReport: { bytes: Buffer.of(4) },
    loss: { rank: 0, how: "it was killed" },
    revocation: { communicator: "world", ranks: [0, 2] },
    vote: { ...ballot, members: [0, 1], call: "agree", context: 2, lane: 0, suspects: [] },
    withdrawal: { id: 1, communicator: "world", error },
    decision: { id: 1, flag: true, members: [{ rank: 0, context: 2, lane: 1 }] },
  };
  const messages = Object.entries(samples).map(
    ([type, rest]) => ({ type, ...rest }) as ControlMessage,
  );

  it.each(messages)("carry $type whole", (message) => {
    expect(decodeControl(Buffer.from(encodeControl(message)))).toEqual(message);
  });

  it("are of a known kind or ERR_PROTOCOL, whatever the bytes", () => {
    const inputs = fc.oneof(fc.uint8Array(), ...messages.map((m) => damaged(encodeControl(m))));
    const outcomes = new Set<string>();
    for (const bytes of fc.sample(inputs, { ...SEED, numRuns: 20_000 })) {
      try {
        outcomes.add(decodeControl(bytes).type);
      } catch (thrown) {
        outcomes.add((thrown as { code: string }).code);
      }
    }
    expect(outcomes).toEqual(new Set([...Object.keys(samples), "ERR_PROTOCOL"]));
  });
});

describe("PMI replies", () => {
  const replies = Buffer.from(
    "cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=0\ncmd=my_kvsname kvsname=kvs_1\n" +
      "cmd=barrier_out\ncmd=get_result rc=0 msg=success value=aGVsbG8\ncmd=finalize_ack\n",
  );

  async function converse(bytes: Uint8Array, chunkBytes: number): Promise<string> {
    let at = 0;
    const server = new Duplex({
      highWaterMark: 0,
      write: (_chunk, _encoding, done) => done(),
      read() {
        const chunk = bytes.subarray(at, at + chunkBytes);
        at += chunkBytes;
        this.push(chunk.length > 0 ? chunk : null);
      },
    });
    const client = await new PmiClient(server, 1, 2).open();
    const text = await client.broadcast("");
    await client.close();
    return text;
  }

  it.each([1, 7, 1000])("may come %i bytes at a time", async (chunkBytes) => {
    expect(await converse(replies, chunkBytes)).toBe("hello");
  });

  it.each([
    ["cmd=response_to_init rc=-1\n", /answered .*rc=-1.* where response_to_init was due/],
    ["cmd=response_to_init\ncmd=my_kvsname\n", /left kvsname out/],
    ["x".repeat(2 ** 20), /a line with no end/],
    ["", /hung up/],
  ])("are refused with a reason (%#)", (text, reason) =>
    expect(converse(Buffer.from(text), 4096)).rejects.toThrow(reason),
  );

  it("give a value or ERR_PROTOCOL, whatever the bytes", () =>
    fc.assert(
      fc.asyncProperty(damaged(replies), fc.integer({ min: 8, max: 200 }), async (bytes, chunk) => {
        const outcome = await converse(bytes, chunk).then(
          (text) => typeof text,
          (error) => error.code,
        );
        expect(["string", "ERR_PROTOCOL"]).toContain(outcome);
      }),
      SEED,
    ));
});

it.each([
  [["a 0-1", "a 0-1"], Infinity, false],
  [["a 0-1", "a 0-1", "a 0-1"], Infinity, true],
  [["a 0", "a 1", "a 2,4"], Infinity, false],
  [["a 0", "b 0", "b 0"], Infinity, false],
  [["a 0-7", "a 0-7"], 1.5, true],
])(
  "ranks on machines and cores %j under a quota of %d are crowded: %s",
  (ranks, quota, crowded) => {
    const places = ranks.map((rank) => {
      const [machine, cores] = rank.split(" ");
      return { machine, network: machine, host: machine, cores };
    });
    expect(isCrowded(places, 0, quota)).toBe(crowded);
  },
);
