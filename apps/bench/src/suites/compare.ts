import { type Command, figuresOf } from "../programs.js";
import type { Row } from "../report/results.js";
import { alternate } from "../statistics.js";

/** Alternates two programs that print the same figures, and makes a row of each figure. */
export function compare(
  rounds: number,
  figures: readonly (readonly [label: string, unit: string])[],
  commands: readonly [measured: Command, reference: Command],
): Row[] {
  const programs = commands.map((command) => () => figuresOf(command));
  const [measured, reference] = alternate(rounds, programs);
  return figures.map(([label, unit], f) => {
    return { label, unit, measured: measured[f], reference: reference[f] };
  });
}
