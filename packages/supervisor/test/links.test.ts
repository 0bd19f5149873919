/** A fault of the network, as the supervisor sees it through scripted ranks on a simulated clock. */
import { RankwiseError } from "@rankwise/core";
import { inCall, packError } from "@rankwise/core/internal";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { expect, it } from "vitest";
import { type Details, type Status, Supervisor } from "../src/internal.js";

const waiting = (peer: number, lostPeers: number[], framesSent = 0): Status => {
  const details: Details = {
    waits: [{ communicator: "world", call: `recv({ from: ${peer} })`, waitsFor: [peer] }],
    lostPeers,
    incompleteRequests: 0,
    awaitsRequests: false,
    isBlocked: false,
    unread: [],
    unreadCount: 0,
    unmatched: [],
    portFailures: [],
    mismatches: [],
  };
  return { framesSent, framesReceived: 0, waiting: 1, details };
};

/** Each rank answers probes with its status, or never if it has none. */
function supervise(statuses: (Status | undefined)[]) {
  const network = new SimulatedNetwork({ size: 1 });
  const notes: string[] = [];
  const clock = { now: () => network.nowMs, setTimer: network.setTimer.bind(network) };
  const options = { size: 2, stallMs: 1000, recovers: false, clock };
  const supervisor = new Supervisor({ ...options, note: (text) => notes.push(text) }, (events) => ({
    send(rank, order) {
      const status = statuses[rank];
      if (order.type !== "probe" || status === undefined) return;
      network.setTimer(1, () =>
        events.onReport(rank, { type: "status", round: order.round, status }),
      );
    },
    terminate() {
      for (const rank of [0, 1]) network.setTimer(1, () => events.onGone(rank, "it was stopped"));
    },
    dispose() {},
  }));
  const outcome = supervisor.call("default", new Uint8Array(), false).catch((error) => error);
  return { network, notes, supervisor, outcome };
}

it.each([
  ["a link, if the lost rank still answers", waiting(0, []), /^The link between ranks 0 and 1 was/],
  ["the rank, if it does not", undefined, /^Rank 0, recv: rank 1 is lost$/],
])("a loss is put down to %s", async (_, peer, message) => {
  const { network, supervisor, outcome } = supervise([waiting(1, [1]), peer]);
  const loss = new RankwiseError("ERR_PEER_LOST", "rank 1 is lost", { ranks: [1] });
  const error = packError(inCall(loss, 0, "recv"));
  supervisor.onReport(0, { type: "failed", mishap: "threw", error });
  expect(await network.run(outcome)).toMatchObject({
    code: "ERR_PEER_LOST",
    ranks: [1],
    message: expect.stringMatching(message),
  });
});

it("a loss replaces the error that a rank wrapped it in", async () => {
  const { network, supervisor, outcome } = supervise([waiting(1, [1]), undefined]);
  const cause = new RankwiseError("ERR_PEER_LOST", "rank 1 is lost");
  const error = packError(new Error("step 3 failed", { cause }));
  supervisor.onReport(0, { type: "failed", mishap: "threw", error });
  network.setTimer(100, () => supervisor.onGone(1, "it was killed"));
  expect(await network.run(outcome)).toMatchObject({ code: "ERR_PEER_LOST", rank: 1, ranks: [1] });
});

it("a stall with frames that never arrive is put down to the network", async () => {
  const { network, notes } = supervise([waiting(1, [], 2), waiting(0, [])]);
  await network.run(network.sleep(2000));
  expect(notes).toEqual([expect.stringMatching(/2 never arrived[\s\S]*check the network\.$/)]);
});
