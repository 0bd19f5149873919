import { spawnSync } from "node:child_process";
import { type Command, pathOf } from "../src/programs.js";

export function outcomeOf({ argv, env }: Command) {
  const options = { env: { ...process.env, ...env }, encoding: "utf8", timeout: 100_000 } as const;
  return spawnSync(argv[0], argv.slice(1), options);
}

/** The built benchmark, as on a machine with no MPI. */
export const bench = (...args: string[]) =>
  outcomeOf({
    argv: [process.execPath, pathOf("dist/main.js"), ...args],
    env: { MPIRUN: "no-such-mpirun" },
  });
