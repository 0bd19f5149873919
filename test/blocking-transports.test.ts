import { expect, it } from "vitest";
import {
  endOf,
  freeAddress,
  lacks,
  pathOf,
  RUN,
  scratchFolder,
  start,
  variables,
} from "./cluster/support.js";
import { jobPath, startNode } from "./support/command.js";

const JOB = jobPath("blocking-sockets.ts");
const PRINTED = `first contact
short and long calls
one rank blocks where another awaits
part of the job
a promised send that met a full socket ends while its rank blocks
an array that is detached on its way fails both calls
a loop of tryProbe
a killed peer gives ERR_PEER_LOST
`;

it.each([
  { name: "TCP", flags: [], ffi: "1" },
  { name: "TLS", flags: ["--tls"], ffi: "1" },
  { name: "TCP without FFI", flags: [], ffi: "0" },
  { name: "TLS without FFI", flags: ["--tls"], ffi: "0" },
])("blocking calls work on $name", async ({ flags, ffi }) => {
  const command = [...RUN, "-n", "3", "--transport", "tcp", ...flags, JOB, scratchFolder()];
  const { status, stdout, stderr } = await start(command, { RANKWISE_FFI: ffi }).ended;
  expect(stdout, stderr).toBe(PRINTED);
  expect(stderr).toMatch(/^rankwise: ERR_PEER_LOST: Rank 2 is lost: .*SIGKILL/);
  expect(status).toBe(1);
});

/** A rank with process ids of its own counts as on another host, and is still on loopback. */
const ELSEWHERE = ["unshare", "--pid", "--kill-child", "--mount-proc"];

it.skipIf(lacks(`${ELSEWHERE.join(" ")} true`))(
  "blocking calls work on shared memory and TCP together",
  async () => {
    const [coordinator, folder] = [await freeAddress(), scratchFolder()];
    const [{ status, stdout, stderr }] = await endOf(
      [[], ELSEWHERE, []].map((prefix, rank) =>
        start([...prefix, ...RUN, JOB, folder, "mixed"], variables(rank, 3, coordinator)),
      ),
    );
    expect(stdout, stderr).toBe(PRINTED);
    expect(stderr).toMatch(/Rank 2 is lost/);
    expect(status).toBe(1);
  },
);

it("the built package connects from ESM to CommonJS while the event loop stands still", async () => {
  const program = `
    import { createRequire } from "node:module";
    const builds = [
      await import("@rankwise/transport/tcp"),
      createRequire(import.meta.url)("@rankwise/transport/tcp"),
    ];
    const listeners = await Promise.all(builds.map(({ listenTcp }) => listenTcp()));
    const addresses = listeners.map(({ address }) => address);
    const ends = builds.map(({ joinTcp }, rank) =>
      joinTcp(listeners[rank], { rank, addresses, token: "secret", tls: true }));
    let hasCome = false;
    const receiver = {
      onFrame: (from, region, at) => (console.log(from, region.bytes[at]), (hasCome = true)),
      onPeerLost(rank, error) { throw error; },
    };
    const link = ends[0].link(1);
    while (link.reserve(1) < 0) ends[0].poll(receiver);
    link.region.bytes[link.reserve(1)] = 42;
    link.commit();
    while (!hasCome) ends[1].poll(receiver);
    await Promise.all(ends.map((end) => end.close()));
  `;
  const args = ["--input-type=module", "--eval", program];
  const outcome = await startNode(args, {}, pathOf("../../packages/transport")).ended;
  expect(outcome).toEqual({ status: 0, stdout: "0 42\n", stderr: "" });
});
