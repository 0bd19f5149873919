/** Runs a scenario on every rank of the simulated network. */
import type { Context } from "@rankwise/channel";
import { Endpoint, LightContext } from "@rankwise/messaging/internal";
import { SimulatedNetwork, type SimulatedNetworkOptions } from "@rankwise/transport/testing";
import { communicatorIn, type Forms } from "./forms.js";
import { leftoversOf, type Tools } from "./scenario.js";
import { SimulatedCaller } from "./simulated-caller.js";

export interface SimulateOptions extends SimulatedNetworkOptions {
  bufferBytes?: number;
  /** The scenario gets a Communicator, whose calls take these forms. */
  forms?: Forms;
  /** Skips the check that no call, message or port is left. */
  allowLeftovers?: boolean;
}

/** Gives each rank's result. A failure names the seed that replays it. */
export async function simulate<T, C extends Context = Context>(
  options: SimulateOptions,
  scenario: (context: C, tools: Tools & { network: SimulatedNetwork }) => Promise<T>,
): Promise<T[]> {
  const network = new SimulatedNetwork(options);
  const endpoints = network.transports.map(
    (transport) => new Endpoint(transport, options.bufferBytes),
  );
  const tools = { network, sleep: (ms: number) => network.sleep(ms) };
  const play = (endpoint: Endpoint) => {
    const context = new LightContext(endpoint.world);
    const { forms } = options;
    if (forms === undefined) return scenario(context as never, tools);
    const caller = new SimulatedCaller(endpoint, network);
    return scenario(communicatorIn(forms, context, undefined, caller) as never, tools);
  };
  try {
    const work = Promise.all(endpoints.map(play));
    const results = await network.run(work);
    await network.drain();
    const leftovers = options.allowLeftovers ? [] : endpoints.flatMap(leftoversOf);
    if (leftovers.length > 0) throw new Error(`left over: ${leftovers.join("; ")}`);
    return results;
  } catch (error: any) {
    const waits = error?.code === "ERR_DEADLOCK" ? endpoints.flatMap(leftoversOf).slice(0, 20) : [];
    const where = `seed ${options.seed ?? 1}, ${options.size} ranks`;
    throw new Error([`${where}: ${error?.message ?? error}`, ...waits].join("\n"), {
      cause: error,
    });
  }
}
