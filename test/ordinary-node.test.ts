/** A rank's flags, heap, environment and standard streams, and the limits of its host. */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, startGroup } from "@rankwise/runtime";
import { describe, expect, it, vi } from "vitest";
import { RANKWISE, rankwise, startNode, startProgram } from "./support/command.js";
import { projectWith } from "./support/folder.js";

const folder = projectWith({
  "package.json":
    '{ "imports": { "#flavour": { "spicy": "./spicy.mjs", "default": "./plain.mjs" } } }',
  "spicy.mjs": 'export default "spicy";',
  "plain.mjs": 'export default "plain";',
  "first.cjs": 'globalThis.loaded = ["first"]; console.log("preloaded");',
  "second.mjs": 'globalThis.loaded.push("second");',
  "third.mjs": 'globalThis.loaded.push("third");',
  "setup.mjs": `import { getHeapStatistics } from "node:v8";
    import flavour from "#flavour";
    export default (comm, args) => {
      console.log("ran");
      const isSmall = getHeapStatistics().heap_size_limit < 400 * 2 ** 20;
      const own = Object.keys(process.env).filter((name) => /^(RANKWISE_PROCESS|TASTE)/.test(name));
      return { loaded: globalThis.loaded, flavour, gc: typeof gc, isSmall, own, args };
    };`,
  "host.mjs": `import { launch } from "rankwise";
    const job = new URL("setup.mjs", import.meta.url);
    const execArgv = ["--import", new URL("third.mjs", import.meta.url).href, "--expose-gc"];
    const resourceLimits = { maxOldGenerationSizeMb: 100 };
    process.chdir("/");
    const options = { execArgv, resourceLimits, env: { TASTE: "1", TASTELESS: undefined } };
    const results = await launch(job, { ranks: 2, mode: process.argv[2], ...options });
    console.error(JSON.stringify(results));`,
  "hog.mjs": `export default (comm, args) => {
    console.log(globalThis.loaded, args);
    for (const kept = []; ; ) kept.push(new Array(1e5).fill(0.5)) > 500 && process.exit(7);
  };`,
  "digest.mjs": `import { createHash } from "node:crypto";
    export default async (comm) => {
      const hash = createHash("md5");
      for await (const chunk of process.stdin) hash.update(chunk);
      const all = await comm.gather(hash.digest("hex"), { root: 0 });
      if (comm.rank === 0) console.log(...all);
    };`,
  "read-file.mjs": `import { readFileSync } from "node:fs";
    export default async (comm) => {
      if (comm.rank === 1) console.log(JSON.stringify(readFileSync(0) + readFileSync("/dev/stdin")));
      await comm.barrier();
      if (comm.rank === 0) await comm.send(readFileSync(0, "utf8"), { to: 1 });
      else console.log((await comm.recv()).data);
    };`,
  "one-line.mjs": `import { createInterface } from "node:readline";
    export default async (comm) => {
      const lines = createInterface({ input: process.stdin });
      console.log(await new Promise((resolve) => lines.once("line", resolve)));
      lines.close();
    };`,
  "echo.mjs": `import { stdin } from "node:process";
    export default (comm, args) => void (comm.rank === 0 && console.log(args[0], typeof stdin.on));`,
  "bar.mjs": `import { existsSync } from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    export default async (comm, [seen]) => {
      if (comm.rank === 0) process.stdout.write("\\r10%");
      else process.stdout.write("half ");
      while (!existsSync(seen)) await sleep(5);
      if (comm.rank === 1) console.log("a line");
      while (!existsSync(seen + "2")) await sleep(5);
      if (comm.rank === 0) process.stdout.write("\\r100%\\n");
    };`,
  "print.mjs": 'export default (comm, [count]) => void process.stdout.write("x".repeat(count));',
  "chdir.mjs": 'export default () => { process.chdir("/"); console.log(process.cwd()); };',
  "sum.mjs": `export default async (comm) => {
    const sums = await comm.allReduce(new Float64Array(5000).fill(1), "sum");
    if (comm.rank === 0) console.log(sums[4999]);
  };`,
  "nobody.mjs": `import { setTimeout as sleep } from "node:timers/promises";
    export default async (comm) => {
      await comm.barrier();
      process.setuid(65534);
      for (const late of [0, 1]) {
        if (comm.rank === late) await sleep(100);
        const sums = await comm.allReduce(new Float64Array(500_000).fill(1), "sum");
        if (comm.rank === 0) console.log(sums.at(-1));
      }
    };
    export const nap = () => sleep(1e6);`,
  "drops-root.mjs": `import { startGroup } from "rankwise";
    const group = await startGroup("nobody.mjs", { ranks: 2, mode: "processes" });
    process.setuid(65534);
    console.log((await group.call("nap", 0, { timeout: 1 }).catch((error) => error)).code);`,
  "own-ffi.mjs": `import { createRequire } from "node:module";
    export default async (comm, [from]) => {
      await comm.allReduce(new Float64Array(500_000), "sum");
      const koffi = createRequire(from)("koffi");
      const { sync_stack_size: stackBytes } = koffi.config();
      const pid = koffi.load(null).func("int getpid()")();
      await comm.allReduce(new Float64Array(500_000), "sum");
      return stackBytes >= 2 ** 20 && pid === process.pid;
    };`,
  "loop.mjs": `import { readdirSync, readFileSync } from "node:fs";
    import { launch } from "rankwise";
    const gigabytes = () => readFileSync("/proc/self/status", "utf8").match(/VmSize:\\s+(\\d+)/)[1] / 2 ** 20;
    const counts = () => [readdirSync("/proc/self/fd").length, process.listenerCount("exit")].join();
    const once = () => launch("print.mjs", { ranks: 2, mode: process.argv[2], args: ["0"] });
    await once();
    const [size, before, buffers] = [gigabytes(), counts(), process.memoryUsage().arrayBuffers];
    for (let i = 0; i < 3; i++) await once();
    const isFlat = gigabytes() - size < 1.5 && process.memoryUsage().arrayBuffers - buffers < 2 ** 20;
    console.log(isFlat, counts() === before);`,
});
const isLinux = process.platform === "linux";
const clean = { status: 0, stderr: "" };
const md5 = (text: string): string => createHash("md5").update(text).digest("hex");

