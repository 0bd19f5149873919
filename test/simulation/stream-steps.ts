/** Steps whose traffic has no matching call: channels, shuffles, broadcasters and sections. */
import { range } from "./dice.js";
import { check, type Drawer, drawPauses, drawValues, pattern } from "./step.js";

export const channel: Drawer = (setting) => {
  const { dice, size, volume } = setting;
  const strides = [...new Set(range(3).map(() => dice.below(size)))];
  const lengths = range(dice.below(12)).map(() => dice.magnitude(volume / size));
  const [edge, maxPendingBytes] = [dice.below(2), 1 + dice.magnitude(100_000)];
  const pauses = drawPauses(setting);
  return async (comm, player) => {
    const { rank } = comm;
    const message = (from: number, to: number, n: number) => ({
      data: pattern(Uint8Array, lengths[n], from + 3 * to + n) as Uint8Array,
      header: [from, to, -n - 1].slice(n % 4),
    });
    const targets = strides.map((by) => (rank + by) % size);
    const sources = strides.map((by) => (rank + size - by) % size);
    const arrived = new Map(sources.map((source) => [source, [] as unknown[]]));
    const opened = comm.channel({
      edge,
      sources,
      targets,
      maxPendingBytes,
      onData(source, data, header) {
        arrived.get(source)?.push({ data, header });
        return pauses[rank] > 0 ? player.sleep(pauses[rank] / 10) : undefined;
      },
      onFin: (source) => arrived.get(source)?.push("FIN"),
    });
    for (const n of lengths.keys()) {
      for (const target of targets) {
        while (!opened.send({ target, ...message(rank, target, n) })) await opened.writable(target);
      }
    }
    for (const target of targets) opened.sendFin(target);
    await opened.done;
    for (const [source, log] of arrived) {
      check(player, "a channel", log, [...lengths.map((_, n) => message(source, rank, n)), "FIN"]);
    }
  };
};

/** Ranks make a collective call while a channel's messages and a broadcaster's are on their way. */
export const blockedAmidStreams: Drawer = ({ dice, size, volume }) => {
  const [by, root, length] = [dice.below(size), dice.below(size), dice.magnitude(volume / size)];
  const bytesOf = (rank: number) => pattern(Uint8Array, length, rank) as Uint8Array;
  return async (comm, player) => {
    const [to, from] = [(comm.rank + by) % size, (comm.rank + size - by) % size];
    const heard: Record<string, unknown> = {};
    const hear = (callback: string, value: unknown) => {
      check(player, `being blocked in ${callback}`, player.isBlocked(), false);
      heard[callback] = value;
    };
    const news = await comm.broadcaster({ onMessage: (value) => hear("onMessage", value) });
    const onData = (_: number, data: unknown) => hear("onData", data);
    const opened = comm.channel({ edge: 2, sources: [from], targets: [to], onData });
    opened.send({ target: to, data: bytesOf(comm.rank) });
    opened.sendFin(to);
    const [, total] = await Promise.all([
      comm.rank === root && news.publish(bytesOf(size)),
      comm.allReduce(1, "sum"),
      opened.done,
    ]);
    await news.close();
    const expected = { onMessage: bytesOf(size), onData: bytesOf(from) };
    check(player, "streams beside a call", [total, heard], [size, expected]);
  };
};

export const shuffle: Drawer = (setting) => {
  const { dice, size, volume } = setting;
  const counts = range(size).map(() => dice.magnitude(volume / size / 8));
  const keys = 1 + dice.magnitude(50);
  const rowsOf = (from: number) =>
    range(counts[from]).map((n) => ({ from, n, key: `k${(from + n) % keys}` }));
  const pauses = drawPauses(setting);
  return async (comm, player) => {
    const got: ReturnType<typeof rowsOf> = [];
    for await (const batch of comm.shuffle(rowsOf(comm.rank), { key: (row) => row.key })) {
      got.push(...batch);
      if (pauses[comm.rank] > 0) await player.sleep(pauses[comm.rank] / size);
    }
    const held = new Set(got.map(({ key }) => key));
    const all = range(size).flatMap(rowsOf);
    got.sort((a, b) => a.from - b.from);
    check(
      player,
      "shuffle",
      got,
      all.filter(({ key }) => held.has(key)),
    );
    check(
      player,
      "the count of shuffled rows",
      await comm.allReduce(got.length, "sum"),
      all.length,
    );
  };
};

