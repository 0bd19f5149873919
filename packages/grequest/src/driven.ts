import type { GeneralizedRequest } from "./types.js";

/** A request, as the things that poll it and wait for it see it. */
export interface DrivenRequest extends GeneralizedRequest {
  readonly pollable: boolean;
  readonly workEnded: boolean;
  readonly handleEnded: boolean;
  readonly abandoned: boolean;
  /** Returns whether the work advanced. */
  pollOnce(): boolean;
  fail(error: unknown): void;
  abandon(reason: unknown): void;
}
