/** What a job may do that tsx refuses, what it is told when it cannot load, and the cache. */
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Project, printed } from "./project.js";

const printing = (facts: string): string =>
  `export default async () => console.log(JSON.stringify({ ${facts} }));`;

describe.concurrent("a job mixes the two formats", () => {
  it.each([
    ["of ES modules", { "package.json": '{ "type": "module" }' }],
    ["with no type", { "package.json": "{}" }],
    ["that is missing", {}],
  ])("in a package %s", async (_, manifest) => {
    const project = new Project({
      ...manifest,
      "tsconfig.json":
        '{ "extends": "@absent/base", "compilerOptions": { "paths": { "~/*": ["./*"] }, } }',
      "types.ts":
        "export interface Row {} export type Key = string; export const size = 3, state = {};",
      "late.ts": "export const state = {};",
      "all.ts":
        'export {\n Row,\n size } from "./types"; import { Key } from "./types"; export { Key };',
      "slow.ts":
        "export let ticks: number = await Promise.resolve(1); export const tick = () => ticks++;",
      "old.cts": 'import part = require("hidden/part"); export = { ["o" + "ld"]: part };',
      "new.cts": 'export default "new"; export * from "./types"; import "./slow";',
      "plain.mjs":
        'import { size } from "./types.ts"; export const plain = [size, typeof require];',
      "job.ts": `#!/usr/bin/env node
        import { size } from "~/all"; import { tick, ticks } from "./slow"; import modern from "modern";
        import { old } from "./old.cjs"; import fresh, { size as starred } from "./new.cts";
        import { plain } from "./plain.mjs"; import part = require("hidden/part");
        if (typeof require !== "undefined" && require.main === module) throw new Error("not main");
        tick();
        ${printing(`size, ticks, modern, old, fresh, starred, plain, part, folder: __dirname,
          shared: require("./types").state === (await import("./types")).state,
          late: require("./late").state === (await import("./late")).state, resolved: require.resolve("dual")`)}`,
    });
    expect(await printed(project.run("job.ts"))).toEqual({
      size: 3,
      ticks: 2,
      modern: "modern",
      old: "part",
      fresh: "new",
      starred: 3,
      plain: [3, "function"],
      part: "part",
      folder: project.folder,
      shared: true,
      late: true,
      resolved: join(project.folder, "node_modules/dual/b.cjs"),
    });
  });

  it.each(["", "await 0;", 'import "awaits";'])(
    "and takes any name from CommonJS, with %j",
    async (awaiting) => {
      const project = new Project({
        "package.json": "{}",
        "node_modules/awaits/package.json": '{ "type": "module", "main": "index.js" }',
        "node_modules/awaits/index.js": 'import "./deep.js";',
        "node_modules/awaits/deep.js": "await 0;",
        "again.ts": 'export { chunk as again } from "hidden";',
        "job.ts": `const early = () => chunk(); ${awaiting}
        import {
          chunk,
        } from "hidden";
        import * as all from "hidden"; import main, { other } from "marked"; import whole from "defaultless";
        import { again } from "./again";
        ${printing(`names: [early(), all.chunk(), again()], main, others: [other, whole.other],
          line: /job\\.ts:(\\d+)/.exec(new Error().stack)[1]`)}`,
      });
      expect(await printed(project.run("job.ts"))).toEqual({
        names: ["chunk", "chunk", "chunk"],
        main: "main",
        others: [1, 2],
        line: "8",
      });
    },
  );
});

describe.concurrent("a job that cannot load", () => {
  it("has each mistake of its imports reported once", async () => {
    const project = new Project({
      "job.ts": 'import "./a"; import "./b"; export default () => {};',
      "a.ts": "const a = ;",
      "b.ts": "\nlet b b;",
    });
    const { status, stderr } = await project.run("job.ts", ["-n", "3"]);
    expect(stderr.match(/[ab]\.ts:\d+:\d+/g)).toEqual(["a.ts:1:11", "b.ts:2:7"]);
    expect(status).toBe(1);
  });

  it("fails in a file that it calls for only when it gets there", async () => {
    const project = new Project({
      "package.json": '{ "type": "module" }',
      "broken.ts": "const a = ;",
      "job.ts": printing('message: await import("./broken.js").catch((error) => error.message)'),
    });
    const { message } = await printed(project.run("job.ts"));
    expect(message).toMatch(/broken\.ts:1:11: Unexpected ";"/);
  });
});

it.concurrent("the cache spares the compiler, follows edits, and may be damaged or unusable", async () => {
  const project = new Project({
    "job.ts": `class Row { unset?: number }\n${printing("fields: Object.keys(new Row())")}`,
  });
  const cache = project.env.RANKWISE_CACHE_DIR;
  const fields = async (env = {}) =>
    (await printed(project.run("job.ts", ["-n", "1"], env))).fields;
  expect(await fields()).toEqual(["unset"]);
  expect(await fields({ ESBUILD_BINARY_PATH: "/bin/false" })).toEqual(["unset"]);
  const entries = readdirSync(cache);

  project.write({ "tsconfig.json": '{ "compilerOptions": { "useDefineForClassFields": false } }' });
  expect(await fields()).toEqual([]);
  project.write({ "job.ts": printing("fields: 1") });
  expect(await fields()).toBe(1);
  expect(readdirSync(cache)).toEqual(entries);

  for (const entry of entries) writeFileSync(join(cache, entry), "{");
  expect(await fields()).toBe(1);
  expect(await fields({ RANKWISE_CACHE_DIR: join(project.folder, "job.ts/cache") })).toBe(1);
});

it.concurrent("a tsconfig.json that is not valid is named once, and the job runs", async () => {
  const tsconfig = '{ "compilerOptions": { "paths": { "a/*/*": ["./*"] } } }';
  const job = 'import "hidden"; export default () => {};';
  const project = new Project({ "job.tsx": job, "tsconfig.json": tsconfig });
  const { status, stderr } = await project.run("job.tsx", ["-n", "2"]);
  expect(stderr.match(/tsconfig\.json is not valid: .*a\/\*/g)).toHaveLength(1);
  expect(status).toBe(0);
});
