/** Finds the programs in a page of the manual, and the commands that run them. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const PAGES_WITH_SAMPLES = [
  "README.md",
  "docs/tutorial.md",
  "docs/debugging.md",
  "docs/long-jobs.md",
  "docs/services.md",
  "docs/agreement.md",
];
export const FENCED_BLOCK = /^```(\w*)\n(.*?)^```$/gms;

function blocksOf(page: string, languages: string[]): string[] {
  return [...readFileSync(ROOT + page, "utf8").matchAll(FENCED_BLOCK)]
    .filter(([, language]) => languages.includes(language))
    .map(([, , text]) => text);
}

/** Each program's source, by the file name in its first line. */
export function programsOf(page: string): Map<string, string> {
  const named = blocksOf(page, ["ts", "js"]).map((source): [string, string] => {
    const name = source.match(/^\/\/ ([\w-]+\.m?[jt]s)\n/)?.[1];
    if (name === undefined) throw new Error(`${page}: open this with // FILE-NAME:\n${source}`);
    return [name, source];
  });
  return new Map(named);
}

export interface Command {
  line: string;
  /** What the page shows under it. An `sh` block shows nothing. */
  output?: string;
}

/** Those of `console` blocks, and the lines of `sh` blocks that name one of the page's programs. */
export function commandsOf(page: string): Command[] {
  const programs = programsOf(page);
  const shown = blocksOf(page, ["console"])
    .flatMap((text) => text.split(/^\$ /m).slice(1))
    .map((text) => {
      const [line, ...rest] = text.split("\n");
      return { line, output: rest.join("\n") };
    });
  const bare = blocksOf(page, ["sh"])
    .flatMap((text) => text.split("\n"))
    .map((line) => ({ line: line.replace(/\s+#.*/, "") }))
    .filter(({ line }) => line.split(" ").some((word) => programs.has(word)));
  return [...shown, ...bare];
}
