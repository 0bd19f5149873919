/** The command line. */
import { accessSync, constants, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap, parseArgs } from "node:util";

export const MAX_SIDE = 16384;

export const USAGE = `Usage: heat [PICTURE.png] [options]

Lets heat spread in an insulated plate. Black starts at 20 °C, and white at 100 °C.

  --size N       with no picture, draw one of N by N cells (default 768)
  --steps N      stop after N steps (default 800)
  --tolerance T  stop sooner, once no cell changes by more than T °C in a step (default 0.001)
  --probes N     how many probes drift towards the hot spots (default 12)
  --out FILE     the PNG to write (default heat.png)
  --every N      also write a numbered PNG beside it every N steps
  --save FILE    also write the last temperatures, in °C, as a NumPy .npy file

  --checkpoint DIR       go on from the checkpoint in DIR, if there is one, and keep new ones there
  --checkpoint-every N   steps between checkpoints, rounded up to tens (default 100)`;

/** A fault that the user can mend, which is shown as one line. */
export class UserError extends Error {}

/** "no such file or directory", without the code and the call that Node puts around it. */
export function reasonOf(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

function split(args: string[]) {
  const text = { type: "string" } as const;
  const flags = { size: text, steps: text, tolerance: text, probes: text, out: text, every: text };
  const files = { save: text, checkpoint: text, "checkpoint-every": text };
  const options = { ...flags, ...files, help: { type: "boolean", short: "h" } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${reasonOf(error).split(/\.\s/)[0]}; --help lists the options`);
  }
}

function wholeNumber(flag: string, text: string, min: number, max = 2 ** 31 - 1): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UserError(`--${flag} must be a whole number from ${min} to ${max}, not "${text}"`);
}

/** Finds out before the work, and not after it, that the result cannot be written. */
function checkOutput(flag: string, out: string, input: string | undefined): void {
  try {
    const old = statSync(out, { throwIfNoEntry: false });
    const source = old && input && statSync(input, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Error("it is a folder");
    if (source && source.dev === old.dev && source.ino === old.ino) {
      throw new Error("it is the input");
    }
    accessSync(old ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw new UserError(
      `cannot write ${out}: ${reasonOf(error)}; name another file with --${flag}`,
    );
  }
}

/** Undefined when the user asks for help. */
export function parseSettings(args: string[]) {
  const { values, positionals } = split(args);
  if (values.help) return undefined;
  const { size = "768", steps = "800", tolerance = "0.001", probes = "12", every } = values;
  const input = positionals.at(0);
  if (positionals.length > 1) throw new UserError(`give one picture, not ${positionals.length}`);
  if (input !== undefined && values.size !== undefined) {
    throw new UserError("give a picture or --size, not both");
  }
  if (tolerance.trim() === "" || !(Number.isFinite(Number(tolerance)) && Number(tolerance) >= 0)) {
    throw new UserError(`--tolerance must be a number, 0 or more, not "${tolerance}"`);
  }
  const out = resolve(values.out ?? "heat.png");
  checkOutput("out", out, input);
  const save = values.save === undefined ? undefined : resolve(values.save);
  if (save === out) throw new UserError("--save and --out name the same file");
  if (save !== undefined) checkOutput("save", save, input);
  const { checkpoint, "checkpoint-every": checkpointEvery } = values;
  if (checkpoint === "") throw new UserError("--checkpoint needs the name of a folder");
  if (checkpoint === undefined && checkpointEvery !== undefined) {
    throw new UserError("--checkpoint-every needs --checkpoint DIR");
  }
  return {
    input,
    out,
    save,
    checkpoint: checkpoint && resolve(checkpoint),
    checkpointEvery: wholeNumber("checkpoint-every", checkpointEvery ?? "100", 1),
    size: wholeNumber("size", size, 1, MAX_SIDE),
    steps: wholeNumber("steps", steps, 0),
    tolerance: Number(tolerance),
    probes: wholeNumber("probes", probes, 0, 10_000),
    every: every === undefined ? 0 : wholeNumber("every", every, 1),
  };
}
