/** Runs the manual's programs in a folder outside the checkout, and compares what they print. */
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { RANKWISE, startNode } from "./support/command.js";
import { commandsOf, PAGES_WITH_SAMPLES, programsOf, ROOT } from "./support/samples.js";

const ECHO_STATUS = '; echo "status $?"';
/** How a command starts, and the arguments for Node that do the same. */
const STARTS: [string, string[]][] = [
  ["npx rankwise ", [join(ROOT, "dist/rankwise.js")]],
  ["node packages/cli/bin/rankwise.js ", [RANKWISE]],
  ["npx tsx ", ["--import", "tsx"]],
  ["node ", []],
];

/** What a terminal would show. */
async function run(line: string, folder: string): Promise<string> {
  const start = STARTS.find(([text]) => line.startsWith(text));
  if (start === undefined) throw new Error(`no way to run: ${line}`);
  const words = line.slice(start[0].length).replace(ECHO_STATUS, "").split(" ");
  const { ended } = startNode([...start[1], ...words], { TSX_DISABLE_CACHE: "1" }, folder);
  const { status, stdout, stderr } = await ended;
  if (line.endsWith(ECHO_STATUS)) return `${stdout}${stderr}status ${status}\n`;
  // The addresses for a debugger differ on each run.
  const others = line.includes("--inspect")
    ? stderr.replace(/.*(debugg|inspector).*\n/gi, "")
    : stderr;
  expect({ status, stderr: others }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

describe.each(PAGES_WITH_SAMPLES)("%s", (page) => {
  const programs = programsOf(page);
  const commands = commandsOf(page);
  let folder: string;

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "manual-"));
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(ROOT, join(folder, "node_modules/rankwise"));
    symlinkSync(join(ROOT, "node_modules/tsx"), join(folder, "node_modules/tsx"));
    for (const [name, source] of programs) writeFileSync(join(folder, name), source);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("has a command for each program, or a program that starts it", () => {
    const isRun = (name: string) => commands.some(({ line }) => line.includes(` ${name}`));
    const isStarted = (name: string) =>
      [...programs].some(([by, text]) => isRun(by) && text.includes(`URL("${parse(name).name}.`));
    expect(programs.size).toBeGreaterThan(0);
    expect([...programs.keys()].filter((name) => !isRun(name) && !isStarted(name))).toEqual([]);
  });

  test.each(commands)("$line", async ({ line, output }) => {
    const shown = await run(line, folder);
    if (line.endsWith(" pi.ts")) expect(Number(shown)).toBeCloseTo(Math.PI, 10);
    else if (line.startsWith("node --test ")) expect(shown).toMatch(/ pass [1-9]/);
    else expect(shown).toBe(output);
  });
});
