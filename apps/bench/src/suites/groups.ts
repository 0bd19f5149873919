/** A group's calls beside a piscina pool of as many workers. */
import { Piscina } from "piscina";
import { LOADS } from "../pools/loads.js";
import { WORKERS } from "../pools/pools.js";
import { type Command, pathOf } from "../programs.js";
import { judge, ratioOf, type Table } from "../report/results.js";
import { compare } from "./compare.js";
import type { Settings, Suite } from "./suite.js";

function besidePiscina({ rounds, quick }: Settings): Table {
  const timed = (pool: string): Command => ({
    argv: [process.execPath, pathOf("dist/pools/time-loads.js"), pool, quick ? "0.01" : "1"],
  });
  const figures = LOADS.map(({ label }) => [label, "µs"] as const);
  const rows = compare(rounds, figures, [timed("rankwise"), timed("piscina")]);
  return {
    title: `A group of ${WORKERS} threads: time for each request or item`,
    sides: ["Rankwise", `piscina ${Piscina.version}`],
    isContest: true,
    hasNoMean: true,
    rows,
    verdicts: LOADS.map(({ label, bound }, i) =>
      judge(`${label}: ratio`, ratioOf(rows[i])?.median, "≤", bound),
    ),
  };
}

export const GROUPS: Suite = {
  name: "groups",
  summary: "A group's callOne, map and call with a reduction, beside piscina",
  run: (settings) => [besidePiscina(settings)],
};