/** In `script`, `run` is `rankwise run` with the given flags. */
function shell(script: string, ...flags: string[]) {
  const run = `run() { "${process.execPath}" "${RANKWISE}" run ${flags.join(" ")} "$@"; }`;
  return startProgram(["bash", "-c", `${run}; ${script}`], {}, folder);
}

describe.each(["threads", "processes"])("on %s", (mode) => {
  const sh = (script: string) => shell(script, "--mode", mode);

  it("ranks get the launcher's preloads and conditions, and the flags, heap and env of launch", async () => {
    const flags = ["-r", "./first.cjs", "--import=./second.mjs", "-C", "spicy"];
    const { status, stdout, stderr } = await startNode([...flags, "host.mjs", mode], {}, folder)
      .ended;
    const loaded = ["first", "second", "third"];
    const each = {
      loaded,
      flavour: "spicy",
      gc: "function",
      isSmall: true,
      own: ["TASTE"],
      args: [],
    };
    expect({ status, stderr }).toEqual({ status: 0, stderr: `${JSON.stringify([each, each])}\n` });
    expect(stdout.match(/^ran$/gm)).toHaveLength(2);
    expect(stdout.match(/^preloaded$/gm)?.length).toBeGreaterThanOrEqual(3);
  });

  it("--heap and --node-option reach the ranks, and what follows the job does not", async () => {
    const flags = "--heap 32 --node-option=--require=./first.cjs";
    const script = `ulimit -c 0; NODE_OPTIONS=--max-old-space-size=2000 run -n 1 ${flags} hog.mjs --inspect`;
    const { status, stdout, stderr } = await sh(script).ended;
    expect(stdout).toContain("[ 'first' ] [ '--inspect' ]\n");
    expect(stderr).toMatch(/heap out of memory/);
    expect(stderr).toMatch(/Rank 0 is lost/);
    expect(status).toBe(1);
  });

  it("rank 0 alone gets the input, from a pipe or a file", async () => {
    const numbers = Array.from({ length: 200_000 }, (_, i) => `${i + 1}\n`).join("");
    const script = `seq 200000 | tee in-${mode} | run -n 2 digest.mjs; run -n 2 digest.mjs < in-${mode}`;
    expect(await sh(script).ended).toEqual({
      ...clean,
      stdout: `${md5(numbers)} ${md5("")}\n`.repeat(2),
    });
  });

  it("another rank cannot take it by its descriptor either", async () => {
    const stdout = '""\nmine\n';
    expect(await sh("printf mine | run -n 2 read-file.mjs").ended).toEqual({ ...clean, stdout });
  });

  it("a job that does not read leaves the input, and one that stops reading ends", async () => {
    const loop = "seq 2 | while read n; do run -n 1 echo.mjs $n; done";
    expect(await sh(`${loop}; run -n 1 one-line.mjs < <(yes 2>&-)`).ended).toEqual({
      ...clean,
      stdout: "1 function\n2 function\ny\n",
    });
  });

  it("a progress bar shows as it is drawn, and gives way to a whole line", async () => {
    const seen = join(folder, `seen-${mode}`);
    const job = sh(`run -n 2 bar.mjs ${seen}`);
    await job.printed(/10%/);
    writeFileSync(seen, "");
    await job.printed(/a line/);
    writeFileSync(`${seen}2`, "");
    expect(await job.ended).toEqual({ ...clean, stdout: "\r10%\nhalf a line\n\r100%\n" });
  });

  it.runIf(isLinux)(
    "output that a disk has no room for, or room for in part, fails the job",
    async () => {
      const full = "run -n 1 print.mjs 5 > /dev/full; echo $?";
      const short = `(ulimit -f 20000; truncate -s 20479999 out-${mode}; run -n 1 print.mjs 5 >> out-${mode}); echo $?`;
      const { stdout, stderr } = await sh(`${full}; ${short}`).ended;
      expect(stderr).toMatch(/^rankwise: Standard output cannot be written.*ENOSPC.*EFBIG/s);
      expect(stdout).toBe("1\n1\n");
    },
  );

  it.runIf(isLinux)(
    "launch in a loop keeps no memory, address space, descriptor or listener",
    async () => {
      expect(await startNode(["loop.mjs", mode], {}, folder).ended).toEqual({
        ...clean,
        stdout: "true true\n",
      });
    },
  );
});

