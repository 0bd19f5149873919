/** A job prints what the same file prints under tsx, node or tsc. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { freeAddress, variables } from "../cluster/support.js";
import { type Files, installed, Project, printed } from "./project.js";

const TSX = `--import=${pathToFileURL(installed("tsx"))}`;

/** With ALONE set, the file runs its own job. */
const jobOf = (imports: string, facts: string): string => `${imports}
  async function job(comm) {
    const facts = { ${facts} };
    if (comm.rank === 0) console.log(JSON.stringify(facts));
  }
  export default job;
  if (process.env.ALONE) job({ rank: 0 });`;

const LIBRARY: Files = {
  "tsconfig.json": '{ "extends": "./config/base.json", /* Comments are allowed. */ }',
  "config/base.json": JSON.stringify({
    compilerOptions: {
      experimentalDecorators: true,
      useDefineForClassFields: false,
      jsxFactory: "tag",
      paths: { "@lib/*": ["../lib/*"] },
    },
  }),
  "lib/index.ts": 'export * from "./counter"; export { default as Model } from "./model.js";',
  "lib/counter.ts": "export let count: number = 0; export function bump(): void { count++; }",
  "lib/model.ts": `const seen: string[] = [];
    const mark = (_: object, key: string) => void seen.push(key);
    export default class Model { static self = Model; static seen = seen; unset?: number; @mark run() {} }
    export const url = import.meta.url;`,
  "lib/twin.ts": `export class Model {}
    export function inner() { class Model {} function inner() {} return [Model.name, inner.name]; }
    export function thrower(): string {
      interface Gone {
        line: number;
      }
      return new Error().stack!.split("\\n")[1];
    }`,
  "lib/view.tsx": "const tag = (name: string) => name; export const view = <p />;",
  "lib/first.ts": "(globalThis as any).order = ['first'];",
  "lib/second.cjs": "globalThis.order.push('second');",
  "lib/third.ts": "(globalThis as any).order.push('third'); export {};",
  "lib/even.ts": `import { odd } from "./odd";
    export function even(n: number): boolean { return n === 0 || odd(n - 1); }`,
  "lib/odd.ts": `import { even } from "./even";
    export function odd(n: number): boolean { return n !== 0 && even(n - 1); }`,
  "lib/old.cts": "const old: number = 7; module.exports = { old };",
  "plugins/late.ts": 'import { count } from "@lib/counter"; export const late: number = count;',
  "data.json": '{ "n": 5, "a b": 6 }',
};

const IMPORTS = `import "./lib/first"; import "./lib/second.cjs"; import "./lib/third";
  import { bump, count, Model } from "./lib";
  import { url } from "@lib/model";
  import { inner, Model as Twin, thrower } from "./lib/twin.ts";
  import { view } from "./lib/view";
  import { even } from "./lib/even";
  import data, { n } from "./data.json";
  import part from "hidden/part";
  import { by as dual } from "dual";
  import { by as synced } from "synced";
  import marked from "marked";
  import { hasCache } from "whole";
  bump();`;

const FACTS = `count, url, view, data, n, part, dual, synced, marked, hasCache,
  order: globalThis.order, cycle: even(4), frame: thrower(), own: import.meta.url,
  names: [Model.name, Twin.name, inner()], decorated: Model.seen, fields: Object.keys(new Model()),
  late: (await import(\`./plugins/\${["late"][0]}.ts\`)).late,
  old: (await import("./lib/old.cts")).default,
  absent: await import("./absent" + ".js").catch((error) => error.code),
  flags: process.execArgv.includes("--expose-internals"),`;

async function joined(project: Project, job: string) {
  const coordinator = await freeAddress();
  const ranks = [0, 1].map((rank) => project.run(job, [], variables(rank, 2, coordinator)));
  return (await Promise.all(ranks))[0];
}

async function expectInEveryMode(project: Project, job: string, truth: unknown): Promise<void> {
  // The first run fills the cache, and the others read it.
  expect(await printed(project.run(job, ["-n", "2"]))).toEqual(truth);
  expect(await printed(project.run(job, ["-n", "1", "--mode", "processes"]))).toEqual(truth);
  expect(await printed(joined(project, job))).toEqual(truth);
}

