/**
 * A random program for a section, drawn from a seed. Each member carries in its state what it has
 * had and done, so a multicast that is lost, repeated or out of order shows wherever the member is.
 */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import { openSection, type SectionReducer } from "@rankwise/multicast-reduction";
import type { Tools } from "../../../test/support/scenario.js";

interface Diary {
  /** By sender, how many multicasts it has had. */
  heard: number[];
  rounds: number;
  movesLeft: number;
}

interface Outcome {
  diaries: [number, Diary][];
  results: [number, unknown][];
  sent: number;
}

export function dice(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (count: number): number => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % count;
  };
  return { below, pick: <T>(list: readonly T[]): T => list[below(list.length)] };
}

const noise = (id: number, round: number) => dice(id * 7919 + round).below(1e6);
const add = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
const ramp = (n: number) => Int32Array.from({ length: 11 }, (_, i) => n + i);
const run = (n: number) => new Uint32Array(n % 3).fill(n);

/** How a member's number becomes its contribution, and the serial result of all the numbers. */
const REDUCTIONS: { op: SectionReducer<any>; value(n: number): any; serial(ns: number[]): any }[] =
  [
    { op: "sum", value: (n) => n, serial: add },
    { op: "xor", value: BigInt, serial: (ns) => BigInt(ns.reduce((a, b) => a ^ b)) },
    { op: "sum", value: ramp, serial: (ns) => ramp(0).map((i) => add(ns) + i * ns.length) },
    { op: "list", value: (n) => ({ n }), serial: (ns) => ns.map((n) => ({ n })) },
    { op: "concat", value: run, serial: (ns) => Uint32Array.from(ns.flatMap((n) => [...run(n)])) },
    { op: (a, b) => [a[0] + b[0]], value: (n) => [n], serial: (ns) => [add(ns)] },
    { op: (a, b) => a * b, value: (n) => BigInt(n + 1), serial: product },
  ];

function product(ns: number[]): bigint {
  return ns.reduce((all, n) => all * BigInt(n + 1), 1n);
}

function planOf(seed: number, size: number) {
  const { below, pick } = dice(seed);
  const hosts = Array.from({ length: 1 + below(size) }, () => below(size));
  const ids = Array.from({ length: 1 + below(12) }, (_, at) => at * 5 + below(5) - 10);
  return {
    ids,
    homes: ids.map(() => pick(hosts)),
    // Some runs are longer than the window of rounds.
    reductions: Array.from({ length: pick([0, 1, 3, 6, 6, 12, 45]) }, () => pick(REDUCTIONS)),
    settings: { root: below(size), branching: 1 + below(3), fragmentBytes: pick([4, 12, 4096]) },
    moves: pick([0, 1, 3, 8]),
    pauseMs: pick([0, 0.02, 0.3]),
  };
}

/** The first two elements say who sent it, and which it is. A few are long enough for chunks. */
function multicastOf(sender: number, sequence: number): Float64Array {
  const length = noise(sender, sequence) % 23 === 0 ? 9000 : 3;
  const value = new Float64Array(length).fill(sequence);
  value[0] = sender;
  return value;
}

