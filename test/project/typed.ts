import { launch, startGroup } from "rankwise";

async function main() {
  for (const mode of ["threads", "processes"] as const) {
    const group = await startGroup<typeof import("./shard.js")>("shard.ts", { ranks: 2, mode });
    console.log(
      ...(await launch("shard.ts", { ranks: 2, mode })),
      ...(await group.call("twice", 4)),
    );
    await group.close();
  }
}
main();
