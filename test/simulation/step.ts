/**
 * A program is made of steps. Each is drawn once for all ranks, with what a serial computation says
 * that each must get, so the oracle shares no code with the product.
 */
import { inspect, isDeepStrictEqual } from "node:util";
import type { Communicator } from "@rankwise/runtime";
import { type Caller, inForm } from "../support/forms.js";
import { type Dice, range } from "./dice.js";

/** What one rank runs its steps with. */
export interface Player {
  sleep(ms: number): Promise<void>;
  /** Keeps the rank from reading frames and orders. */
  compute(ms: number): Promise<void>;
  /** The same communicator, with every call in blocking form. */
  blocking(comm: Communicator): Communicator;
  /** The same communicator, with every call promised. */
  promised(comm: Communicator): Communicator;
  /** Whether the rank is inside a blocking call, where none of its callbacks may run. */
  isBlocked(): boolean;
  /** Told even where a later error hides it. */
  onWrong(finding: string): void;
}

export function formsOf(caller: Caller): Pick<Player, "blocking" | "promised"> {
  return {
    blocking: (comm) => inForm(comm, caller, ALWAYS),
    promised: (comm) => inForm(comm, caller, NEVER),
  };
}

const [ALWAYS, NEVER] = [() => true, () => false];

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
  /** How likely a rank is to block in a step. 0 where programs run side by side. */
  readonly blockingOdds: number;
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

const PATTERN_STARTS = 65_521;
const LONGEST_PATTERN = 400_000;
/** Patterns are cut from these, since computing each took a quarter of the time. */
const tables = new Map<ArrayType, InstanceType<ArrayType>>();

function tableOf(Type: ArrayType) {
  const table = new Type(PATTERN_STARTS + LONGEST_PATTERN);
  for (let i = 0; i < table.length; i++) table[i] = (Math.imul(i, 0x9e3779b1) >>> 8) % 101;
  tables.set(Type, table);
  return table;
}

/** Elements from 0 to 100 that differ with `salt`. */
export function pattern(Type: ArrayType, length: number, salt: number) {
  const start = (salt * 7919) % PATTERN_STARTS;
  return (tables.get(Type) ?? tableOf(Type)).slice(start, start + length);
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

/** Some ranks make the step's calls in blocking form. */
export function inDrawnForms({ dice, size, blockingOdds }: Setting, step: Step): Step {
  const blocks = range(size).map(() => dice.chance(blockingOdds));
  return (comm, player) => step(blocks[comm.rank] ? player.blocking(comm) : comm, player);
}

/** A pause for each rank, of which most are none. */
export function drawPauses({ dice, size, longestPauseMs }: Setting): number[] {
  return range(size).map(() => (dice.chance(0.3) ? longestPauseMs * dice.fraction() ** 8 : 0));
}
