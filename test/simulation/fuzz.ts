/**
 * Damages COUNT frames of real traffic, from seed FIRST on. Most are replayed to a fresh rank with
 * receives posted. One in `LIVE_STRIDE` is damaged in flight in a whole job, where it reaches the
 * decoders of every package. Frames have no checksum, so a damaged payload may well be delivered.
 */
import { createContext, openChannel } from "@rankwise/channel";
import { HEADER_LENGTH_BYTES, readParts } from "@rankwise/protocol";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { Dice, range } from "./dice.js";
import { Trial } from "./trial.js";

const LIVE_STRIDE = 100;
const CAPTURED_JOBS = 120;
const SAMPLES_PER_KIND = 200;
/** Hundreds of times what any of these jobs needs. */
const LARGE_BYTES = 64 * 2 ** 20;
/** Found only after values of several ranks were bundled or combined, so no one peer is to blame. */
const MERGED_DAMAGE =
  /(gather|scatter|allToAll|reduce|scan|section).*(a value could not|contributions for)/i;
const EDGE_WORDS = [0, 1, 2, 7, 0xff, 0xffff, 2 ** 24, 2 ** 30, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];

const [first, count] = process.argv.slice(2).map(Number);
const summary = { replayed: 0, live: 0, refused: 0, failures: 0, parts: [] as string[] };
let seed = first;
let end = first + count;

function fail(finding: string): void {
  summary.failures++;
  console.error(`seed ${seed}: ${finding}`);
  process.exitCode = 1;
}

const viewOf = (frame: Uint8Array) => new DataView(frame.buffer, frame.byteOffset, frame.length);
const headerEnd = (frame: Uint8Array) => HEADER_LENGTH_BYTES + viewOf(frame).getUint16(0, true);

function kindOf(frame: Uint8Array): string {
  const parts = readParts(viewOf(frame), HEADER_LENGTH_BYTES, headerEnd(frame)) ?? {};
  const names = Object.entries(parts).flatMap(([name, part]) => (part ? [name] : []));
  return `${names.join(" ")} ${parts.envelope?.lane ?? ""}:${(parts.envelope?.fingerprint ?? 0) & 0xff}`;
}

function damage(frame: Uint8Array, dice: Dice): void {
  const reach = dice.chance(0.6) ? headerEnd(frame) : Math.min(frame.length, dice.pick([128, 1e9]));
  for (let blows = 1 + dice.magnitude(4); blows > 0; blows--) {
    const at = dice.below(reach);
    const how = dice.below(4);
    if (how === 0 && at + 4 <= frame.length)
      viewOf(frame).setUint32(at, dice.pick(EDGE_WORDS), true);
    else if (how === 1) frame[at] ^= 1 + dice.below(255);
    else frame[at] ^= 1 << dice.below(8);
  }
}

/** Call the result now and then: it fails on a jump since the last time. */
function watchMemory(): () => void {
  let lastBytes = process.memoryUsage().arrayBuffers;
  return () => {
    const bytes = process.memoryUsage().arrayBuffers;
    if (bytes - lastBytes > LARGE_BYTES) fail(`${bytes - lastBytes} bytes were allocated`);
    lastBytes = bytes;
  };
}

function checkNamesPeer(error: any, peer: string): void {
  if (error?.code !== "ERR_PROTOCOL" || MERGED_DAMAGE.test(error.message)) return;
  // The rank that reports is "Rank", and the one that it blames is "rank".
  if (!new RegExp(`rank ${peer}\\b`).test(error.message))
    fail(`no peer is named: ${error.message}`);
}

/** For each kind of frame, some samples and where in which job they travelled. */
async function capture() {
  const kinds = new Map<string, { frame: Uint8Array; job: number; nth: number }[]>();
  for (let job = 1; job <= CAPTURED_JOBS; job++) {
    let nth = 0;
    await new Trial(job, (_from, _to, frame) => {
      const samples = kinds.get(kindOf(frame)) ?? [];
      kinds.set(kindOf(frame), samples);
      if (samples.length < SAMPLES_PER_KIND) samples.push({ frame: frame.slice(), job, nth });
      nth++;
    }).run();
  }
  summary.parts = [...new Set([...kinds.keys()].flatMap((kind) => kind.split(" ").slice(0, -1)))];
  return [...kinds.values()];
}

async function replay(original: Uint8Array, dice: Dice): Promise<void> {
  const frame = original.slice();
  damage(frame, dice);
  const length = dice.chance(0.1) ? 1 + dice.below(frame.length) : frame.length;
  const network = new SimulatedNetwork({ size: 2, maxFrameBytes: Math.max(1024, frame.length) });
  const context = createContext(network.transports[0]);
  let isRefused = false;
  const onError = (error: any) => {
    isRefused ||= error?.code === "ERR_PROTOCOL";
    checkNamesPeer(error, "1");
  };
  context.recv().catch(onError);
  if (dice.chance(0.3))
    for (const edge of range(2)) openChannel(context, { edge, onData() {} }).done.catch(onError);
  const link = network.transports[1].link(0);
  link.region.bytes.set(frame.subarray(0, length), link.reserve(length));
  link.commit();
  await network.drain();
  summary.replayed++;
  if (isRefused) summary.refused++;
}

async function damageLive(job: number, nth: number, dice: Dice, checkMemory: () => void) {
  let passed = 0;
  const trial = new Trial(job, (_from, _to, frame) => {
    if (passed > nth && passed < nth + 50) checkMemory();
    if (passed++ === nth) damage(frame, dice);
  });
  const { error, hung, notes } = await trial.run();
  // A frame that went astray looks like one that is slow, so there may be only a stall report.
  if (hung && notes.length === 0) fail(`job ${job} hung: ${trial.outline.join(" ")}`);
  checkNamesPeer(error, "\\d+");
  if (passed > nth) summary.live++;
}

// A long run that is stopped still says how far it got.
process.once("SIGTERM", () => (end = seed));
process.on("uncaughtException", (error) => fail(`uncaught: ${error?.stack ?? String(error)}`));
// Stacks would take most of the time.
Error.stackTraceLimit = count > 1 ? 0 : 20;
const kinds = await capture();
const checkMemory = watchMemory();
for (; seed < end; seed++) {
  const dice = new Dice(seed);
  const { frame, job, nth } = dice.pick(dice.pick(kinds));
  if (seed % LIVE_STRIDE === 0) await damageLive(job, nth, dice, checkMemory);
  else await replay(frame, dice);
  checkMemory();
  if (seed % LIVE_STRIDE === 0) await new Promise(setImmediate);
}
console.log(JSON.stringify(summary));
