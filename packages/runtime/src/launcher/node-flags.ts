/** Reads lists of Node's flags, and says which of the launcher's own are meant for its ranks. */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { invalidArgument, show } from "@rankwise/core/internal";

/** One flag, however it was spelled: `-r x` has the name `--require` and the value `x`. */
export interface Flag {
  readonly name: string;
  readonly value?: string;
}

const LONG_NAMES: Readonly<Record<string, string>> = {
  "-r": "--require",
  "-C": "--conditions",
  "-e": "--eval",
  "-p": "--print",
};
const RUNS_SOMETHING_ELSE = /^(--|--(eval|print|test|watch|run|input-type))$/;
const INHERITED =
  /^--(import|require|conditions|no-warnings|no-deprecation|preserve-symlinks|(cpu|heap)-prof(-\w+)?)$/;
/** Threads share these with their launcher, so processes are given them. */
const PROCESS_WIDE = /^--(max-\w+-space-size|stack-size|expose-gc)$/;

function parse(words: readonly string[]): Flag[] {
  const flags: Flag[] = [];
  for (const word of words) {
    const last = flags.at(-1);
    const [, name, value] = /^(-[\w-]+)(?:[= ](.*))?$/s.exec(word) ?? [];
    if (name !== undefined) {
      flags.push({ name: LONG_NAMES[name] ?? name.replaceAll("_", "-"), value });
    } else if (last !== undefined && last.value === undefined) {
      flags[flags.length - 1] = { name: last.name, value: word };
    } else flags.push({ name: word });
  }
  return flags;
}

export function formatFlag({ name, value }: Flag): string {
  return value === undefined ? name : `${name}=${value}`;
}

/** The flags of the option `execArgv`. */
export function givenFlags(execArgv: unknown): Flag[] {
  if (!Array.isArray(execArgv) || execArgv.some((word) => typeof word !== "string")) {
    throw invalidArgument(`execArgv must be a list of Node's flags, not ${show(execArgv)}`);
  }
  const flags = parse(execArgv);
  for (const { name } of flags) {
    if (!name.startsWith("-")) {
      throw invalidArgument(`${show(name)} is no flag of Node's, since it does not start with --`);
    }
    if (RUNS_SOMETHING_ELSE.test(name)) {
      throw invalidArgument(`ranks cannot take ${name}, with which Node would not run the job`);
    }
  }
  return flags;
}

function folderOrRoot(): string {
  try {
    return process.cwd();
  } catch {
    return "/";
  }
}

/** Where Node looked for the launcher's preloads, even if the program has since moved on. */
const FIRST_FOLDER = folderOrRoot();

function anchored(flag: Flag): Flag {
  const { name, value = "" } = flag;
  if (!/^\.\.?[\\/]/.test(value)) return flag;
  const path = resolve(FIRST_FOLDER, value);
  if (name === "--import")
    return { name, value: new URL(value, pathToFileURL(`${FIRST_FOLDER}/`)).href };
  return name === "--require" ? { name, value: path } : flag;
}

/** Those of the launcher's flags that reach ranks unasked. Node itself passes NODE_OPTIONS on. */
export function inheritedFlags(mode: "threads" | "processes"): Flag[] {
  return parse(process.execArgv)
    .filter(({ name }) => INHERITED.test(name) || (mode === "processes" && PROCESS_WIDE.test(name)))
    .map(anchored);
}

/** Whether the launcher was started with such a flag, on its command line or in NODE_OPTIONS. */
export function launcherHas(name: RegExp): boolean {
  const words = [...process.execArgv, ...(process.env.NODE_OPTIONS ?? "").split(/\s+/)];
  return parse(words).some((flag) => name.test(flag.name));
}
