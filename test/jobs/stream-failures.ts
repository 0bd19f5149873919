/** Failures of channels, shuffles, broadcasters and sections, on two ranks. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, ChannelOptions, Communicator } from "rankwise";

/** A callback that throws, and a promise that it has. */
function fault() {
  let onThrown = () => {};
  const thrown = new Promise<void>((resolve) => {
    onThrown = resolve;
  });
  const raise = (): never => {
    onThrown();
    throw new TypeError("the planted fault");
  };
  return { raise, thrown };
}

function sendOne(comm: Communicator, callbacks: Partial<ChannelOptions>): Channel {
  const channel = comm.channel({ edge: 3, sources: [0], targets: [1], onData() {}, ...callbacks });
  if (comm.rank === 0) channel.send({ target: 1, data: new Uint8Array(1) });
  return channel;
}

async function failSection(comm: Communicator) {
  const { raise, thrown } = fault();
  const section = await comm.section({ members: comm.rank === 1 ? [0] : [], onMulticast: raise });
  await (comm.rank === 0 ? section.multicast(1) : thrown);
  await comm.barrier();
  return section;
}

const scenarios: Record<string, (comm: Communicator) => Promise<unknown>> = {
  onMulticast: failSection,
  /** The same error was reported once before, and the communicator is closed. */
  async onData(world) {
    const comm = await world.dup();
    await assert.rejects(sendOne(comm, { onData: fault().raise }).done);
    const { raise, thrown } = fault();
    void sendOne(comm, { onData: raise }).done;
    if (comm.rank === 1) await thrown;
    await comm.close().catch(() => {});
  },
  async onHeaderAfterClose(comm) {
    const { raise, thrown } = fault();
    const onHeader = async () => {
      channel.close();
      raise();
    };
    const channel = sendOne(comm, { onHeader });
    await assert.rejects(channel.done, { code: "ERR_CLOSED" });
    if (comm.rank === 1) await thrown;
  },
  async onSentAfterTheEnd(comm) {
    const onSent = () => channel.done.then(() => sleep(1)).then(fault().raise);
    const channel: Channel = sendOne(comm, { onSent });
    await channel.finish();
  },
  async unreadShuffle(comm) {
    const { raise, thrown } = fault();
    comm.shuffle(comm.rank === 1 ? [1] : [], { key: raise });
    if (comm.rank === 1) await thrown;
    await comm.barrier();
  },
  /** The rank whose rows throw is the last to say so. */
  async shuffleRows(comm) {
    try {
      for await (const _ of comm.shuffle(comm.rank === 1 ? [1] : [], { key: fault().raise }));
    } finally {
      if (comm.rank === 1) await sleep(50);
    }
  },
  /** One rank's report is enough, and closing a channel early is no fault. */
  async reported(comm) {
    const channel = sendOne(comm, { onData: fault().raise });
    if (comm.rank === 0) await assert.rejects(channel.done, /planted/);
    const section = await failSection(comm);
    if (comm.rank === 1) await assert.rejects(section.multicast(1), /planted/);
    sendOne(comm, {}).close();
    await comm.barrier();
  },
};

export default async function (comm: Communicator, [name]: string[]) {
  await scenarios[name](comm);
}