describe.concurrent("on threads, processes and joined ranks, a job is as under tsx", () => {
  it("in a package of ES modules", async () => {
    const project = new Project({
      ...LIBRARY,
      "package.json": '{ "type": "module", "imports": { "#lib/*": "./lib/*.js" } }',
      "job.ts": jobOf(
        `${IMPORTS} import modern from "modern"; import { typed } from "typed";
         import { odd } from "#lib/odd"; await 0;`,
        `${FACTS} modern, typed, odd: odd(3), folder: import.meta.dirname,
         resolved: ["dual", "./lib/odd.js", "@lib/even", "./none.txt", "fs"].map((name) => import.meta.resolve(name)),
         again: (await import("./lib/counter.ts?again")).count`,
      ),
    });
    const truth = await printed(project.node([TSX, "job.ts"], { ALONE: "1" }));
    expect(truth).toMatchObject({ dual: "import", frame: expect.stringContaining("twin.ts:7:14") });
    await expectInEveryMode(project, "job.ts", truth);
  });

  it("in a package with no type", async () => {
    const project = new Project({
      ...LIBRARY,
      "package.json": "{}",
      "job.ts": jobOf(
        `${IMPORTS} import { chunk } from "hidden"; import * as all from "hidden";`,
        `${FACTS.replace(/late: .*/, "")} chunk: [chunk(), all.chunk()], where: [__filename, __dirname],
         resolved: ["dual", "./lib/odd", "@lib/even"].map((name) => require.resolve(name)),
         shared: require("./lib/counter").count, late: require("./plugins/" + "late").late`,
      ),
    });
    const truth = await printed(project.node([TSX, "job.ts"], { ALONE: "1" }));
    expect(truth).toMatchObject({ dual: "require", chunk: ["chunk", "chunk"], shared: 1 });
    await expectInEveryMode(project, "job.ts", truth);
  });
});

it.concurrent("a JavaScript job is as under node", async () => {
  const project = new Project({
    "job.mjs": jobOf(
      `import { builtinModules, createRequire } from "node:module";
       import marked from "marked"; import { by } from "synced";`,
      `marked, by, resolved: import.meta.resolve("dual"), require: typeof require,
       extensions: Object.getOwnPropertyNames(createRequire(import.meta.url).extensions),
       builtins: builtinModules.length, bare: await import("hidden/part").catch((error) => error.code)`,
    ),
  });
  const truth = await printed(project.node(["job.mjs"], { ALONE: "1" }));
  expect(await printed(project.run("job.mjs"))).toEqual(truth);
});

it.concurrent("decorator metadata is what tsc emits", async () => {
  const options = { experimentalDecorators: true, emitDecoratorMetadata: true, strict: true };
  const project = new Project({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      compilerOptions: {
        ...options,
        target: "es2022",
        module: "nodenext",
        outDir: "out",
        noCheck: true,
      },
    }),
    "parts.ts": "export class Engine {} export interface Wheel { size: number }",
    "job.ts": jobOf(
      `import { Engine, Wheel } from "./parts.js";
       const seen: unknown[] = [];
       (Reflect as any).metadata = (key: string, value: any) => () =>
         void seen.push([key, [value].flat().map((type) => type?.name)]);
       const mark = (..._: unknown[]) => {};
       @mark class Car {
         @mark label!: string;
         constructor(engine: Engine, wheel: Wheel, seats: number) {}
         @mark drive(fast: boolean): Date { throw new Error(); }
       }
       let line; try { new Car().drive(); } catch (error) { line = /job\\.ts:\\d+/.exec(error.stack)[0]; }`,
      "seen, line, name: Car.name",
    ),
  });
  expect((await project.run("job.ts")).stderr).toMatch(/job\.ts gets no decorator metadata/);
  project.link("typescript");
  await project.node([installed("typescript/bin/tsc"), "--sourceMap"]);
  const built = ["--enable-source-maps", join("out", "job.js")];
  const truth = await printed(project.node(built, { ALONE: "1" }));
  expect(truth.seen).toContainEqual(["design:paramtypes", ["Engine", "Object", "Number"]]);
  expect(await printed(project.run("job.ts"))).toEqual(truth);
});
