import { parseArgs } from "node:util";

export interface Settings {
  side: number;
  steps: number;
  /** Steps between two pictures. */
  every: number;
  port: number;
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least} to ${most}, not "${text}"`);
}

export function parseSettings(args: string[], solverCount: number): Settings {
  const text = (value: string) => ({ type: "string", default: value }) as const;
  const options = { side: text("256"), steps: text("1000000"), every: text("20"), port: text("0") };
  const { values } = parseArgs({ args, options });
  return {
    // Each solver needs a row.
    side: wholeNumber("side", values.side, solverCount, 4096),
    steps: wholeNumber("steps", values.steps, 0, 1e9),
    every: wholeNumber("every", values.every, 1, 1e9),
    port: wholeNumber("port", values.port, 0, 65535),
  };
}
