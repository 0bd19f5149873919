/** Lines, sort, map and the shuffle's options in real jobs. RANKWISE_TEST_ROW_SEEDS runs more. */
import type { Communicator } from "@rankwise/runtime";
import { expect, expectTypeOf, it } from "vitest";
import { successOf } from "./cluster/support.js";
import { lacksHosts, startOnTwoHosts } from "./cluster/two-hosts.js";
import { jobPath, MODES, rankwise } from "./support/command.js";

const SIZES = ["1", "2", "3", "4", "7"];
const JOB = jobPath("rows.ts");
const printed = (sizes: string[]) => `${sizes.join("\n")}\n`;

it.each(MODES.slice(0, 3))("calls agree with serial computations on $name", async ({ flags }) => {
  const outcome = await rankwise(["run", "-n", "7", ...flags, JOB, ...SIZES]);
  expect(outcome).toEqual({ status: 0, stdout: printed(SIZES), stderr: "" });
});

it.skipIf(lacksHosts())("calls agree with serial computations on two hosts", async () => {
  const ranks = await startOnTwoHosts([0, 1, 0, 1, 0, 1, 1], [JOB, ...SIZES]);
  expect((await successOf(ranks)).stdout).toBe(printed(SIZES));
});

it("infers result types", () => {
  const calls = async (comm: Communicator, ints: Int32Array, people: { name: string }[]) => ({
    ints: await comm.sort(ints, { key: (int) => -int }),
    people: await comm.sort(people, { key: (person) => [person.name, null] }),
    lengths: await comm.map(people, async (person) => person.name.length),
    lines: comm.lines(["a", "b"]),
    sent: comm.shuffle(people, { to: (person) => person.name.length }),
  });
  expectTypeOf(calls).returns.resolves.toEqualTypeOf<{
    ints: Int32Array<ArrayBuffer>;
    people: { name: string }[];
    lengths: number[] | undefined;
    lines: AsyncIterableIterator<string[]>;
    sent: AsyncIterableIterator<{ name: string }[]>;
  }>();
});
