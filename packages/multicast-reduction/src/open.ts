import type { Context } from "@rankwise/messaging";
import { coreOf, type PortHandler, portsOf } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { dispatch } from "./dispatch.js";
import { SectionParts } from "./parts.js";
import { OpenSection } from "./section.js";
import { settingsOf, setupOf } from "./settings.js";
import type { Section, SectionOptions } from "./types.js";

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
  let parts: SectionParts | undefined;
  let earlyFailure: { error: unknown } | undefined;
  const handler: PortHandler = {
    place: (message) => message.header.chunk && parts?.relay.place(message),
    onMessage: ({ source, header, valueType }, array) =>
      parts && dispatch(parts, source, header, { valueType, array }),
    onFailure(error) {
      earlyFailure = { error };
      parts?.vertex.onFailure(error);
    },
  };
  const { port, agreed } = portsOf(core).openTogether(
    Call.Section,
    () => messages.SectionSetup.encode(setupOf(core, options)).finish(),
    handler,
    {
      subject: "section",
      signal: options?.signal,
      timeout: options?.timeout,
      windowBytes: WINDOW_BYTES,
    },
  );
  try {
    const setups = (await agreed).map((bytes) => messages.SectionSetup.decode(bytes));
    parts = new SectionParts(core, port, settingsOf(setups), setups[core.rank].members, options);
    if (earlyFailure !== undefined) parts.vertex.onFailure(earlyFailure.error);
    port.start();
    return new OpenSection(parts);
  } catch (error) {
    port.close();
    throw core.inCall(error, "section()");
  }
}
