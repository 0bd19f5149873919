import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";

export const range = (count: number, from = 0) => Array.from({ length: count }, (_, i) => from + i);

export async function barrier(context: Context): Promise<void> {
  const others = range(context.size).filter((rank) => rank !== context.rank);
  await Promise.all(others.map((rank) => context.sendRecv(0, { to: rank, from: rank, tag: 99 })));
}

/** A promise, and what resolves it. */
export function gate<T = void>(): { opened: Promise<T>; open(value: T): void } {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

export function fails(call: Promise<unknown>, code: string, message = /./): Promise<void> {
  return assert.rejects(call, { code, message });
}
