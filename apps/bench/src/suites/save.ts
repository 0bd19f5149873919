/** `field.save` beside a plain write of the same bytes. */
import { figuresOf, rankwise, scratchFolder } from "../programs.js";
import { judge, type Row, type Table, worstRatioOf } from "../report/results.js";
import type { Settings, Suite } from "./suite.js";

/** Tiles side by side are the hard case: each row of one is a stretch of its own in the file. */
const LAYOUTS = [
  { label: "1 rank", dims: [1, 1] },
  { label: "2 ranks, one above the other", dims: [2, 1] },
  { label: "2 ranks, side by side", dims: [1, 2] },
  { label: "4 ranks, 2 by 2", dims: [2, 2] },
];

function besidePlainWrite({ rounds, quick }: Settings): Table {
  const side = quick ? 256 : 4096;
  const folder = scratchFolder();
  const rows = LAYOUTS.map(({ label, dims }): Row => {
    const flags = ["-n", `${dims[0] * dims[1]}`];
    const job = rankwise(flags, "src/jobs/save-field.ts", [folder, side, ...dims]);
    const figures = Array.from({ length: rounds }, () => figuresOf(job));
    const [measured, reference] = [0, 1].map((way) => figures.map((times) => times[way]));
    return { label, unit: "ms", measured, reference };
  });
  return {
    title: `Saving a field of ${side} × ${side} doubles, on threads`,
    sides: ["field.save", "writeFileSync"],
    isContest: true,
    rows,
    verdicts: [
      judge("worst ratio, tiles of whole rows", worstRatioOf(rows.slice(0, 2)), "≤", 1.5),
      judge("worst ratio, tiles side by side", worstRatioOf(rows.slice(2)), "≤", 1.5),
    ],
    notes: ["Both write a new file in the temporary folder, and neither waits for the disk."],
  };
}

export const SAVE: Suite = {
  name: "save",
  summary: "field.save beside a plain write of the same bytes",
  run: (settings) => [besidePlainWrite(settings)],
};
