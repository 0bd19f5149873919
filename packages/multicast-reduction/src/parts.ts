/**
 * Joins the parts of one rank's section, each on those before it, and gives them their steps. It takes
 * every message at once. All back-pressure is end to end, so none can hold up a migration.
 */

import { listRanks } from "@rankwise/core/internal";
import type { ContextCore, Port } from "@rankwise/messaging/internal";
import { Callbacks } from "./callbacks.js";
import { Closing, listMembers } from "./closing.js";
import { Arrivals } from "./migration/arrivals.js";
import { Departures } from "./migration/departures.js";
import { Epochs } from "./migration/epochs.js";
import { Publisher } from "./multicast/publisher.js";
import { Relay } from "./multicast/relay.js";
import { Sequencer } from "./multicast/sequencer.js";
import { Streams } from "./multicast/streams.js";
import { Intake } from "./reduction/intake.js";
import { Results } from "./reduction/results.js";
import { Rounds } from "./reduction/rounds.js";
import type { Settings } from "./settings.js";
import type { SectionOptions } from "./types.js";
import { Vertex, type VertexDriver } from "./vertex.js";

export class SectionParts implements VertexDriver {
  readonly vertex: Vertex;
  readonly streams: Streams;
  readonly relay: Relay;
  readonly sequencer: Sequencer;
  readonly publisher: Publisher;
  readonly results: Results;
  readonly rounds: Rounds;
  readonly intake: Intake;
  readonly arrivals: Arrivals;
  readonly departures: Departures;
  readonly epochs: Epochs;
  readonly closing: Closing;

  constructor(
    core: ContextCore,
    port: Port,
    settings: Settings,
    members: readonly number[],
    options: SectionOptions,
  ) {
    const vertex = new Vertex(core, port, settings, members, options, this);
    const callbacks = new Callbacks(vertex);
    this.vertex = vertex;
    this.streams = new Streams(vertex, callbacks);
    this.relay = new Relay(vertex, this.streams);
    this.sequencer = new Sequencer(vertex, this.streams, this.relay);
    this.publisher = new Publisher(vertex, this.sequencer);
    this.results = new Results(vertex, callbacks);
    this.rounds = new Rounds(vertex, this.results);
    this.intake = new Intake(vertex, this.rounds, this.results);
    this.arrivals = new Arrivals(vertex, this.streams, callbacks);
    this.departures = new Departures(vertex, this.streams, this.intake);
    this.epochs = new Epochs(vertex, this);
    this.closing = new Closing(vertex, callbacks, this.rounds, this.results);
  }

  step(): void {
    this.publisher.submit();
    this.streams.advance();
    this.rounds.advance();
    if (this.results.advance()) this.intake.admit();
    this.rounds.forgetFunctions();
    this.epochs.advance();
    this.closing.advance();
  }

  runCallbacks(): void {
    this.arrivals.announce();
    this.streams.deliver();
    this.results.giveOut();
  }

  explainRound(round: number, prefix: string): { ranks: number[]; detail: string } {
    const { tree, roster, root, phase } = this.vertex;
    if (phase !== "running") {
      const detail = `${prefix}round ${round}, while members move`;
      return { ranks: this.epochs.awaitedRanks, detail };
    }
    const members = roster.missingFrom(round);
    const isHere = tree.parent === null || members.length > 0 || this.rounds.open.has(round);
    if (!isHere) return { ranks: [root], detail: `${prefix}round ${round} at the root` };
    const ranks = this.rounds.missingRanks(round);
    const lacks = [
      members.length > 0 && `${listMembers(members)} on this rank`,
      ranks.length > 0 && `members on or below ${listRanks(ranks)}`,
    ].filter(Boolean);
    return {
      ranks,
      detail: `${prefix}round ${round}, which lacks ${lacks.join(" and ") || "members"}`,
    };
  }

  /** The user may keep the section, so what no call can reach is dropped. `inspect` reads the rounds. */
  onEnded(error: unknown): boolean {
    for (const part of [this.streams, this.sequencer, this.results, this.intake]) part.clear();
    return this.publisher.queue.fail(error);
  }
}
