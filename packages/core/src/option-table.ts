/** The keys of every options object, and the names that people use for them by mistake. */

/** What one call accepts. */
export interface OptionRules {
  readonly call: string;
  /** The call as it should be written, as in `recv({ from, tag, into })`. */
  readonly usage: string;
  readonly keys: readonly string[];
  /** The keys of related calls, which may share one object with this one. */
  readonly siblingKeys: ReadonlySet<string>;
}

/** Each row is a call's arguments before its options, and then its keys. */
function family<Call extends string>(
  rows: Record<Call, readonly [leading: string, keys: string]>,
): Record<Call, OptionRules> {
  const siblingKeys = new Set<string>();
  const entries = Object.entries<readonly [string, string]>(rows).map(([call, [leading, text]]) => {
    // Keys of an object are interned, and so compare by address.
    const keys = Object.keys(Object.fromEntries(text.split(" ").map((key) => [key, true])));
    for (const key of keys) siblingKeys.add(key);
    const usage = `${call}(${leading && `${leading}, `}{ ${keys.slice(0, 5).join(", ")} })`;
    return [call, { call, usage, keys, siblingKeys }];
  });
  return Object.fromEntries(entries);
}

const WAIT = "timeout signal";
const RANKS = `ranks mode transport tls label debug trace bufferBytes execArgv resourceLimits env ${WAIT}`;

export const OPTIONS = {
  ...family({
    send: ["value", `to tag ${WAIT}`],
    recv: ["", `from tag into ${WAIT}`],
    sendRecv: ["value", `to from tag into recvTag ${WAIT}`],
    probe: ["", `from tag ${WAIT}`],
    tryProbe: ["", "from tag"],
    barrier: ["", WAIT],
    broadcast: ["value", `root into topology chunkBytes ${WAIT}`],
    scatter: ["parts", `root into counts ${WAIT}`],
    gather: ["value", `root into ${WAIT}`],
    allGather: ["value", `into ${WAIT}`],
    allToAll: ["parts", `into counts ${WAIT}`],
    reduce: ["value, op", `root into ${WAIT}`],
    allReduce: ["value, op", `into ${WAIT}`],
    scan: ["value, op", `exclusive into ${WAIT}`],
    reduceScatter: ["array, op", `counts into ${WAIT}`],
    neighborAllGather: ["value", `into ${WAIT}`],
    neighborAllToAll: ["parts", `into ${WAIT}`],
    "field.exchange": ["", WAIT],
    "field.gather": ["", `root into ${WAIT}`],
    "field.scatter": ["whole", `root ${WAIT}`],
    "field.save": ["path", WAIT],
    "field.load": ["path", WAIT],
    writeOrdered: ["path, data", WAIT],
  }),
  ...family({
    split: ["", `color key ${WAIT}`],
    dup: ["", WAIT],
    shrink: ["", WAIT],
    agree: ["flag", WAIT],
    close: ["", WAIT],
    cartesian: ["", `dims periods ${WAIT}`],
    sub: ["keep", WAIT],
    graph: ["", `targets sources ${WAIT}`],
    block: ["Type", "shape halo corners components cuts"],
    createContext: ["transport", "bufferBytes"],
    abort: ["reason", "status"],
  }),
  ...family({
    channel: [
      "",
      "edge sources targets onData onFin onHeader onSent onFinSent allocator maxPendingBytes maxMessageBytes",
    ],
  }),
  ...family({
    "channel.writable": ["target", WAIT],
    shuffle: ["rows", `key to combine ${WAIT}`],
    shuffleTable: ["comm, table", `by ${WAIT}`],
    allToAllTables: ["comm, tables", WAIT],
  }),
  ...family({
    lines: ["paths", `encoding ${WAIT}`],
  }),
  ...family({
    sort: ["rows", `key ${WAIT}`],
  }),
  ...family({
    map: ["items, work", `root ${WAIT}`],
  }),
  ...family({
    broadcaster: ["", `onMessage topology chunkBytes ${WAIT}`],
    "broadcaster.publish": ["value", WAIT],
    "broadcaster.close": ["", WAIT],
  }),
  ...family({
    section: ["", `members root onMulticast onReduction onArrive branching fragmentBytes ${WAIT}`],
    "section.multicast": ["value", WAIT],
    "section.contribute": ["member, value, op", WAIT],
    "section.result": ["round", WAIT],
    "section.migrate": ["member", `to state ${WAIT}`],
    "section.moveRoot": ["rank", WAIT],
    "section.close": ["", WAIT],
  }),
  ...family({
    checkpoint: ["directory, state", WAIT],
    restore: ["directory", WAIT],
  }),
  ...family({
    launch: ["job", `${RANKS} args grace restarts survive`],
    startGroup: ["module", `${RANKS} init restart grace concurrency maxQueue`],
    "group.call": ["name, argument", WAIT],
  }),
  ...family({
    "group.callOne": ["name, argument", `rank ${WAIT}`],
    "group.map": ["name, items", "ordered signal"],
  }),
  ...family({
    splitByHost: ["", WAIT],
    share: ["array", `root ${WAIT}`],
    allocShared: ["Type, length", WAIT],
    window: ["Type, length", WAIT],
  }),
  ...family({
    "window.put": ["array", `to offset ${WAIT}`],
    "window.get": ["", `from offset length into ${WAIT}`],
    "window.accumulate": ["array, op", `to offset ${WAIT}`],
    "window.fetchAdd": ["value", `to offset ${WAIT}`],
    "window.compareExchange": ["expected, next", `to offset ${WAIT}`],
    "window.fence": ["", WAIT],
    "window.close": ["", WAIT],
  }),
  ...family({
    init: ["", "call argument"],
  }),
  ...family({
    joinTcp: ["listener", "rank addresses token hosts tls connectTimeoutMs onRefused"],
  }),
  ...family({
    "session.openTransport": ["", "wakePeer doorbell windowBytes"],
  }),
  ...family({
    "world.send": ["value", "to tag"],
    "world.recv": ["", `from tag into type ${WAIT}`],
    "world.sendRecv": ["value", "to from tag into type recvTag"],
    "world.probe": ["", `from tag ${WAIT}`],
    "world.tryProbe": ["", "from tag"],
    "world.broadcast": ["value", "root into"],
    "world.scatter": ["parts", "root into counts"],
    "world.gather": ["value", "root into counts"],
    "world.allGather": ["value", "into counts"],
    "world.allToAll": ["parts", "into counts"],
    "world.reduce": ["value, op", "root into"],
    "world.allReduce": ["value, op", "into"],
    "world.scan": ["value, op", "exclusive into"],
    "world.reduceScatter": ["array, op", "counts into"],
    "world.split": ["", "color key"],
    "world.cartesian": ["", "dims periods reorder"],
    "world.abort": ["reason", "status"],
  }),
  ...family({
    startRequest: ["", "state poll query free cancel"],
    defineRequestClass: ["", "poll wait query free cancel"],
  }),
  ...family({
    "request.wait": ["", WAIT],
    waitAll: ["list", WAIT],
    waitAny: ["list", WAIT],
    waitSome: ["list", WAIT],
  }),
  ...family({
    resourceLimits: [
      "",
      "maxOldGenerationSizeMb maxYoungGenerationSizeMb codeRangeSizeMb stackSizeMb",
    ],
  }),
};

