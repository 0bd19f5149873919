import { expect, test } from "vitest";
import type { Cell } from "../src/cells/cell.js";
import { rankwise } from "../src/programs.js";
import { conduct } from "../src/turns/conductor.js";
import type { Order, Player } from "../src/turns/orders.js";
import { takeTurns } from "../src/turns/schedule.js";

const cells: Cell[] = [
  { operation: "ping-pong", bytes: 8 },
  { operation: "broadcast", bytes: 1024 },
];

test("sides get the same orders and swap places, and the warm-up is left out", async () => {
  const turns: [string, Order][] = [];
  /** An iteration takes `microseconds`, and ten times that in the first pass. */
  const player =
    (name: string, microseconds: number): Player =>
    async (order) => {
      const slowness = turns.push([name, order]) <= 4 ? 10 : 1;
      return [(order.iterations * microseconds * slowness) / 1000];
    };
  const plan = { ranks: 2, cellMs: 1, passes: 6 };
  const timings = await takeTurns([player("a", 2), player("b", 8)], cells, plan);

  const steady = (time: number) => ({
    cold: expect.closeTo(10 * time),
    warm: new Array(4).fill(expect.closeTo(time)),
  });
  expect(timings).toEqual([
    [steady(1), steady(2)],
    [steady(4), steady(8)],
  ]);
  expect(turns.map(([name]) => name).join("")).toBe(`${"ababbaba".repeat(3)}abab`);
  for (let i = 0; i < turns.length; i += 2) expect(turns[i][1]).toEqual(turns[i + 1][1]);
  // At 5 µs an iteration in the mean, this many fill a turn.
  expect(turns.at(-5)?.[1].iterations).toBe(1000);
  expect(turns.slice(-4).map(([, { stride }]) => stride)).toEqual([1, 1, 1, 1]);
});

const order = { work: "barrier", size: 8, iterations: 1, stride: 1 };
const faulty = rankwise(["-n", "2"], "test/faulty-side.ts", []);

test.each([
  ["fails in its turn", 2, faulty, /failed \(status 1\).*out of luck/s],
  ["has the wrong number of ranks", 4, faulty, /started a job of 2, not 4 ranks/],
  ["ends without connecting", 2, { argv: [process.execPath, "-e", ""] }, /failed \(status 0\)/],
  ["does not exist", 2, { argv: ["no-such-program"] }, /ENOENT/],
])("a side that %s is reported", async (_, ranks, command, message) => {
  const side = { name: "faulty", ranks, commands: [command] };
  await expect(conduct([side], ([play]) => play(order))).rejects.toThrow(message);
});
