/** Starts the ranks and the server, and ends both in order. */
import { once } from "node:events";
import { startGroup } from "@rankwise/runtime";
import { type Options, parseOptions } from "./options.js";
import { createServer } from "./server.js";
import { describeFile, RANDOM_SOURCE } from "./source.js";

/** Beyond the last search's timeout, for its answer to leave. */
const LAST_ANSWER_MS = 1000;

async function serve(options: Options): Promise<void> {
  const { path, host, port, ranks, mode, concurrency, maxQueue } = options;
  const timeoutMs = options.timeout * 1000;
  const source = path === undefined ? RANDOM_SOURCE : await describeFile(path);
  const group = await startGroup<typeof import("./shard.js")>(
    new URL("./shard.js", import.meta.url),
    { ranks, mode, init: { call: "load", argument: source }, restart: true, concurrency, maxQueue },
  );
  const app = createServer(group, source, timeoutMs);
  try {
    const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
    const url = await app.listen({ host, port });
    console.log(
      `Serving ${source.count} vectors of ${source.dimensions} dimensions at ${url}/search`,
    );
    // The group closes by itself only when new ranks fail to start, again and again.
    const failure = await Promise.race([group.closed, signalled.then(() => undefined)]);
    if (failure !== undefined) throw failure;
    console.log("Draining");
  } finally {
    // A client that never finishes its request must not keep the service up.
    setTimeout(() => app.server.closeAllConnections(), timeoutMs + LAST_ANSWER_MS).unref();
    await app.close();
    await group.destroy();
  }
}

serve(parseOptions()).catch((error: Error) => {
  console.error(`search: ${error.message}`);
  process.exitCode = 1;
});
