/** The inside of a program that `program.ts` runs. */
import { readFileSync } from "node:fs";

/** Runs the scenario that the command line names, and prints what it returns. */
export async function runScenario(scenarios: Record<string, (...args: string[]) => unknown>) {
  const [name, ...args] = process.argv.slice(2);
  const result = await scenarios[name](...args);
  if (result !== undefined) console.log(JSON.stringify(result));
}

export const MiB = 2 ** 20;

export const holdsOnly = (bytes: Uint8Array, value: number): boolean =>
  Buffer.alloc(bytes.length, value).equals(bytes);

export const residentMiB = (): number => process.memoryUsage.rss() / MiB;

export const countMappings = (label: string): number =>
  readFileSync("/proc/self/maps", "utf8").split(`memfd:rankwise:${label} `).length - 1;

export function thrownBy(action: () => unknown): { code?: string; message: string } | undefined {
  try {
    action();
    return undefined;
  } catch (error: any) {
    return { code: error.code, message: error.message };
  }
}
