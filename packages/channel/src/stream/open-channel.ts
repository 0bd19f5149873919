/** Checks a channel's options, and opens it. */
import { constants } from "node:buffer";
import {
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type ContextCore, coreOf, MAX_TAG } from "@rankwise/messaging/internal";
import { type ChannelSettings, EdgeChannel } from "./edge-channel.js";
import type { Channel, ChannelOptions, ChannelRequest } from "./types.js";

const DEFAULT_PENDING_BYTES = 4 * 2 ** 20;
const CALLBACKS = ["onHeader", "onData", "onFin", "onSent", "onFinSent"] as const;

function checkRanks(core: ContextCore, name: string, ranks: Iterable<number>): Set<number> {
  if (typeof ranks?.[Symbol.iterator] !== "function") {
    throw invalidArgument(`${name} must be a list of ranks, not ${show(ranks)}`);
  }
  const checked = new Set<number>();
  for (const rank of ranks) {
    if (checked.has(rank)) throw invalidArgument(`${name} lists rank ${rank} twice`);
    checked.add(core.checkRank(`each of ${name}`, rank));
  }
  return checked;
}

function checkLimit(name: string, bytes: number, min: number): number {
  if (bytes === Number.POSITIVE_INFINITY) return bytes;
  return checkInteger(name, bytes, min, Number.MAX_SAFE_INTEGER);
}

function settingsOf(core: ContextCore, options: ChannelOptions): ChannelSettings {
  if (typeof options !== "object" || options === null) {
    throw invalidArgument(`the options must be an object, not ${show(options)}`);
  }
  checkOptions(OPTIONS.channel, options);
  const {
    allocator,
    sources = core.peers.keys(),
    targets = core.peers.keys(),
    maxPendingBytes = DEFAULT_PENDING_BYTES,
    maxMessageBytes = constants.MAX_LENGTH,
  } = options;
  const settings = {
    edge: checkInteger("edge", options.edge, 0, MAX_TAG),
    sources: checkRanks(core, "sources", sources),
    targets: checkRanks(core, "targets", targets),
    maxPendingBytes: checkLimit("maxPendingBytes", maxPendingBytes, 1),
    maxMessageBytes: checkLimit("maxMessageBytes", maxMessageBytes, 0),
  };
  // A rank in just one list cannot mean itself as a peer, so the lists describe the whole edge.
  const isSource = settings.sources.has(core.rank);
  const [own, other] = isSource
    ? [settings.sources, settings.targets]
    : [settings.targets, settings.sources];
  const areBothGiven = options.sources !== undefined && options.targets !== undefined;
  if (areBothGiven && own.has(core.rank) && !other.has(core.rank) && other.size > 0) own.clear();
  for (const name of CALLBACKS) {
    const isNeeded = name === "onData" && settings.sources.size > 0;
    if (typeof options[name] === "function" || (options[name] === undefined && !isNeeded)) continue;
    throw invalidArgument(`${name} must be a function, not ${show(options[name])}`);
  }
  if (allocator !== undefined && typeof allocator?.allocate !== "function") {
    throw invalidArgument(`allocator must have allocate(byteLength), unlike ${show(allocator)}`);
  }
  return settings;
}

/** Opens a header-and-FIN channel. It is local: peers open the same edge, at any time. */
export function openChannel<Request extends ChannelRequest = ChannelRequest>(
  context: Context,
  options: ChannelOptions<Request>,
): Channel<Request> {
  const core = coreOf(context);
  try {
    core.checkOpen();
    return new EdgeChannel(core, settingsOf(core, options), options);
  } catch (error) {
    throw core.inCall(error, "channel()");
  }
}
