/**
 * A program is made of steps. Each is drawn once for all ranks, with what a serial computation says
 * that each must get, so the oracle shares no code with the product.
 */
import { inspect, isDeepStrictEqual } from "node:util";
import type { Communicator } from "@rankwise/runtime";
import { type Dice, range } from "./dice.js";

/** What one rank runs its steps with. */
export interface Player {
  sleep(ms: number): Promise<void>;
  /** Keeps the rank from reading frames and orders. */
  compute(ms: number): Promise<void>;
  /** Told even where a later error hides it. */
  onWrong(finding: string): void;
}

export type Step = (comm: Communicator, player: Player) => Promise<unknown>;

/** What a step is drawn for. */
export interface Setting {
  readonly dice: Dice;
  readonly size: number;
  /** About the most elements that all ranks together move in one step. */
  readonly volume: number;
  readonly longestPauseMs: number;
  /** Whether no communicator may be left for the job's end to release. */
  readonly closesAll?: boolean;
  /** A tag that no other step has. */
  newTag(): number;
}

export type Drawer = (setting: Setting) => Step;

export function check(player: Player, what: string, actual: unknown, expected: unknown): void {
  if (isDeepStrictEqual(actual, expected)) return;
  const [got, wanted] = [actual, expected].map((value) => inspect(value).slice(0, 300));
  player.onWrong(`${what} gave ${got}, not ${wanted}`);
}

/** The error's code if it is among `codes`, and otherwise undefined or a rejection. */
export function codeOf(call: Promise<unknown>, ...codes: string[]): Promise<string | undefined> {
  return call.then(
    () => undefined,
    (error) => (codes.includes(error.code) ? error.code : Promise.reject(error)),
  );
}

export const ARRAY_TYPES = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
];
export type ArrayType = (typeof ARRAY_TYPES)[number];

/** Elements from 0 to 100 that differ with `salt`. */
export function pattern(Type: ArrayType, length: number, salt: number) {
  const array = new Type(length);
  for (let i = 0; i < length; i++) array[i] = (Math.imul(salt * 7919 + i, 0x9e3779b1) >>> 8) % 101;
  return array;
}

/** Gives the n-th of `count` values, afresh each time. Arrays differ in length. */
export function drawValues({ dice, volume }: Setting, count: number): (n: number) => unknown {
  const salt = dice.below(1000);
  const longest = dice.magnitude(volume / count);
  const Type = dice.pick(ARRAY_TYPES);
  const array = (n: number) =>
    pattern(Type, n % 5 === 4 ? 0 : Math.max(0, longest - (n % 3)), salt + n);
  const kinds = [
    array,
    (n: number) => salt + n / 4,
    (n: number) => BigInt(n) << BigInt(salt % 80),
    (n: number) => ({ n, text: `é${salt}`, parts: new Map([[n, array(n)]]) }),
    (n: number) => [undefined, true, null][n % 3],
  ];
  return dice.pick([array, array, ...kinds, (n: number) => kinds[(n + salt) % kinds.length](n)]);
}

export function inOrder(steps: Step[]): Step {
  return async (comm, player) => {
    for (const step of steps) await step(comm, player);
  };
}

/** A pause for each rank, of which most are none. */
export function drawPauses({ dice, size, longestPauseMs }: Setting): number[] {
  return range(size).map(() => (dice.chance(0.3) ? longestPauseMs * dice.fraction() ** 8 : 0));
}
