import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { RANKWISE } from "../support/command.js";
import { installed, Project } from "./project.js";

const JOB = `import { half } from "./half";
interface Comm {
  rank: number;
}
export default function job(comm: Comm): void {
  if (comm.rank === 1) {
    half(4);
  }
  if (comm.rank === 9) {
    console.log("never");
  }
}
`;

const HALF = `export function half(value: number): number {
  return value / 2;
}
export function unused(): void {
  console.log("never");
}
`;

it.concurrent.each([
  ["threads", "module"],
  ["threads", "commonjs"],
  ["processes", "module"],
])("c8 counts the lines that any rank ran, on %s, as %s", async (mode, type) => {
  const manifest = JSON.stringify({ type });
  const project = new Project({ "package.json": manifest, "job.ts": JOB, "half.ts": HALF });
  const command = [process.execPath, RANKWISE, "run", "-n", "2", "--mode", mode, "job.ts"];
  const outcome = await project.node([installed("c8/bin/c8.js"), "--reporter=json", ...command]);
  expect(outcome).toEqual({ status: 0, stdout: "", stderr: "" });
  const report = JSON.parse(
    readFileSync(join(project.folder, "coverage/coverage-final.json"), "utf8"),
  );
  const missedLines = (name: string): number[] =>
    Object.entries(report[join(project.folder, name)].s).flatMap(([index, count]) =>
      count === 0 ? [Number(index) + 1] : [],
    );
  expect(missedLines("job.ts")).toEqual([10, 11]);
  expect(missedLines("half.ts")).toEqual([5, 6]);
});
