/** What the tests of groups in a service share. */
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Group, type GroupOptions, type RankwiseError, startGroup } from "@rankwise/runtime";
import { onTestFinished } from "vitest";
import type * as service from "../jobs/service.js";

export type Service = typeof service;

/** Two ranks unless the options say otherwise. They are destroyed when the test ends. */
export async function startService(options: GroupOptions<Service>): Promise<Group<Service>> {
  const module = new URL("../jobs/service.js", import.meta.url);
  const group = await startGroup<Service>(module, { ranks: 2, ...options });
  onTestFinished(() => group.destroy());
  return group;
}

export async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(2);
}

export function errorOf(promise: Promise<unknown>): Promise<RankwiseError> {
  return promise.then(
    (value) => Promise.reject(new Error(`it resolved, to ${JSON.stringify(value)}`)),
    (error) => error,
  );
}

/** A file that calls wait for, and beside which they say that they have started. */
export class Gate {
  readonly path: string;

  constructor() {
    const folder = mkdtempSync(join(tmpdir(), "gate-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    this.path = join(folder, "gate");
  }

  /** Resolves once a call has started with each of the first `ranks` ranks of its `comm`. */
  reached(ranks = 1): Promise<void> {
    const marks = Array.from({ length: ranks }, (_, rank) => `${this.path}.${rank}`);
    return until(() => marks.every((mark) => existsSync(mark)));
  }

  open(): void {
    writeFileSync(this.path, "");
  }
}
