import { seededRandom } from "@rankwise/transport/testing";
import { describe, expect, it } from "vitest";
import { ANY, type Matchable, MatchQueue } from "../src/wire/match-queue.js";

let steps = 0;

/** Counts each look at it, which is all that a queue can spend time on. */
class Entry implements Matchable<Entry> {
  previous: Entry | undefined;
  next: Entry | undefined;
  #order = -1;

  constructor(readonly key: { source: number; tag: number }) {}

  get source() {
    steps++;
    return this.key.source;
  }
  get tag() {
    steps++;
    return this.key.tag;
  }
  get order() {
    steps++;
    return this.#order;
  }
  set order(order) {
    this.#order = order;
  }
}

const fits = (a: number, b: number) => a === b || a === ANY || b === ANY;

describe.each([true, false])("holding patterns: %s", (holdsPatterns) => {
  it.each([1, 2, 3, 4, 5, 6])("finds what a scan finds, seed %i", (seed) => {
    const random = seededRandom(seed);
    const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)];
    const draw = (isPattern: boolean) => ({
      source: isPattern && random() < 0.1 ? ANY : pick([0, 1, 2, 3, 4, 5, 2 ** 20]),
      tag: isPattern && random() < 0.1 ? ANY : pick([0, 1, 2, 3, 4, 5, 2 ** 31 - 1]),
    });
    const queue = new MatchQueue<Entry>(holdsPatterns);
    const list: Entry[] = [];
    for (let step = 0; step < 8000; step++) {
      // The queue swells and drains, so that its index is built and dropped.
      if (random() < (step % 1000 < 400 ? 0.8 : 0.15)) {
        list.push(new Entry(draw(holdsPatterns)));
        queue.push(list[list.length - 1]);
        continue;
      }
      const { source, tag } = draw(!holdsPatterns);
      const expected = list.find(({ key }) => fits(key.source, source) && fits(key.tag, tag));
      if (queue.find(source, tag) !== expected) expect.unreachable(`step ${step}`);
      const victim = random() < 0.6 ? expected : pick(list);
      if (victim === undefined) continue;
      list.splice(list.indexOf(victim), 1);
      expect([queue.remove(victim), queue.remove(victim), queue.length]).toEqual([
        true,
        false,
        list.length,
      ]);
    }
    expect(queue.clear().map(({ key }) => key)).toEqual(list.map(({ key }) => key));
  });

  it.each([
    ["newest first", (i: number, count: number) => count - 1 - i],
    ["scattered", (i: number, count: number) => (i * 7919) % count],
  ])("takes a few steps an entry, %s, however long it is", (_, nth) => {
    for (const count of [1000, 100_000]) {
      const queue = new MatchQueue<Entry>(holdsPatterns);
      steps = 0;
      for (let tag = 0; tag < count; tag++) queue.push(new Entry({ source: tag % 7, tag }));
      for (let i = 0; i < count; i++) {
        const tag = nth(i, count);
        const source = holdsPatterns || i % 2 ? tag % 7 : ANY;
        if (queue.find(source, count) !== undefined) expect.unreachable("a miss matched");
        queue.remove(queue.find(source, tag) as Entry);
      }
      expect(queue.length).toBe(0);
      expect(steps / count).toBeLessThan(100);
    }
  });
});