/** MPI's names for an option, and others that are natural guesses. All are in lower case. */
export const MISTAKEN_NAMES: Readonly<Record<string, readonly string[] | undefined>> = {
  from: ["source", "src", "sender"],
  to: ["dest", "destination", "dst", "target"],
  root: ["from", "to", "source", "src", "dest", "rank"],
  tag: ["sendtag"],
  offset: ["disp", "displacement", "target_disp", "index", "at", "start"],
  length: ["count"],
  into: ["buf", "buffer", "recvbuf", "out", "output"],
  sources: ["from", "src", "senders"],
  targets: ["to", "dest", "dests", "destination", "destinations"],
  key: ["by", "sortby", "keyfn", "compare", "comparator"],
  combine: ["combiner", "reduce", "merge"],
  encoding: ["charset"],
  chunkBytes: ["chunksize"],
  fragmentBytes: ["fragmentsize"],
  onReduction: ["onreduce", "onresult"],
  onMulticast: ["onmessage"],
  onArrive: ["onarrival"],
  counts: ["recvcounts", "sendcounts"],
  components: ["dof", "channels"],
  type: ["datatype", "dtype", "recvtype"],
  periods: ["periodic"],
  dims: ["dimensions"],
  color: ["colour"],
  halo: ["ghost", "ghosts"],
  timeout: ["timeoutms"],
  signal: ["abortsignal"],
  ranks: ["n", "np", "size", "nprocs", "maxprocs", "workers", "threads"],
  tls: ["ssl", "secure"],
  connectTimeoutMs: ["connecttimeout", "timeout", "timeoutms"],
  args: ["argv"],
  restart: ["restarts"],
  restarts: ["restart"],
  call: ["name", "export", "fn"],
  argument: ["arg", "args"],
  concurrency: ["concurrenttasksperworker", "maxconcurrency"],
  maxQueue: ["maxqueuesize", "queuesize"],
  state: ["extra_state", "extrastate"],
  poll: ["poll_fn", "pollfn"],
  wait: ["wait_fn", "waitfn"],
  query: ["query_fn", "queryfn"],
  free: ["free_fn", "freefn"],
  cancel: ["cancel_fn", "cancelfn"],
  execArgv: ["nodeoption", "nodeoptions", "inspect", "inspectbrk", "cpuprof"],
  resourceLimits: ["heap"],
  env: ["environment"],
  maxOldGenerationSizeMb: ["maxoldgenerationsize", "maxoldspacesize", "heap"],
  status: ["errorcode", "code", "exitcode"],
};
