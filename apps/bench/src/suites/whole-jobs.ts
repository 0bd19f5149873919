/** Suites that time whole jobs. */
import { join } from "node:path";
import { type Command, pathOf, rankwise, run, scratchFolder } from "../programs.js";
import { judge, ratioOf, speedUpOf } from "../report/results.js";
import { alternate } from "../statistics.js";
import type { Suite } from "./suite.js";

export const HEAT: Suite = {
  name: "heat",
  summary: "apps/heat at 4096 × 4096, on 2 threads and on 1",
  run({ rounds, quick }) {
    const [size, steps] = quick ? [512, 20] : [4096, 100];
    const out = join(scratchFolder(), "heat.png");
    const args = ["--size", size, "--steps", steps, "--tolerance", 0, "--out", out];
    const timer = (ranks: string) => () => {
      const { stderr } = run(rankwise(["-n", ranks], "../heat/src/heat.ts", args));
      const seconds = stderr.match(/Stepping took ([\d.]+) s/);
      if (!seconds) throw new Error(`heat printed no stepping time:\n${stderr}`);
      return [1000 * Number(seconds[1])];
    };
    const [[measured], [reference]] = alternate(rounds, [timer("2"), timer("1")]);
    const row = { label: `${steps} steps`, unit: "ms", measured, reference };
    return [
      {
        title: `apps/heat at ${size} × ${size}, stepping time`,
        sides: ["2 threads", "1 thread"],
        isContest: false,
        rows: [row],
        verdicts: [judge("times as fast", speedUpOf(row), "≥", 1.7)],
      },
    ];
  },
};

/** A start is short and uneven, so each round has several. */
const STARTS_PER_ROUND = 4;

export const START_UP: Suite = {
  name: "start-up",
  summary: "An empty 4-thread job beside 4 bare Workers",
  run({ rounds }) {
    const timer = (command: Command) => () => [run(command).ms];
    const [[javaScript], [reference], [typeScript]] = alternate(STARTS_PER_ROUND * rounds, [
      timer(rankwise(["-n", "4"], "src/jobs/empty.mjs", [])),
      timer({ argv: [process.execPath, pathOf("peers/bare-workers.mjs")] }),
      timer(rankwise(["-n", "4"], "src/jobs/empty.ts", [])),
    ]);
    const rows = [
      { label: ".mjs job", unit: "ms", measured: javaScript, reference },
      { label: ".ts job", unit: "ms", measured: typeScript, reference },
    ];
    return [
      {
        title: "An empty 4-thread job, from process start to exit",
        sides: ["Rankwise", "4 bare Workers"],
        isContest: true,
        rows,
        verdicts: [judge("ratio of the .mjs job", ratioOf(rows[0])?.median, "≤", 2)],
      },
    ];
  },
};
