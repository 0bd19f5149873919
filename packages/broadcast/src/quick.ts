/** The quick attempt at a broadcast on the short route. */

import type { TypedArray } from "@rankwise/core";
import {
  bytesIn,
  type ContextCore,
  carrierOf,
  fillsExactly,
  valueTypeOf,
} from "@rankwise/messaging/internal";
import { BroadcastRoute, Call, ValueType } from "@rankwise/protocol/internal";
import { routesOf } from "./routes.js";
import { TUNING } from "./tuning.js";

export function quickBroadcast(
  core: ContextCore,
  root: number,
  value: unknown,
  into: TypedArray | undefined,
): Promise<unknown> | undefined {
  const { quick } = core.collectives;
  if (!quick.begin(Call.Broadcast, root, 0)) return;
  const { parent, children } = routesOf(core).place(BroadcastRoute.Short, root);
  if (parent === null) {
    const isSent = (into === undefined || into === value) && sendOn(core, children, value);
    return isSent ? quick.finish(value) : undefined;
  }
  const message = quick.look(parent, bytesIn(into));
  if (message === undefined || message.valueType === ValueType.Serialized) return;
  if (into !== undefined && !fillsExactly(into, message.valueType, message.byteLength)) return;
  if (into !== undefined) message.readInto(into);
  const result = into ?? message.value();
  return children.length === 0 || sendOn(core, children, result) ? quick.finish(result) : undefined;
}

function sendOn(core: ContextCore, children: readonly number[], value: unknown): boolean {
  const valueType = valueTypeOf(value);
  if (valueType === ValueType.Serialized) return false;
  const carrier = carrierOf(value, valueType);
  const isLong = bytesIn(carrier) > TUNING.shortBytes;
  if (isLong && core.size > 2) return false;
  for (let i = 0; i < children.length; i++) {
    if (!core.collectives.quick.send(children[i], valueType, carrier)) return false;
  }
  return true;
}
