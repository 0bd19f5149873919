import type { Context } from "@rankwise/messaging";
import { coreOf, type PortHandler } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { OpenSection } from "./section.js";
import { settingsOf, setupOf } from "./settings.js";
import type { Section, SectionOptions } from "./types.js";
import { Vertex } from "./vertex.js";

/** Within a link's credit: past that a chunk waits for a reply, and stalls those behind it. */
const WINDOW_BYTES = 512 * 1024;

/**
 * Opens a section: a set of members, spread over the ranks of `context`, that get multicasts,
 * contribute to reductions and may move at any moment. Collective; afterwards a rank that has no
 * part in the section does no work for it, until `close`.
 */
export async function openSection<Multicast = unknown, Result = unknown, State = unknown>(
  context: Context,
  options: SectionOptions<Multicast, Result, State>,
): Promise<Section<Multicast, Result, State>> {
  const core = coreOf(context);
  let vertex: Vertex | undefined;
  let earlyFailure: { error: unknown } | undefined;
  const handler: PortHandler = {
    place: (message) => message.header.chunk && vertex?.relay.place(message),
    onMessage: (message, carrier) => vertex?.onMessage(message, carrier),
    onFailure(error) {
      earlyFailure = { error };
      vertex?.onFailure(error);
    },
  };
  const { port, agreed } = core.ports.openTogether(
    Call.Section,
    () => messages.SectionSetup.encode(setupOf(core, options)).finish(),
    handler,
    { signal: options?.signal, timeout: options?.timeout, windowBytes: WINDOW_BYTES },
  );
  try {
    const setups = (await agreed).map((bytes) => messages.SectionSetup.decode(bytes));
    vertex = new Vertex(core, port, settingsOf(setups), setups[core.rank].members, options);
    if (earlyFailure !== undefined) vertex.onFailure(earlyFailure.error);
    return new OpenSection(vertex);
  } catch (error) {
    port.close();
    throw core.inCall(error, "section()");
  }
}
