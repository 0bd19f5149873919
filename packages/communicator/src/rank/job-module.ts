/** Finds a job's functions, whichever way its module was written. */
import { invalidArgument } from "@rankwise/core/internal";

export type JobModule = Record<string, unknown> & { default?: Record<string, unknown> };
export type JobFunction = (...args: unknown[]) => unknown;

export function exportOf(module: JobModule, name: string, path: string): JobFunction {
  // CommonJS exports, and those of transpiled ES modules, lie under `default`.
  const holders = [module, module.default ?? {}];
  const found = holders.map((holder) => (Object.hasOwn(holder, name) ? holder[name] : undefined));
  const callable = found.find((value) => typeof value === "function");
  if (callable !== undefined) return callable as JobFunction;
  throw invalidArgument(
    name === "default"
      ? `${path} is no job: it must \`export default async function (comm, args)\``
      : `${path} exports no function named "${name}"`,
  );
}
