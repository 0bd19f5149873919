/** The benchmark's command line. Exits with 1 if a suite could not run; a missed target is only reported. */
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { cellFilter } from "./cells/cell.js";
import { drawChart } from "./report/chart.js";
import { describeMachine, joinResults, type Results, type Table } from "./report/results.js";
import { showSummary, showTable, showVerdict } from "./report/text.js";
import { ACROSS_HOSTS } from "./suites/across-hosts.js";
import { BESIDE_C } from "./suites/beside-c.js";
import { HEADLINE_SUITES, OTHER_CELL_SUITES } from "./suites/cells.js";
import { GROUPS } from "./suites/groups.js";
import { GROWTH } from "./suites/growth.js";
import { ROW_SUITES } from "./suites/rows.js";
import { SAVE } from "./suites/save.js";
import { SCALING } from "./suites/scaling.js";
import { SHUFFLE } from "./suites/shuffle.js";
import { SIMULATED } from "./suites/simulated.js";
import { SOLVERS } from "./suites/solvers.js";
import type { Settings, Suite } from "./suites/suite.js";
import { HEAT, START_UP } from "./suites/whole-jobs.js";
import { ONE_SIDED, SHARE } from "./suites/windows.js";

const SUITES: Suite[] = [
  ...HEADLINE_SUITES,
  ...OTHER_CELL_SUITES,
  ...BESIDE_C,
  ACROSS_HOSTS,
  SOLVERS,
  HEAT,
  START_UP,
  SCALING,
  SHUFFLE,
  SAVE,
  ...ROW_SUITES,
  ONE_SIDED,
  SHARE,
  GROUPS,
  SIMULATED,
  GROWTH,
];

interface Flags extends Partial<Settings> {
  json?: string;
  chart?: string;
  from?: string[];
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function parseOnly(text: string): Settings["only"] {
  try {
    return cellFilter(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

/** npm runs scripts from the root, and says where it was called. */
const parsePath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

const addPath = (path: string, paths: string[] = []): string[] => [...paths, parsePath(path)];

function suitesNamed(names: string[]): Suite[] {
  if (names.length === 0) return HEADLINE_SUITES;
  return names.flatMap((name) => {
    const found = SUITES.filter((suite) => name === "all" || suite.name === name);
    if (found.length > 0) return found;
    throw new Error(`"${name}" is none of all, ${SUITES.map((suite) => suite.name).join(", ")}`);
  });
}

function save(results: Results, { json, chart }: Flags): void {
  if (json) writeFileSync(json, `${JSON.stringify(results)}\n`);
  if (chart) writeFileSync(chart, drawChart(results));
}

function load(path: string): Results {
  try {
    const results: Results = JSON.parse(readFileSync(path, "utf8"));
    if (Array.isArray(results.tables)) return results;
    throw new Error("it holds no tables");
  } catch (error) {
    throw new Error(`${path} is not a file that --json saved: ${(error as Error).message}`);
  }
}

const unjudged = (table: Table): Table => ({
  ...table,
  verdicts: table.verdicts.map(({ target }) => ({ target })),
});

async function measure(suites: Suite[], results: Results, flags: Flags): Promise<void> {
  const { quick = false, only = () => true } = flags;
  const { rounds = quick ? 1 : 3, cellMs = quick ? 10 : 150 } = flags;
  for (const suite of suites) {
    if (process.stderr.isTTY) process.stderr.write(`running ${suite.name}...\r`);
    try {
      const tables = await suite.run({ rounds, cellMs, only, quick });
      if (tables.length === 0) console.log(`--only leaves no cell of ${suite.name}.\n`);
      for (const table of tables.map((table) => (quick ? unjudged(table) : table))) {
        results.tables.push(table);
        console.log(showTable(table));
      }
    } catch (error) {
      console.error(`${suite.name} did not run: ${(error as Error).message}\n`);
      process.exitCode = 1;
    }
    save(results, flags);
  }
}

function printMisses({ tables }: Results): void {
  const verdicts = tables.flatMap(({ title, verdicts }) =>
    verdicts.map((verdict) => ({ ...verdict, target: `${title}: ${verdict.target}` })),
  );
  const judged = verdicts.filter(({ met }) => met !== undefined);
  const missed = judged.filter(({ met }) => !met);
  if (tables.length < 2 || judged.length === 0) return;
  console.log(`### ${judged.length - missed.length} of ${judged.length} targets met\n`);
  for (const verdict of missed) console.log(showVerdict(verdict));
}

async function main(names: string[], flags: Flags): Promise<void> {
  const suites = suitesNamed(names);
  const results: Results = flags.from
    ? joinResults(flags.from.map(load))
    : {
        command: ["npm run bench --", ...process.argv.slice(2)].join(" "),
        date: new Date().toISOString(),
        machine: describeMachine(),
        tables: [],
      };
  // Saving first shows a wrong path before any time is spent.
  save(results, flags);
  console.log(`${results.machine}\n`);
  if (flags.from) for (const table of results.tables) console.log(showTable(table));
  else await measure(suites, results, flags);
  console.log(showSummary(results.tables));
  printMisses(results);
}

const program = new Command("npm run bench --")
  .description("Measures Rankwise beside its peers. Ratios are our time over theirs.")
  .argument("[suites...]", 'which suites, or "all" (default: the first five)')
  .option("--rounds <count>", "how often each side is started (default: 3)", parseCount)
  .option("--cell-ms <ms>", "the time for one cell in one round (default: 150)", parseCount)
  .option("--only <list>", "only these operations and sizes: broadcast,8B,64KiB", parseOnly)
  .option("--quick", "one short round on small inputs, to see that everything runs")
  .option("--json <file>", "save every sample, with the hardware and versions", parsePath)
  .option("--chart <file>", "draw the ratios as an SVG", parsePath)
  .option("--from <file>", "show and draw what --json saved; repeat it to join runs", addPath)
  .addHelpText(
    "after",
    `\nSuites:\n${SUITES.map(({ name, summary }) => `  ${name.padEnd(16)}${summary}`).join("\n")}`,
  )
  .action(main);

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