it("process.chdir works on processes, and on threads says so", async () => {
  const { status, stderr } = await rankwise(["run", "-n", "1", "chdir.mjs"], {}, folder);
  expect(stderr).toMatch(/process\.chdir\(\) .* use --mode processes.*chdir\.mjs:1/s);
  expect(status).toBe(1);
  expect(await shell("run -n 1 --mode processes chdir.mjs").ended).toEqual({
    ...clean,
    stdout: "/\n",
  });
});

it.runIf(isLinux)(
  "under ulimit -v, threads run if they fit, and otherwise say what to change",
  async () => {
    const { status, stdout, stderr } = await shell(
      "ulimit -v 8388608; run -n 12 sum.mjs; run -n 100 sum.mjs",
    ).ended;
    expect(stderr).toMatch(
      /^rankwise: ERR_LIMIT: 100 threads need .* ulimit -v .* --mode processes/,
    );
    expect({ status, stdout }).toEqual({ status: 1, stdout: "12\n" });
  },
);

it.runIf(isLinux)("a thread's own koffi keeps its full stack, though ours is small", async () => {
  const args = [new URL("../packages/runtime/package.json", import.meta.url).href];
  expect(await launch(join(folder, "own-ffi.mjs"), { ranks: 2, args })).toEqual([true, true]);
});

describe.runIf(process.getuid?.() === 0)("after a change of user id", () => {
  it("ranks still wake each other", async () => {
    expect(await shell("run -n 2 --mode processes nobody.mjs").ended).toEqual({
      ...clean,
      stdout: "2\n2\n",
    });
  });

  it("a launcher still ends its ranks", async () => {
    expect(await startNode(["drops-root.mjs"], {}, folder).ended).toEqual({
      ...clean,
      stdout: "ERR_TIMEOUT\n",
    });
  });
});

it.each([
  [["a"], /write launch\(job, \{/],
  [{ np: 2 }, /it is called "ranks"/],
  [{ execargv: [] }, /it is called "execArgv"/],
  [{ heap: 100 }, /it is called "resourceLimits"/],
  [{ resourceLimits: 100 }, /must be an object/],
  [{ resourceLimits: { maxOldSpaceSize: 100 } }, /it is called "maxOldGenerationSizeMb"/],
  [{ resourceLimits: { stackSizeMb: -1 } }, /stackSizeMb must be a number of megabytes/],
  [{ env: ["A=1"] }, /env must be an object/],
  [{ execArgv: "--expose-gc" }, /execArgv must be a list/],
  [{ execArgv: ["expose-gc"] }, /does not start with --/],
  [{ execArgv: ["-e", "1"] }, /cannot take --eval/],
  [{ execArgv: ["--inspect=80"] }, /from 1024/],
  [{ execArgv: ["--title=job"] }, /--title=job.*needs --mode processes/],
  [{ execArgv: ["--env-file", "e.env"] }, /--env-file=e.env .* mode: "processes"/],
])("launch refuses %j", async (options, message) => {
  await expect(launch(join(folder, "sum.mjs"), options as never)).rejects.toMatchObject({
    code: "ERR_INVALID_ARGUMENT",
    message: expect.stringMatching(message),
  });
});

it("threads warn of a TZ that is not their process's", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  for (const TZ of [Intl.DateTimeFormat().resolvedOptions().timeZone, "Pacific/Chatham"]) {
    await launch(join(folder, "sum.mjs"), { ranks: 1, env: { ...process.env, TZ } });
  }
  const texts = warn.mock.calls.map(([text]) => text);
  warn.mockRestore();
  expect(texts).toEqual([expect.stringMatching(/TZ=Pacific.Chatham .* mode: "processes"/)]);
});

it("startGroup refuses a slip in its options", async () => {
  await expect(startGroup(join(folder, "sum.mjs"), { rank: 2 } as never)).rejects.toThrow(
    /it is called "ranks", as in startGroup/,
  );
});
