/** Mistaken options of every streaming call, and tables where they do not belong. */
import { createRequire } from "node:module";
import { allToAllTables, shuffleTable } from "@rankwise/arrow";
import { openBroadcaster } from "@rankwise/broadcast";
import { openChannel, shuffle } from "@rankwise/channel";
import { openSection } from "@rankwise/multicast-reduction";
import { Table, tableFromArrays, tableFromIPC, tableToIPC } from "apache-arrow";
import { expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";

const table = tableFromArrays({ city: ["Doha", "Lima"], sales: Int32Array.of(1, 2) });
const ignore = () => {};

function refused(call: () => unknown, words: string) {
  return expect((async () => call())()).rejects.toMatchObject({
    code: "ERR_INVALID_ARGUMENT",
    message: expect.stringContaining(words),
  });
}

it("an ordinary call refuses Arrow's containers at any depth, and names the call to use", async () => {
  await simulate({ size: 1 }, async (context) => {
    const values = [
      table,
      new Table(),
      table.batches[0],
      table.getChild("sales"),
      table.getChild("city"),
    ];
    for (const value of values) {
      for (const sent of [value, { parts: [value] }, new Map([[1, value]])]) {
        await refused(() => context.send(sent, { to: 0 }), "shuffleTable");
      }
    }
    await refused(() => shuffle(context, [{ table }], { key: () => 0 }).next(), "shuffleTable");
    const { data } = await context.sendRecv<Uint8Array>(tableToIPC(table), { to: 0, from: 0 });
    expect(tableFromIPC(data).toString()).toBe(table.toString());
  });
});

it("a table of Arrow's other build is refused, with the reason", async () => {
  const other = createRequire(import.meta.url)("apache-arrow").tableFromArrays({ city: ["Doha"] });
  await simulate({ size: 1 }, async (context) => {
    await refused(
      () => shuffleTable(context, other, { by: "city" }),
      "another copy of apache-arrow",
    );
    await refused(() => context.send(other, { to: 0 }), "shuffleTable");
  });
});

it("every call names the option that was meant", async () => {
  await simulate({ size: 1 }, async (context) => {
    const meant = (call: () => unknown, name: string) => refused(call, `it is called "${name}"`);
    const late: any = { timeOut: 5 };
    const edge = { edge: 0, onData: ignore };
    await meant(() => openChannel(context, { ...edge, target: [0] } as never), "targets");
    await meant(
      () => openBroadcaster(context, { onMessage: ignore, chunkSize: 8 } as never),
      "chunkBytes",
    );
    await meant(
      () => openSection(context, { members: [], onReduce: ignore } as never),
      "onReduction",
    );
    await meant(() => shuffle(context, [1], { key: Number, ...late }).next(), "timeout");
    await meant(() => shuffleTable(context, table, { by: "city", ...late }), "timeout");
    await meant(() => allToAllTables(context, [table], late), "timeout");

    const channel = openChannel(context, edge);
    const news = await openBroadcaster(context, { onMessage: ignore });
    const section = await openSection(context, { members: [0] });
    const calls = [
      (options: any) => channel.writable(0, options),
      (options: any) => news.publish(1, options),
      (options: any) => news.close(options),
      (options: any) => section.multicast(1, options),
      (options: any) => section.contribute(0, 1, "sum", options),
      (options: any) => section.result(0, options),
      (options: any) => section.migrate(0, options),
      (options: any) => section.moveRoot(0, options),
      (options: any) => section.close(options),
    ];
    for (const call of calls) {
      await meant(() => call(late), "timeout");
      await refused(() => call([1]), "the options must be an object");
    }
    await Promise.all([channel.finish(), news.close(), section.close()]);
  });
});
