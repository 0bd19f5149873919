const { launch } = require("rankwise");

test.each(["threads", "processes"])(
  "sales add up on %s",
  async (mode) => {
    const report = "Doha 2, Lima 4, Pune 6";
    expect(await launch("sales.ts", { ranks: 2, mode })).toEqual([report, report]);
  },
  60_000,
);
