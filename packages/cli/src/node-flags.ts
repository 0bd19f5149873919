/** The flags of `rankwise run` that stand for `execArgv` and `resourceLimits`. */
import type { CommandOptions } from "@rankwise/runtime/internal";

/** A flag that was given with no value has an empty one. */
export interface NodeFlags {
  heap?: number;
  nodeOption?: string[];
  inspect?: string;
  inspectBrk?: string;
  cpuProf?: string;
}

/** As in Node, these take a value only after `=`. Commander would take the job for one. */
const OPTIONAL_VALUE = /^--(inspect|inspect-brk|cpu-prof)$/;

export function markBareFlags(argv: readonly string[]): string[] {
  return argv.map((word) => (OPTIONAL_VALUE.test(word) ? `${word}=` : word));
}

export function nodeOptionsOf(flags: CommandOptions & NodeFlags): CommandOptions {
  const { heap, nodeOption = [], inspect, inspectBrk, cpuProf, ...others } = flags;
  const tools = { "--inspect": inspect, "--inspect-brk": inspectBrk, "--cpu-prof": cpuProf };
  const given = Object.entries(tools).filter(([, value]) => value !== undefined);
  return {
    ...others,
    execArgv: [...nodeOption, ...given.map(([name, value]) => `${name}=${value}`)],
    resourceLimits: { maxOldGenerationSizeMb: heap },
  };
}
