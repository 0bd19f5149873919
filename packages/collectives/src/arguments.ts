/** What all calls do with their arguments. */
import type { ContextCore } from "@rankwise/messaging/internal";

export const NO_OPTIONS = {} as never;

export function rootOf(core: ContextCore, root: unknown): number {
  return root === undefined ? 0 : core.checkRank("root", root);
}
