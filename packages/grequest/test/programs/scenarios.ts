/** Plain programs, picked by name. An unreferenced timer fires only if something holds the process. */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { defineRequestClass, startRequest, waitAny } from "@rankwise/grequest";
import { abandonRequests } from "@rankwise/grequest/internal";
import { threadEngine } from "@rankwise/progress/internal";

const later = (action: () => void) => setTimeout(action, 100).unref();
const fail = (message: string) => () => {
  throw new Error(message);
};

/** Prints how often `counter` was called during a second in which nothing happened. */
async function countWhileIdle(start: (counter: () => void) => { wait(): unknown }) {
  let calls = 0;
  start(() => void calls++).wait();
  await sleep(300);
  calls = 0;
  const began = performance.now();
  await sleep(1000);
  console.log(Math.round((calls * 1000) / (performance.now() - began)));
  process.exit(0);
}

const scenarios: Record<string, () => unknown> = {
  unawaited() {
    const request = startRequest({ free: () => console.log("held") });
    request.free();
    later(() => request.complete());
  },
  async polled() {
    let done = false;
    later(() => (done = true));
    await startRequest({ poll: (_, request) => done && request.complete() }).wait();
    console.log("held");
  },
  supervised() {
    threadEngine().supervised = true;
    scenarios.unawaited();
  },
  hold() {
    threadEngine().hold();
    later(() => {
      console.log("held");
      threadEngine().release();
    });
  },
  pin() {
    threadEngine().pin();
    later(() => {
      console.log("held");
      threadEngine().unpin();
    });
  },
  supervisedHold() {
    threadEngine().supervised = true;
    threadEngine().hold();
  },
  unconsumed: () => startRequest({ poll: (_, request) => request.complete() }),
  async longTimeout() {
    await startRequest({ poll: (_, request) => request.complete() }).wait({ timeout: 1e12 });
  },
  abandoned() {
    startRequest({ poll() {} });
    defineRequestClass({ wait: () => new Promise(() => {}) }).allocate(0);
    later(() => abandonRequests());
  },
  async losers() {
    const late = sleep(10).then(fail("loser"));
    await waitAny([Promise.resolve(), Promise.reject(new Error("loser")), late]);
  },
  orphanedError: () => startRequest({ poll: fail("nobody waits for me") }).free(),
  unreportedError: () => startRequest({ poll: fail("nobody asks") }),
  async twoErrors() {
    const request = startRequest({ poll: fail("first"), free: fail("second") });
    await request.wait().catch((error) => console.log(error.message));
  },
  idlePoll: () => countWhileIdle((poll) => startRequest({ poll })),
  idleSyncWait: () => countWhileIdle((wait) => defineRequestClass({ wait }).allocate(0)),
  idleAsyncWait: () =>
    countWhileIdle((count) => defineRequestClass({ wait: async () => count() }).allocate(0)),
  idleSlowPolls: () =>
    countWhileIdle((count) => {
      const poll = () => {
        count();
        for (const end = performance.now() + 1; performance.now() < end; );
      };
      return Array.from({ length: 200 }, () => startRequest({ poll }))[0];
    }),
  async loopAny() {
    const never = new Promise(() => {});
    const request = startRequest();
    const { signal } = new AbortController();
    const heapAfter = async (rounds: number) => {
      for (let round = 0; round < rounds; round++) {
        await waitAny([never, request, nextTurn()], { signal });
      }
      globalThis.gc?.();
      return process.memoryUsage().heapUsed;
    };
    const before = await heapAfter(2000);
    console.log(((await heapAfter(20_000)) - before) / 20_000);
    // Keeps the promise reachable until the heap has been measured.
    await waitAny([never, request], { timeout: 0 }).catch(() => {});
    request.complete();
  },
};

await scenarios[process.argv[2]]();
