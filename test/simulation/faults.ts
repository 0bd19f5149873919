/** Mistakes that users make, each with the error that the job must end with. */
import type { Communicator } from "@rankwise/runtime";
import { CALLS } from "./mistake-steps.js";
import type { Drawer } from "./step.js";

export interface Fault {
  readonly draw: Drawer;
  readonly code: string;
  readonly message: RegExp;
  readonly mayBeUncaught?: boolean;
}

/** Thrown to leave the job's function, which then returns. */
export const RETURN_EARLY = Symbol("return early");

const mismatch = (draw: Drawer): Fault => ({
  draw,
  code: "ERR_MISMATCH",
  message: /called .*, but rank \d+ /,
});
const deadlock = (message: RegExp, draw: Drawer): Fault => ({
  draw,
  code: "ERR_DEADLOCK",
  message,
});

/** No rank may get a result, since each result would depend on the culprit's operand. */
const oddOperand = (odd: (length: number) => [Int32Array | Float32Array, "sum" | "max"]): Fault =>
  mismatch(({ dice, size, volume }) => {
    const [culprit, length] = [dice.below(size), dice.magnitude(volume / size)];
    return async (comm, player) => {
      const [array, op] =
        comm.rank === culprit ? odd(length) : [new Int32Array(length), "sum" as const];
      await comm.allReduce(array, op);
      player.onWrong("a mismatched allReduce gave a result");
    };
  });

const lostMessage = (message: RegExp, sendsOtherTag: boolean): Fault =>
  deadlock(message, ({ dice, size, newTag }) => {
    const [[from, to], tag, otherTag] = [dice.pair(size), newTag(), newTag()];
    return async (comm) => {
      if (comm.rank === to) await comm.recv({ from, tag });
      if (comm.rank === from && sendsOtherTag) await comm.send(1, { to, tag: otherTag });
    };
  });

type Raise = () => unknown;

/** Each has a callback run on every rank, and gives what would wait for its object's end. */
const CALLBACKS: ((comm: Communicator, raise: Raise) => Promise<() => Promise<unknown>>)[] = [
  ...["onData", "onHeader", "onSent", "onFin"].map(
    (name) => async (comm: Communicator, raise: Raise) => {
      const [to, from] = [(comm.rank + 1) % comm.size, (comm.rank + comm.size - 1) % comm.size];
      const ends = { edge: 9, sources: [from], targets: [to] };
      const channel = comm.channel({ ...ends, onData() {}, [name]: raise });
      channel.send({ target: to, data: new Uint8Array(1) });
      channel.sendFin(to);
      return () => channel.done;
    },
  ),
  async (comm, raise) => {
    const news = await comm.broadcaster({ onMessage: raise });
    if (comm.rank === 0) await news.publish(1);
    return () => news.close();
  },
  async (comm, raise) => {
    const group = await comm.section({ members: [comm.rank], onMulticast: raise });
    if (comm.rank === 0) await group.multicast(1);
    return () => group.close();
  },
];

/** One rank's callback throws or rejects. Even if nobody calls its object again, the job must fail. */
const throwingCallback = (isAwaited: boolean): Fault => ({
  code: "ERR_ABORTED",
  message: /planted/,
  mayBeUncaught: true,
  draw: ({ dice, size }) => {
    const [culprit, open, rejects] = [dice.below(size), dice.pick(CALLBACKS), dice.chance(0.5)];
    return async (comm, player) => {
      let onCalled = () => {};
      const called = new Promise<void>((resolve) => (onCalled = resolve));
      const end = await open(comm, () => {
        onCalled();
        if (comm.rank !== culprit) return undefined;
        if (rejects) return Promise.reject(new Error("planted"));
        throw new Error("planted");
      });
      await (isAwaited ? end() : comm.rank === culprit && called);
      // The culprit may need the others' callbacks, which a blocking call would hold up.
      await player.promised(comm).barrier();
    };
  },
});

