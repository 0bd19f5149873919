/** The calls on rows: `sort` and `lines` beside what Node has, and how busy `map` keeps its ranks. */
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { figuresOf, rankwise, scratchFolder } from "../programs.js";
import { judge, ratioOf, speedUpOf, type Table } from "../report/results.js";
import { showNumber } from "../report/text.js";
import { compare } from "./compare.js";
import type { Settings, Suite } from "./suite.js";

function sorting({ rounds, quick }: Settings): Table[] {
  const count = quick ? 200_000 : 20_000_000;
  const job = (ranks: string, way: string) =>
    rankwise(["-n", ranks], "src/jobs/sort-doubles.ts", [count, way]);
  const label = `${showNumber(count)} doubles`;
  const rows = compare(rounds, [[label, "ms"]], [job("2", "ranks"), job("1", "serial")]);
  return [
    {
      title: "Sorting on 2 threads",
      sides: ["Rankwise", "one Float64Array.sort"],
      isContest: true,
      rows,
      verdicts: [judge("ratio", ratioOf(rows[0])?.median, "≤", 0.65)],
    },
  ];
}

/** Lines of 10 to 109 bytes. */
function writeLog(path: string, megabytes: number): string {
  const lineAt = (i: number): string => `${`GET /${i} `.padEnd(9 + ((i * 37) % 100), "x")}\n`;
  const text = Array.from({ length: 20_000 }, (_, i) => lineAt(i)).join("");
  const megabyte = `${text.slice(0, 999_999)}\n`;
  for (let i = 0; i < megabytes; i++) appendFileSync(path, megabyte);
  return path;
}

function reading({ rounds, quick }: Settings): Table[] {
  const megabytes = quick ? 10 : 500;
  const folder = scratchFolder();
  const [long, short] = [megabytes, megabytes / 10].map((size) =>
    writeLog(join(folder, `${size}.log`), size),
  );
  const job = (path: string, way: string) =>
    rankwise(["-n", "1"], "src/jobs/read-lines.ts", [path, way]);
  const figures = [
    [`${megabytes} MB`, "ms"],
    ["peak resident, whole process", "MiB"],
  ] as const;
  const [time] = compare(rounds, figures, [job(long, "lines"), job(long, "readline")]);
  // One round, since memory does not drift as speed does.
  const [, memory] = compare(1, figures, [job(long, "lines"), job(short, "lines")]);
  rmSync(folder, { recursive: true });
  return [
    {
      title: "Reading lines on 1 thread",
      sides: ["Rankwise", "node:readline"],
      isContest: true,
      rows: [time],
      verdicts: [judge("ratio", ratioOf(time)?.median, "≤", 1)],
    },
    {
      title: "Reading ten times the lines",
      sides: [`${megabytes} MB`, `${megabytes / 10} MB`],
      isContest: false,
      rows: [memory],
      verdicts: [judge("ratio", ratioOf(memory)?.median, "≤", 1.25)],
    },
  ];
}

function mapping({ rounds, quick }: Settings): Table[] {
  const count = quick ? 100 : 4000;
  const places = { threads: [], processes: ["--mode", "processes"], TCP: ["--transport", "tcp"] };
  const rows = Object.entries(places).map(([label, flags]) => {
    const job = rankwise(["-n", "2", ...flags], "src/jobs/map-tasks.ts", [count]);
    const runs = Array.from({ length: rounds }, () => figuresOf(job));
    const [measured, reference] = [0, 1].map((figure) => runs.map((run) => run[figure]));
    return { label, unit: "ms", measured, reference };
  });
  return [
    {
      title: `Mapping ${showNumber(count)} tasks of 1 ms on 2 ranks`,
      sides: ["Rankwise", "the tasks alone"],
      isContest: false,
      rows,
      verdicts: rows.map((row) =>
        judge(`share of time busy, ${row.label}`, speedUpOf(row), "≥", 0.9),
      ),
    },
  ];
}

export const ROW_SUITES: Suite[] = [
  { name: "sort", summary: "20 million doubles beside Float64Array.sort", run: sorting },
  { name: "lines", summary: "A 500 MB file beside node:readline, and its memory", run: reading },
  { name: "map", summary: "How busy tasks of 1 ms keep 2 ranks", run: mapping },
];
