/**
 * Halo exchange in one round: faces, edges and corners each go straight to the rank that needs
 * them. Contiguous ones leave from the tile and land in the halo; the rest pass through buffers
 * that the plan keeps. Both sides order their messages by label, since two ranks may be
 * neighbours in several directions.
 */

import type { TypedArray } from "@rankwise/core";
import type { Algorithm, Receipt, Steps } from "@rankwise/messaging/internal";
import type { Box, HaloTransfer } from "@rankwise/topology/internal";
import { Patch } from "./patch.js";

interface Leg {
  readonly neighbor: number;
  readonly patch: Patch;
  /** What travels: the patch's own view, or a buffer. */
  readonly carrier: TypedArray;
}

export class HaloPlan {
  private readonly sends: Leg[];
  private readonly receives: Leg[];

  constructor(
    transfers: readonly HaloTransfer[],
    data: TypedArray,
    strides: readonly number[],
    newBuffer: (length: number) => TypedArray,
  ) {
    const leg = (neighbor: number, box: Box): Leg => {
      const patch = new Patch(data, strides, box);
      return { neighbor, patch, carrier: patch.view ?? newBuffer(patch.length) };
    };
    this.sends = transfers
      .toSorted((a, b) => a.sendLabel - b.sendLabel)
      .map(({ neighbor, send }) => leg(neighbor, send));
    this.receives = transfers
      .toSorted((a, b) => a.receiveLabel - b.receiveLabel)
      .map(({ neighbor, receive }) => leg(neighbor, receive));
  }

  *exchange(steps: Steps<void>): Algorithm<void> {
    const { rank } = steps;
    const toSelf: TypedArray[] = [];
    for (const { neighbor, patch, carrier } of this.sends) {
      if (patch.view === undefined) patch.pack(carrier);
      if (neighbor === rank) toSelf.push(carrier);
      else steps.send(neighbor, carrier);
    }
    const receipts: (Receipt | undefined)[] = [];
    for (const { neighbor, patch, carrier } of this.receives) {
      if (neighbor === rank) patch.unpack(toSelf.shift() as TypedArray);
      receipts.push(neighbor === rank ? undefined : steps.receive(neighbor, carrier));
    }
    for (let index = 0; index < receipts.length; index++) {
      const receipt = receipts[index];
      if (receipt === undefined) continue;
      yield receipt;
      const { patch, carrier } = this.receives[index];
      if (patch.view === undefined) patch.unpack(carrier);
    }
  }
}
