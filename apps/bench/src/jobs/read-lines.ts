/**
 * Reads a file's lines on one rank: `read-lines.ts PATH lines|readline`. Prints the ms, and the
 * peak resident MiB. The file must be ASCII, with LF after each line.
 */
import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Communicator } from "@rankwise/runtime";
import { peakResidentMiB } from "../memory.js";
import { report, timeMs } from "./timing.js";

export default async function (comm: Communicator, [path, way]: string[]): Promise<void> {
  let bytes = 0;
  const take = (line: string): void => {
    bytes += line.length + 1;
  };
  const ms = await timeMs(comm, async () => {
    if (way === "lines") {
      for await (const batch of comm.lines(path)) batch.forEach(take);
    } else {
      // Its events are faster than its async iterator.
      const input = createReadStream(path);
      await once(createInterface({ input, crlfDelay: Infinity }).on("line", take), "close");
    }
  });
  if (bytes !== statSync(path).size) comm.abort(`wrong data: ${bytes} bytes of lines`);
  report(comm, [ms, peakResidentMiB()]);
}