export const broadcaster: Drawer = (setting) => {
  const { dice, size } = setting;
  const roots = range(dice.below(8)).map(() => dice.below(Math.min(size, 3)) * Math.ceil(size / 4));
  const value = drawValues(setting, size * 4);
  const topology = dice.pick(["auto", "linear", "tree", "hypercube"] as const);
  const chunkBytes = dice.pick([undefined, 512]);
  const pauses = drawPauses(setting);
  const publishedBy = (root: number) =>
    range(roots.length)
      .filter((n) => roots[n] === root)
      .map(value);
  return async (comm, player) => {
    const heard: { value: unknown; root: number; sequence: number }[] = [];
    const news = await comm.broadcaster({
      topology,
      chunkBytes,
      onMessage(value, { root, sequence }) {
        heard.push({ value, root, sequence });
        return pauses[comm.rank] > 0 ? player.sleep(pauses[comm.rank] / 10) : undefined;
      },
    });
    await Promise.all(publishedBy(comm.rank).map((item) => news.publish(item)));
    await news.close();
    const expected = [...new Set(roots)]
      .sort((a, b) => a - b)
      .flatMap((root) => publishedBy(root).map((value, sequence) => ({ value, root, sequence })));
    check(
      player,
      "a broadcaster",
      heard.sort((a, b) => a.root - b.root),
      expected,
    );
  };
};

/** Members contribute to each round, and move between rounds, while one rank multicasts. */
export const section: Drawer = ({ dice, size, volume }) => {
  const rounds = 1 + dice.below(4);
  const plans = range(1 + dice.below(12)).map(() => ({
    home: dice.below(size),
    moves: range(rounds).map(() => (dice.chance(0.3) ? dice.below(size) : undefined)),
  }));
  const [root, speaker, multicasts] = [dice.below(size), dice.below(size), dice.below(4)];
  const length = 1 + dice.magnitude(volume / plans.length / rounds);
  const shape = {
    branching: dice.pick([undefined, 2, 3]),
    fragmentBytes: dice.pick([undefined, 512]),
  };
  const share = (member: number, round: number) =>
    pattern(Int32Array, length, member + 100 * round);
  return async (comm, player) => {
    const heard: string[] = [];
    const play = async (member: number, firstRound: number): Promise<void> => {
      for (let round = firstRound; round < rounds; round++) {
        await group.contribute(member, share(member, round), "sum");
        const to = plans[member].moves[round];
        if (to !== undefined) return group.migrate(member, { to, state: round + 1 });
      }
    };
    const members = range(plans.length).filter((member) => plans[member].home === comm.rank);
    const group = await comm.section<number, Int32Array, number>({
      members,
      root,
      ...shape,
      onMulticast: (member, n) => void heard.push(`${member}:${n}`),
      onArrive: (member, round) => play(member, round as number),
    });
    const collect = async (round: number) => {
      const sum = new Int32Array(length);
      for (const member of plans.keys())
        for (const [i, x] of share(member, round).entries()) sum[i] += x;
      check(player, "a section's round", await group.result(round), sum);
    };
    await Promise.all([
      ...members.map((member) => play(member, 0)),
      ...range(comm.rank === speaker ? multicasts : 0).map((n) => group.multicast(n)),
      ...range(comm.rank === root ? rounds : 0).map(collect),
    ]);
    await group.close();
    const all = await comm.gather(heard);
    const expected = plans.flatMap((_, member) => range(multicasts).map((n) => `${member}:${n}`));
    if (all) check(player, "multicasts", all.flat().sort(), expected.sort());
  };
};
