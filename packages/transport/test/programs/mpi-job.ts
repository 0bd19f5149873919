/** Runs under an MPI launcher. Each rank prints a line for each check that it has passed. */
import { deepStrictEqual, ok, rejects } from "node:assert";
import { writeSync } from "node:fs";
import { threadEngine } from "@rankwise/progress/internal";
import { findLibmpi, initMpi } from "@rankwise/transport/mpi";
import { blockingCases, conformanceCases } from "@rankwise/transport/testing";
import { Player } from "../../src/testing/conformance-player.js";
import { passRoundBlocked } from "./mpi-blocked.js";

const session = initMpi();
const { rank, size } = session;
const passed = (name: string) => writeSync(1, `rank ${rank} passed: ${name}\n`);
deepStrictEqual(process.env.UCX_MEM_MMAP_HOOK_MODE, "none");
passed(`loads ${findLibmpi().abi}`);

const bytesOf = (owner: number, round: number) => new Uint8Array(owner * round * 999).fill(owner);
const rounds = [0, 1, 100];
deepStrictEqual(
  await Promise.all(rounds.map((round) => session.allGather(bytesOf(rank, round)))),
  rounds.map((round) => Array.from({ length: size }, (_, owner) => bytesOf(owner, round))),
);
passed("gathers uneven bytes");

for (const { name, run } of [...conformanceCases, ...blockingCases]) {
  // Short windows, so that the suite's longest arrays take several.
  await run(await session.openTransport({ windowBytes: 2 ** 20 }));
  passed(name);
}

for (const sleeps of [true, false]) passRoundBlocked(await session.openTransport(), sleeps);
passed("moves everything while the event loop stands still");

for (const [options, message] of [
  [{ windowbytes: 1 }, /it is called "windowBytes"/],
  [{ doorbell: new Int32Array(1) }, /doorbell must be an Int32Array in a SharedArrayBuffer/],
  [{ wakePeer: 1 }, /wakePeer must be a function/],
  [[], /must be an object/],
] as const) {
  await rejects(session.openTransport(options as never), { code: "ERR_INVALID_ARGUMENT", message });
}
passed("refuses mistaken options");

const woken: number[] = [];
const player = new Player(await session.openTransport({ wakePeer: (to) => woken.push(to) }));
await player.barrier();
deepStrictEqual([...new Set(woken)], player.peers);
ok(player.everyone.every((other) => player.transport.hostOf(other) === 0));
passed("offers to wake peers, on one host");

// Nobody expects this array, and the transport is left open: finalize must cope with both.
player.transport.link((rank + 1) % size).bulk?.send(1, new Uint8Array(2 ** 21), () => {});
threadEngine().supervised = true;
threadEngine().hold();
process.once("beforeExit", async () => {
  passed("lets the event loop run dry while it waits");
  session.finalize();
  await rejects(session.allGather(new Uint8Array(1)), { code: "ERR_CLOSED" });
  passed("finalizes");
});
