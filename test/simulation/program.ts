/** Puts steps together: in turn, overlapping, and on communicators of their own. */
import { COLLECTIVES } from "./collective-steps.js";
import { range } from "./dice.js";
import { grid } from "./grid-steps.js";
import { TAGGED_MESSAGES, UNTAGGED_MESSAGES } from "./message-steps.js";
import { detachedArray, MISTAKES } from "./mistake-steps.js";
import {
  check,
  codeOf,
  type Drawer,
  drawPauses,
  inDrawnForms,
  inOrder,
  type Setting,
  type Step,
} from "./step.js";
import { blockedAmidStreams, broadcaster, channel, section, shuffle } from "./stream-steps.js";

const pause: Drawer = (setting) => {
  const pauses = drawPauses(setting);
  const how = setting.dice.pick(["sleep", "compute"] as const);
  return async (comm, player) => pauses[comm.rank] > 0 && player[how](pauses[comm.rank]);
};

/** A rank stays away from a collective, so the others give up, and that fails the communicator. */
const cancelledCollective: Drawer = ({ dice, size }) => {
  const [absent, timeout] = [dice.below(size), dice.pick([0, 0.05, 3])];
  const code = dice.pick(["ERR_TIMEOUT", "ERR_ABORTED"]);
  return async (comm, player) => {
    if (size === 1) return;
    const copy = await comm.dup();
    const controller = new AbortController();
    player.sleep(timeout).then(() => controller.abort());
    const options = code === "ERR_TIMEOUT" ? { timeout } : { signal: controller.signal };
    const call = comm.rank === absent ? copy.recv() : copy.allReduce(1, "sum", options);
    check(player, "a cancelled collective", await codeOf(call, code), code);
    check(player, "closing after it", await codeOf(copy.close(), code), code);
  };
};

const OVERLAPPING = { ...TAGGED_MESSAGES, ...COLLECTIVES, ...MISTAKES };
const ALONE = {
  ...UNTAGGED_MESSAGES,
  channel,
  shuffle,
  broadcaster,
  section,
  grid,
  cancelledCollective,
  detachedArray,
  blockedAmidStreams,
};
/** Every rank talks to every other in these, which would take most of a large program's time. */
const QUADRATIC = new Set(["allToAll", "shuffle", "cancelledCollective"]);

export class Composer {
  /** The kinds of step that were drawn, in order. */
  readonly outline: string[] = [];

  /** `fault` is put among the steps of one communicator of at least two ranks. */
  sequence(setting: Setting, depth: number, fault?: Drawer): Step {
    const { dice, size } = setting;
    const count = 1 + dice.below(size > 32 ? 3 : 7 - 2 * depth);
    const faultAt = dice.below(count);
    return inOrder(
      range(count).flatMap((i) => [
        pause(setting),
        this.step(setting, depth, i === faultAt ? fault : undefined),
      ]),
    );
  }

  private step(setting: Setting, depth: number, fault: Drawer | undefined): Step {
    const { dice } = setting;
    if (depth < 2 && dice.chance(0.2)) {
      return dice.chance(0.5)
        ? this.split(setting, depth, fault)
        : this.duplicates(setting, depth, fault);
    }
    if (fault !== undefined) return inDrawnForms(setting, fault(setting));
    if (dice.chance(0.35)) return inDrawnForms(setting, this.oneOf(ALONE, setting));
    const steps = range(dice.pick([1, 1, 2, 5])).map(() => this.oneOf(OVERLAPPING, setting));
    // Two steps that both blocked could wait for each other, on different ranks.
    const chosen = dice.below(steps.length);
    steps[chosen] = inDrawnForms(setting, steps[chosen]);
    return (comm, player) => Promise.all(steps.map((step) => step(comm, player)));
  }

  private oneOf(drawers: Record<string, Drawer>, setting: Setting): Step {
    const { dice, size } = setting;
    const name = dice.pick(Object.keys(drawers));
    if (size > 64 && QUADRATIC.has(name) && dice.chance(0.7)) return this.oneOf(drawers, setting);
    this.outline.push(name);
    return drawers[name](setting);
  }

  private split(setting: Setting, depth: number, fault: Drawer | undefined): Step {
    const { dice, size } = setting;
    const colors = range(size).map((rank) =>
      fault && rank < 2 ? 0 : dice.pick([0, 0, 1, 2, null]),
    );
    const keys = range(size).map(() => dice.below(4));
    this.outline.push("split");
    const parts = range(3).map((color) => {
      const ranks = range(size)
        .filter((rank) => colors[rank] === color)
        .sort((a, b) => keys[a] - keys[b]);
      const inner = { ...setting, size: ranks.length };
      return ranks.length === 0
        ? undefined
        : { ranks, step: this.sequence(inner, depth + 1, color === 0 ? fault : undefined) };
    });
    const closes = dice.chance(0.7) || setting.closesAll;
    return async (comm, player) => {
      const color = colors[comm.rank];
      const part = color === null ? undefined : parts[color];
      const child = await comm.split({ color, key: keys[comm.rank] });
      check(
        player,
        "split",
        [child?.rank, child?.size],
        [part?.ranks.indexOf(comm.rank), part?.ranks.length],
      );
      if (child === null) return;
      await part?.step(child, player);
      if (closes) await child.close();
    };
  }

  /** Whole programs run side by side, each on a copy of the communicator. */
  private duplicates(setting: Setting, depth: number, fault: Drawer | undefined): Step {
    this.outline.push("dup");
    const count = 1 + setting.dice.below(2);
    const inner = count === 1 ? setting : { ...setting, blockingOdds: 0 };
    const steps = range(count).map((i) =>
      this.sequence(inner, depth + 1, i === 0 ? fault : undefined),
    );
    return (comm, player) =>
      Promise.all(
        steps.map(async (step) => {
          const copy = await comm.dup();
          await step(copy, player);
          await copy.close();
        }),
      );
  }
}
