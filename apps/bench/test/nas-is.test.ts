import { expect, test } from "vitest";
import { generateKeys } from "../src/nas/keys.js";
import { rankwise } from "../src/programs.js";
import { outcomeOf } from "./command.js";

test.each([1, 2, 4, 7])("class S verifies on %i ranks", (ranks) => {
  const { status, stdout, stderr } = outcomeOf(
    rankwise(["-n", `${ranks}`], "src/nas-is.ts", ["S"]),
  );
  expect(stderr).toBe("");
  expect(stdout).toContain("verified 50 partial checks and the final order");
  expect(status).toBe(0);
});

test("jumping ahead gives the keys that drawing one by one in big integers does", () => {
  let state = 314159265n;
  const expected = Array.from({ length: 5000 }, () => {
    let sum = 0n;
    for (let draw = 0; draw < 4; draw++) {
      state = (1220703125n * state) % 2n ** 46n;
      sum += state;
    }
    return Number((sum * 2n ** 17n) >> 46n);
  });
  expect([...generateKeys(1237, 5000, 2 ** 19)]).toEqual(expected.slice(1237));
});

test("the checks refuse wrong counts, a wrong order and changed keys", () => {
  const { stdout } = outcomeOf(rankwise(["-n", "3"], "test/wrong-sort.ts", []));
  expect(JSON.parse(stdout)).toEqual({
    right: true,
    acrossAnEmptyRank: false,
    withinARank: false,
    otherKeys: false,
    passed: 40,
  });
});
