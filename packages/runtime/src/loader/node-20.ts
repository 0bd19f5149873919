/**
 * Import hooks for Node 20, whose only public ones run on a thread of their own. Measured on 4 ranks,
 * those threads make an empty job start 30% slower, and one that imports Arrow 70%. So the ranks that
 * we start wrap Node's loader directly. Node 20 has had its last release, so that will not change.
 */
import { createRequire } from "node:module";
import type { Context, ImportHooks, Loaded, Resolved } from "./import-hooks.js";

type Resolve = (specifier: string, parentURL?: string, attributes?: object) => unknown;

interface NodeLoader {
  resolve: Resolve;
  resolveSync?: Resolve;
  load(url: string, context: Context): Promise<Loaded>;
}

const FLAG = "--expose-internals";
const IS_NODE_20 = process.versions.node.startsWith("20.");

/** Node's flags for a rank. */
export const LOADER_FLAGS: readonly string[] = IS_NODE_20 ? [FLAG] : [];

/** Whether this rank has the flag. What the job starts should not inherit it. */
export function takeLoaderFlag(): boolean {
  const index = IS_NODE_20 ? process.execArgv.lastIndexOf(FLAG) : -1;
  if (index >= 0) process.execArgv.splice(index, 1);
  return index >= 0;
}

export function wrapNodeLoader(hooks: ImportHooks): void {
  const requireHere = createRequire(import.meta.url);
  const loader: NodeLoader =
    requireHere("internal/modules/esm/loader").getOrInitializeCascadedLoader?.() ??
    requireHere("internal/process/esm_loader").esmLoader;
  for (const method of ["resolve", "resolveSync"] as const) {
    const inner = loader[method]?.bind(loader);
    if (inner === undefined) continue;
    loader[method] = (specifier, parentURL, attributes) =>
      hooks.resolve(
        `${specifier}`,
        { parentURL },
        (name) => inner(name, parentURL, attributes) as Resolved,
      );
  }
  const load = loader.load.bind(loader);
  loader.load = async (url, context) => {
    // Before 20.10, attributes were called assertions.
    const { importAssertions } = context as { importAssertions?: object };
    const full = { importAttributes: importAssertions, ...context };
    return { responseURL: url, ...(await hooks.load(url, full, load)) };
  };
}
