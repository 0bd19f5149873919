/** Point-to-point steps. None needs any buffering. */
import { range } from "./dice.js";
import { check, codeOf, type Drawer, drawPauses, drawValues, pattern } from "./step.js";

/** A random set of messages, taken by source and tag, or with either left open. */
function traffic(anySource: boolean, anyTag: boolean): Drawer {
  return (setting) => {
    const { dice, size } = setting;
    const tags = [setting.newTag(), setting.newTag()];
    const hub = dice.below(size);
    const messages = range(1 + dice.below(2 * size + 30)).map((n) => {
      const to = dice.chance(0.5) ? hub : dice.below(size);
      return { n, from: dice.below(size), to, tag: dice.pick(tags) };
    });
    const value = drawValues(setting, messages.length);
    const oneByOne = dice.chance(0.5);
    const probes = oneByOne && dice.chance(0.4);
    const postsFirst = setting.blockingOdds === 0;
    return async (comm, player) => {
      const due = messages.filter(({ to }) => to === comm.rank);
      const patterns = due.map(({ from, tag }) => ({
        from: anySource ? undefined : from,
        tag: anyTag ? undefined : tag,
      }));
      const receive = async () => {
        const results = [];
        for (const options of patterns.reverse()) {
          const seen = probes ? (comm.tryProbe(options) ?? (await comm.probe(options))) : undefined;
          const result = comm.recv(seen ? { from: seen.source, tag: seen.tag } : options);
          // Marked as handled: a failure shows through whichever is awaited first.
          result.catch(() => {});
          results.push(oneByOne ? await result : result);
        }
        for (const [i, result] of (await Promise.all(results)).entries()) {
          const { from = result.source, tag } = patterns[i];
          const at = due.findIndex((m) => m.from === from && m.tag === (tag ?? m.tag));
          const [earliest] = due.splice(at, 1);
          const expected = { data: value(earliest.n), source: earliest.from, tag: earliest.tag };
          check(player, "recv", result, expected);
        }
      };
      const own = messages.filter(({ from }) => from === comm.rank);
      // A rank that blocked in a send would need its receiver to buffer the message.
      const sender = player.promised(comm);
      const send = () => own.map(({ n, to, tag }) => sender.send(value(n), { to, tag }));
      await Promise.all(postsFirst ? [receive(), ...send()] : [...send(), receive()]);
      // Otherwise a wildcard could take a message of the next step.
      if (anySource && anyTag) await comm.barrier();
    };
  };
}

const shift: Drawer = ({ dice, size, volume, newTag }) => {
  const [by, length] = [dice.below(size), dice.magnitude(volume / size)];
  const tags = [newTag(), newTag()];
  return async (comm, player) => {
    const [to, from] = [(comm.rank + by) % size, (comm.rank + size - by) % size];
    const [tag, recvTag] = [tags[comm.rank % 2], tags[from % 2]];
    const array = comm.alloc(Int32Array, length);
    array.set(pattern(Int32Array, length, comm.rank));
    const { data } = await comm.sendRecv(array, { to, from, tag, recvTag, into: array });
    check(player, "sendRecv", data, pattern(Int32Array, length, from));
    comm.free(array);
  };
};

/** Both ends give up at about the time of the match. The message arrives once, or its send fails. */
const cancelledMessage: Drawer = (setting) => {
  const { dice, size } = setting;
  const [tag, verdictTag, by] = [setting.newTag(), setting.newTag(), dice.below(size)];
  const value = drawValues(setting, size);
  const pauses = drawPauses(setting);
  const patience = range(2 * size).map(() => dice.pick([0, 0.01, 0.05, 0.3, 2]));
  const usesSignal = dice.chance(0.5);
  return async (comm, player) => {
    const { rank } = comm;
    const [to, from] = [(rank + by) % size, (rank + size - by) % size];
    const giveUpAfter = (timeout: number) => {
      if (!usesSignal) return { timeout };
      const controller = new AbortController();
      player.sleep(timeout).then(() => controller.abort());
      return { signal: controller.signal };
    };
    const code = usesSignal ? "ERR_ABORTED" : "ERR_TIMEOUT";
    const taken: unknown[] = [];
    const take = (options: object) =>
      comm.recv({ from, tag, ...options }).then(({ data }) => taken.push(data));
    await player.sleep(pauses[rank]);
    const [refusal] = await Promise.all([
      codeOf(comm.send(value(rank), { to, tag, ...giveUpAfter(patience[rank]) }), code),
      codeOf(take(giveUpAfter(patience[size + rank])), code),
    ]);
    const { data: wasSent } = await comm.sendRecv(!refusal, { to, from, tag: verdictTag });
    if (wasSent && taken.length === 0) await take({});
    check(player, "a cancelled exchange", taken, wasSent ? [value(from)] : []);
  };
};

export const TAGGED_MESSAGES = {
  exact: traffic(false, false),
  anySource: traffic(true, false),
  shift,
  cancelledMessage,
};

/** These would take the messages of a step that overlapped them. */
export const UNTAGGED_MESSAGES = { anyTag: traffic(false, true), anyMessage: traffic(true, true) };