export const FAULTS: Record<string, Fault> = {
  otherCall: mismatch(({ dice, size, volume }) => {
    const [culprit, root, length] = [
      dice.below(size),
      dice.below(size),
      dice.magnitude(volume / size),
    ];
    const [usual, odd] = dice.pair(CALLS.length);
    return (comm) => CALLS[comm.rank === culprit ? odd : usual](comm, length, { root });
  }),
  otherRoot: mismatch(({ dice, size, volume }) => {
    const [culprit, call, length] = [
      dice.below(size),
      CALLS[1 + dice.below(4)],
      dice.magnitude(volume / size),
    ];
    const [usual, odd] = dice.pair(size);
    return (comm) => call(comm, length, { root: comm.rank === culprit ? odd : usual });
  }),
  otherOp: oddOperand((length) => [new Int32Array(length), "max"]),
  otherType: oddOperand((length) => [new Float32Array(length), "sum"]),
  otherLength: oddOperand((length) => [new Int32Array(length > 1000 ? 1 : 9 * length + 1), "sum"]),
  missingSend: lostMessage(/waiting in .*recv\(\{ from: \d+, tag: \d+/, false),
  wrongTag: lostMessage(/unread message[\s\S]*check `from` and `tag`/, true),
  allReceiveFirst: deadlock(/waiting in .*recv\(/, ({ size, newTag }) => {
    const tag = newTag();
    return (comm) => comm.recv({ from: (comm.rank + 1) % size, tag });
  }),
  earlyReturn: deadlock(/: returned/, ({ dice, size }) => {
    const culprit = dice.below(size);
    return (comm) => (comm.rank === culprit ? Promise.reject(RETURN_EARLY) : comm.barrier());
  }),
  forgottenFin: deadlock(/sendFin was not called/, ({ dice, size }) => {
    const culprit = dice.below(size);
    return (comm) => {
      const [to, from] = [(comm.rank + 1) % size, (comm.rank + size - 1) % size];
      const channel = comm.channel({ edge: 9, sources: [from], targets: [to], onData() {} });
      if (comm.rank !== culprit) channel.sendFin(to);
      return channel.done;
    };
  }),
  stuckCallback: deadlock(/waiting in .*recv\(/, ({ dice, size, newTag }) => {
    const [culprit, tag, kind] = [dice.below(size), newTag(), dice.below(3)];
    return async (comm) => {
      const stick = () => (comm.rank === culprit ? comm.recv({ tag }) : undefined);
      if (kind === 0) {
        const news = await comm.broadcaster({ onMessage: stick });
        await Promise.all([comm.rank === 0 && news.publish(1), news.close()]);
        return;
      }
      const members = [comm.rank];
      const group = await comm.section({ members, onMulticast: stick, onArrive: stick });
      const start = () => (kind === 1 ? group.multicast(1) : group.migrate(0, { to: culprit }));
      await Promise.all([comm.rank === 0 && start(), group.close()]);
    };
  }),
  missingContribution: deadlock(/waiting in .*section.result\(0\)/, ({ dice, size }) => {
    const culprit = dice.below(size);
    return async (comm) => {
      const group = await comm.section({ members: [comm.rank] });
      if (comm.rank !== culprit) await group.contribute(comm.rank, 1, "sum");
      if (comm.rank === 0) await group.result(0);
      await group.close();
    };
  }),
  throwingCallback: throwingCallback(true),
  unheededCallback: throwingCallback(false),
  throws: {
    code: "ERR_ABORTED",
    message: /^Rank \d+ threw: planted/,
    draw: ({ dice, size }) => {
      const culprit = dice.below(size);
      return async (comm) => comm.rank === culprit && Promise.reject(new Error("planted"));
    },
  },
  aborts: {
    code: "ERR_ABORTED",
    message: /^Rank \d+ aborted the job: planted/,
    draw: ({ dice, size }) => {
      const culprit = dice.below(size);
      return async (comm) => comm.rank === culprit && comm.abort("planted");
    },
  },
};
