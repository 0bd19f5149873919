/** The command line. */
import { Command, InvalidArgumentError, Option } from "commander";

export interface Options {
  path?: string;
  host: string;
  port: number;
  ranks?: number;
  mode: "processes" | "threads";
  concurrency: number;
  maxQueue: number;
  /** In seconds. */
  timeout: number;
}

const MAX_TIMEOUT_SECONDS = 86_400;
/** More shards than cores gain nothing, and each is a Node of its own. */
const MAX_RANKS = 256;

const integer =
  (min: number, max = Infinity) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_TIMEOUT_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be above 0, and at most ${MAX_TIMEOUT_SECONDS}.`);
}

export function parseOptions(): Options {
  const mode = new Option("--mode <mode>", "what a rank is").choices(["processes", "threads"]);
  const command = new Command("search")
    .description("Serves the nearest neighbours of a vector, at POST /search.")
    .argument("[vectors.npy]", "one vector a row (default: 100,000 random ones of 8 dimensions)")
    .option("--host <address>", "where to listen", "127.0.0.1")
    .option("--port <number>", "0 picks a free one", integer(0, 65_535), 3000)
    .option("-n, --ranks <count>", "how many shards (default: one a core)", integer(1, MAX_RANKS))
    .addOption(mode.default("processes"))
    .option("--concurrency <count>", "searches that may run at once", integer(1), 8)
    .option("--max-queue <count>", "searches that may wait, before 503", integer(0), 256)
    .option("--timeout <seconds>", "the most that a search may wait and run", seconds, 10)
    .parse();
  return { ...command.opts<Options>(), path: command.args[0] };
}
