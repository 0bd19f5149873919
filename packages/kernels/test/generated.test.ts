import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generate } from "../scripts/generate.mjs";

test("src/generated holds exactly what the script writes", async () => {
  const folder = new URL("../src/generated/", import.meta.url);
  const committed = readdirSync(folder).map((name) => [
    name,
    readFileSync(new URL(name, folder), "utf8"),
  ]);
  expect(Object.fromEntries(committed)).toEqual(await generate());
});
