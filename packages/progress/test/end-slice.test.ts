import { setImmediate } from "node:timers/promises";
import { threadEngine } from "@rankwise/progress/internal";
import { expect, it } from "vitest";

it("turns the event loop after each linger of a source that ends the slice", async () => {
  const engine = threadEngine();
  let lingers = 0;
  const source = {
    poll: () => false,
    linger() {
      lingers++;
      engine.endSlice();
    },
    park: () => false,
    unpark() {},
  };
  engine.add(source);
  engine.hold();
  const turns = 50;
  for (let turn = 0; turn < turns; turn++) await setImmediate();
  engine.release();
  engine.remove(source);
  expect(lingers).toBeGreaterThan(0);
  expect(lingers).toBeLessThanOrEqual(turns + 1);
});
