/** Suites that time whole jobs. */
import { type Command, pathOf, rankwise, run } from "../programs.js";
import { judge, ratioOf } from "../report/results.js";
import { alternate } from "../statistics.js";
import type { Suite } from "./suite.js";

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