export async function randomProgram(context: Context, { sleep }: Tools, seed: number) {
  const { rank, size } = context;
  const plan = planOf(seed, size);
  const { below, pick } = dice(seed * 64 + rank + 1);
  const diaries = new Map<number, Diary>();
  const outcome: Outcome = { diaries: [], results: [], sent: 0 };
  const calls: Promise<unknown>[] = [];
  let multicastsLeft = pick([0, 2, 10]);
  let rootMovesLeft = below(3);
  let isClosing = false;

  for (const id of plan.ids.filter((_, at) => plan.homes[at] === rank)) {
    diaries.set(id, { heard: new Array(size).fill(0), rounds: 0, movesLeft: plan.moves });
  }
  const pause = () => sleep((plan.pauseMs * below(100)) / 100);

  function track(call: Promise<unknown>): Promise<unknown> {
    call.catch(() => {});
    calls.push(call);
    return call;
  }

  function contribute(id: number): Promise<unknown> | undefined {
    const diary = diaries.get(id);
    if (diary === undefined || diary.rounds === plan.reductions.length) return undefined;
    const { op, value } = plan.reductions[diary.rounds];
    return track(section.contribute(id, value(noise(id, diary.rounds++)), op));
  }

  function contributeAll(id: number): void {
    while (contribute(id));
  }

  function migrate(id: number): void {
    const state = diaries.get(id);
    if (state === undefined || state.movesLeft === 0) return;
    state.movesLeft--;
    diaries.delete(id);
    track(section.migrate(id, { to: below(size), state }));
    assert(!section.members.includes(id));
  }

  function act(id: number): void {
    const choice = below(10);
    if (choice < 4) contribute(id);
    else if (choice < 6) migrate(id);
    else if (choice < 7 && below(4) === 0) for (const other of section.members) migrate(other);
    else if (choice < 9 && multicastsLeft-- > 0) {
      track(section.multicast(multicastOf(rank, outcome.sent++)));
    } else if (choice === 9 && section.inspect().root === rank && rootMovesLeft > 0) {
      const left = rootMovesLeft;
      rootMovesLeft = 0;
      track(section.moveRoot(below(size)).then(() => (rootMovesLeft = left - 1)));
    }
  }

  /** Acts at once, or later from a promise that the callback returns, or not at all. */
  function react(id: number): unknown {
    const choice = below(6);
    if (choice === 0) return pause().then(() => act(id));
    return choice < 3 ? act(id) : undefined;
  }

  const section = await openSection<Float64Array, unknown, Diary>(context, {
    ...plan.settings,
    members: diaries.keys(),
    onMulticast(id, value) {
      const diary = diaries.get(id);
      assert(diary, `member ${id} got a multicast where it is not`);
      const sender = value[0];
      assert.equal(value[1], diary.heard[sender], `member ${id}'s multicast from rank ${sender}`);
      assert.deepEqual(value, multicastOf(sender, diary.heard[sender]++));
      value.fill(-1);
      return react(id);
    },
    onReduction(result, round) {
      assert(round > (outcome.results.at(-1)?.[0] ?? -1), `round ${round} came out of order`);
      outcome.results.push([round, result]);
      return react(pick(plan.ids));
    },
    onArrive(id, diary) {
      assert(section.members.includes(id) && !diaries.has(id));
      diaries.set(id, diary);
      const reaction = react(id);
      if (isClosing) contributeAll(id);
      return reaction;
    },
  });

  for (let steps = below(40); steps > 0; steps--) {
    act(pick(section.members));
    if (below(3) === 0) await pause();
  }
  isClosing = true;
  const closed = section.close();
  for (const id of section.members) {
    act(id);
    contributeAll(id);
  }
  await closed;
  await Promise.all(calls);
  assert.deepEqual(section.inspect().rounds, []);
  assert.deepEqual(new Set(section.members), new Set(diaries.keys()));
  return { ...outcome, diaries: [...diaries] };
}

/** Compares what the ranks returned with a serial computation. */
export function checkOutcomes(seed: number, outcomes: Outcome[]): void {
  const { ids, reductions } = planOf(seed, outcomes.length);
  const byKey = (a: [number, unknown], b: [number, unknown]) => a[0] - b[0];
  const sent = outcomes.map((outcome) => outcome.sent);
  const diaries = outcomes.flatMap((outcome) => outcome.diaries).sort(byKey);
  assert.deepEqual(
    diaries.map(([id, { heard }]) => [id, heard]),
    ids.map((id) => [id, sent]),
    `seed ${seed}: a member is lost or doubled, or has missed a multicast`,
  );
  assert.deepEqual(
    outcomes.flatMap((outcome) => outcome.results).sort(byKey),
    reductions.map(({ serial }, round) => [round, serial(ids.map((id) => noise(id, round)))]),
    `seed ${seed}: the results are not the serial ones`,
  );
}
