/**
 * Reads a trace by the rules of Perfetto's importer, as its source has them in json_trace_parser.cc,
 * trace_sorter.h and flow_tracker.cc. It throws wherever Perfetto would drop an event.
 */
interface Slice {
  pid: number;
  name: string;
  args: any;
  startNs: number;
  endNs: number;
}

/** At one time, ends come first, then whole slices from the longest, then the rest in file order. */
const placeOf = ({ ph, dur }: any): number => (ph === "E" ? -1e15 : ph === "X" ? -dur : 0);
const nsOf = (us: number): number => Math.round(us * 1000);

function flowIdOf({ id, cat, name }: any): string {
  if (!Number.isSafeInteger(id) && !/^(0x)?[\da-f]{1,16}$/i.test(id)) {
    throw new Error(`flow id ${id} is no 64-bit number`);
  }
  return `${typeof id === "number" ? id : BigInt(`0x${id.replace("0x", "")}`)} ${cat} ${name}`;
}

export function perfettoArrows(events: any[]): { from: Slice; to: Slice }[] {
  const stacks = new Map<number, Slice[]>();
  const starts = new Map<string, Slice>();
  const arrows: { from: Slice; to: Slice }[] = [];
  const timed = events.filter(({ ph }) => "BEXsf".includes(ph));
  for (const event of timed.sort((a, b) => nsOf(a.ts) - nsOf(b.ts) || placeOf(a) - placeOf(b))) {
    const { ph, pid, tid, name, args } = event;
    const nowNs = nsOf(event.ts);
    const fail = (why: string) => new Error(`${why}: ${JSON.stringify(event)}`);
    if (nowNs < 0) throw fail("a time is negative");
    const stack = (stacks.get(tid) ?? []).filter(({ endNs }) => endNs > nowNs);
    stacks.set(tid, stack);
    const top = stack.at(-1);
    if (ph === "B" || ph === "X") {
      const endNs = ph === "X" ? nowNs + nsOf(event.dur) : Number.POSITIVE_INFINITY;
      if (top && endNs > top.endNs) throw fail("slices overlap without nesting");
      stack.push({ pid, name, args, startNs: nowNs, endNs });
    } else if (ph === "E") {
      if (stack.pop()?.endNs !== Number.POSITIVE_INFINITY) throw fail("no open slice ends");
    } else if (top === undefined) {
      throw fail("no slice encloses a flow");
    } else if (ph === "s") {
      if (starts.has(flowIdOf(event))) throw fail("a flow starts twice");
      starts.set(flowIdOf(event), top);
    } else {
      const start = starts.get(flowIdOf(event));
      if (start === undefined || event.bp !== "e") throw fail("a flow ends without a start");
      // An arrow leaves whichever slice began first.
      arrows.push(
        start.startNs > top.startNs ? { from: top, to: start } : { from: start, to: top },
      );
    }
  }
  return arrows;
}
