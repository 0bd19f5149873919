import { expect, it } from "vitest";
import { scratchFolder } from "./cluster/support.js";
import { jobPath, MODES, rankwise } from "./support/command.js";

it.each(MODES.slice(0, 3))(
  "an array that is detached in mid-call gives no rank a wrong value, on $name",
  async ({ flags }) => {
    const args = ["run", "-n", "3", ...flags, jobPath("detach.ts"), scratchFolder()];
    expect(await rankwise(args)).toEqual({ status: 0, stdout: "done\n", stderr: "" });
  },
);
