import { expect } from "vitest";

export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Every index of an array of this shape, with the last entry varying fastest. */
export function indices(shape: readonly number[]): number[][] {
  if (shape.length === 0) return [[]];
  const tails = indices(shape.slice(1));
  return upTo(shape[0]).flatMap((head) => tails.map((tail) => [head, ...tail]));
}

export function masks(length: number): boolean[][] {
  return indices(new Array(length).fill(2)).map((bits) => bits.map(Boolean));
}

export function expectInvalid(call: () => unknown, words: string): void {
  expect(call).toThrow(
    expect.objectContaining({
      code: "ERR_INVALID_ARGUMENT",
      message: expect.stringContaining(words),
    }),
  );
}
