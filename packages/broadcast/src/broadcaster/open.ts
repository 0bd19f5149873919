import {
  ASYNC_DISPOSE,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf, type PortHandler, portsOf } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { relayWindowBytes } from "../chunk-relay.js";
import { checkPipelineOptions } from "../routes.js";
import type { Broadcaster, BroadcasterOptions } from "../types.js";
import { OpenBroadcaster } from "./open-broadcaster.js";

/** A copy of the options, so that later changes to them have no effect. */
function checked(options: BroadcasterOptions): BroadcasterOptions {
  checkOptions(OPTIONS.broadcaster, options);
  checkWaitOptions(options);
  if (typeof options?.onMessage !== "function") {
    throw invalidArgument(`onMessage must be a function, not ${show(options?.onMessage)}`);
  }
  checkPipelineOptions(options);
  const { topology, chunkBytes, signal, timeout } = options;
  return { topology, chunkBytes, signal, timeout, onMessage: options.onMessage.bind(options) };
}

/** Collective. Opens a broadcaster, on which any rank may publish at any time. */
export async function openBroadcaster<T = unknown>(
  context: Context,
  options: BroadcasterOptions<T>,
): Promise<Broadcaster<T>> {
  const core = coreOf(context);
  let settings: BroadcasterOptions;
  try {
    settings = checked(options);
  } catch (error) {
    return core.collectives.refuse(Call.Broadcaster, error);
  }
  // A port calls its handler no sooner than the next poll, and by then the broadcaster exists.
  const handler: PortHandler = {
    place: (message) => broadcaster.place(message),
    onMessage: (message, carrier) => broadcaster.onMessage(message, carrier),
    onFailure: (error) => broadcaster.onFailure(error),
  };
  const portOptions = { ...settings, subject: "broadcaster", windowBytes: relayWindowBytes(core) };
  const setup = new Uint8Array(0);
  const { port, agreed } = portsOf(core).openTogether(
    Call.Broadcaster,
    setup,
    handler,
    portOptions,
  );
  const broadcaster = new OpenBroadcaster(port, settings);
  port.start();
  try {
    await agreed;
  } catch (error) {
    port.close();
    throw error;
  }
  core.engine.setTimer(0, () => broadcaster.startDelivering());
  let wasCloseCalled = false;
  return {
    publish: (value, waitOptions) => broadcaster.publish(value, waitOptions),
    close(waitOptions) {
      wasCloseCalled = true;
      return broadcaster.close(waitOptions);
    },
    async [ASYNC_DISPOSE]() {
      if (!wasCloseCalled) await broadcaster.close(undefined);
    },
  };
}
