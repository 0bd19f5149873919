import { launch, startGroup } from "rankwise";

async function main() {
  for (const mode of ["threads", "processes"]) {
    const group = await startGroup("shard.ts", { ranks: 2, mode });
    console.log(
      ...(await launch("shard.ts", { ranks: 2, mode })),
      ...(await group.call("twice", 4)),
    );
    await group.close();
  }
}
main();
