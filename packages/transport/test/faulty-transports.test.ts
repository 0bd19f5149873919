/** The conformance suite must itself be able to fail. */
import type { FrameReceiver, Transport } from "@rankwise/transport";
import { conformanceCases, SimulatedNetwork } from "@rankwise/transport/testing";
import { expect, it } from "vitest";

function onReceiving(change: (receiver: FrameReceiver) => Partial<FrameReceiver>) {
  return (transport: Transport): void => {
    const poll = transport.poll.bind(transport);
    transport.poll = (receiver) =>
      poll({
        onFrame: receiver.onFrame.bind(receiver),
        onPeerLost: receiver.onPeerLost.bind(receiver),
        ...change(receiver),
      });
  };
}

const FAULTS: [string, RegExp, (transport: Transport) => void][] = [
  [
    "every size",
    /damaged/,
    onReceiving((receiver) => ({
      onFrame(from, region, at, length) {
        if (length === 777) region.bytes[at + 776] ^= 1;
        return receiver.onFrame(from, region, at, length);
      },
    })),
  ],
  [
    "returning false",
    /after onFrame had returned false/,
    onReceiving((receiver) => ({ onFrame: (...frame) => receiver.onFrame(...frame) || true })),
  ],
  ["an abort", /waited in vain for the loss/, onReceiving(() => ({ onPeerLost() {} }))],
  [
    "a full link",
    /waited in vain/,
    (transport) => {
      Object.defineProperty(transport.link(1), "refused", { get: () => false, set() {} });
    },
  ],
  [
    "close delivers",
    /deep-equal/,
    (transport) => {
      transport.close = async () => transport.abort();
    },
  ],
];

it.each(FAULTS)("the case about %s catches its fault", async (title, complaint, damage) => {
  const network = new SimulatedNetwork({ size: 3, maxFrameBytes: 1024, linkCapacityBytes: 4096 });
  const [{ run }] = conformanceCases.filter(({ name }) => name.includes(title));
  network.transports.forEach(damage);
  await expect(network.run(Promise.all(network.transports.map(run)))).rejects.toThrow(complaint);
});
