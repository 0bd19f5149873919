/** Moves rounds up the tree: a fragment climbs once this rank's members and children have all given theirs. */

import { RankwiseError } from "@rankwise/core";
import { encodeValue, type Payload } from "@rankwise/messaging/internal";
import { type FragmentHeader, Reducer, SectionKind } from "@rankwise/protocol/internal";
import type { Member } from "../roster.js";
import type { OpenRound } from "../types.js";
import { valueIn } from "../values.js";
import type { Vertex } from "../vertex.js";
import { applyFunction, type Merger, needsFunction, partialOf, resultOf } from "./partials.js";
import type { Results } from "./results.js";
import { Round } from "./round.js";
import { mismatch, type Sample, type Shape, sameShape } from "./shape.js";

export class Rounds {
  readonly open = new Map<number, Round>();
  /** At the root: rounds that are with another rank, which has their function. */
  readonly lent = new Set<number>();
  /** Those that could not climb when they last changed. */
  private readonly deferred = new Set<Round>();
  /** The function of each unfinished round that this rank has contributed to. */
  private readonly functions = new Map<number, Merger>();
  private firstFunctionRound = 0;

  constructor(
    private readonly vertex: Vertex,
    private readonly results: Results,
  ) {}

  /** Takes a private `value` into the member's next round. */
  contribute(member: Member, value: unknown, shape: Shape, op: unknown): void {
    const { vertex } = this;
    const round = this.at(member.round, { ...shape, contributor: vertex.rank });
    const place = vertex.roster.hasFirstMembers ? member.place : -1;
    round.addLocal(partialOf(shape, member.id, value), 1, place);
    vertex.roster.advance(member);
    if (shape.reducer === Reducer.Function) this.functions.set(round.number, op as Merger);
    // The user's function must not run inside the user's call.
    if (shape.reducer === Reducer.Function || vertex.hasConfirmedIdle) this.deferred.add(round);
    else this.climb(round);
  }

  onFragment(child: number, header: FragmentHeader, payload: Payload): void {
    const round = this.at(header.round, header);
    round.addFragment(child, header.members, valueIn(payload));
    this.climb(round);
  }

  onRemainder(header: FragmentHeader, payload: Payload): void {
    this.at(header.round, header).addLocal(valueIn(payload), header.members, -1);
  }

  onCombine(root: number, header: FragmentHeader, payload: Payload): void {
    const result = resultOf(header, this.shrink(header.round, valueIn(payload)));
    const note = { sequence: header.round, payload: encodeValue(result) };
    this.vertex.wire.send(root, SectionKind.Result, note);
  }

  advance(): void {
    for (const round of this.deferred) this.climb(round);
    this.deferred.clear();
  }

  /** Ends an epoch: what this rank holds goes to `to`, which may be this rank. */
  flush(to: number): void {
    for (const round of this.open.values()) {
      const partial = round.collapse();
      if (to === this.vertex.rank) continue;
      this.send(to, SectionKind.Remainder, round, 0, partial);
      this.open.delete(round.number);
    }
    this.deferred.clear();
  }

  /** Starts an epoch. */
  restart(): void {
    for (const round of this.open.values()) this.deferred.add(round);
  }

  /** Drops those of finished rounds. */
  forgetFunctions(): void {
    const { finished } = this.results;
    for (
      let round = this.firstFunctionRound;
      round < finished && this.functions.size > 0;
      round++
    ) {
      this.functions.delete(round);
    }
    this.firstFunctionRound = finished;
  }

  /** The children that this rank waits for in a round. */
  missingRanks(number: number): number[] {
    const round = this.open.get(number);
    return this.vertex.tree.childrenOwing(number).filter((child) => !round?.hasFragmentFrom(child));
  }

  report(): OpenRound[] {
    const rounds = [...this.open.values()].sort((a, b) => a.number - b.number);
    return rounds.map((round) => ({
      round: round.number,
      fragments: round.fragmentCount,
      fragmentsDone: round.fragmentsDone,
      localCount: round.localCount,
      childCount: [...round.children.keys()].filter((child) => round.hasFragmentFrom(child)).length,
      memberCount: round.memberCount,
      missingMembers: this.vertex.roster.missingFrom(round.number),
      missingRanks: this.missingRanks(round.number),
    }));
  }

  private at(number: number, shape: Sample): Round {
    let round = this.open.get(number);
    if (round === undefined) {
      round = new Round(number, shape, this.vertex.settings.fragmentBytes);
      this.open.set(number, round);
    } else if (!sameShape(round.shape, shape)) {
      throw this.vertex.fail(mismatch(number, round.shape, shape));
    }
    return round;
  }

  private climb(round: Round): void {
    const { tree, roster, phase } = this.vertex;
    if (phase === "paused" || roster.rounds.lowest <= round.number) return;
    if (this.open.get(round.number) !== round) return;
    const children = tree.childrenOwing(round.number);
    while (children.every((child) => round.hasFragmentFrom(child))) {
      const index = round.fragmentsDone;
      const fragment = this.shrink(round.number, round.combineNext(children));
      // A round whose `finish` threw stays open, and may be climbed again.
      const isLast = round.fragmentsDone >= round.fragmentCount;
      if (tree.parent !== null) {
        this.send(tree.parent, SectionKind.Fragment, round, index, fragment);
      } else {
        const whole = round.keep(fragment);
        if (isLast) this.finish(round, whole);
      }
      if (isLast) {
        this.open.delete(round.number);
        return;
      }
    }
  }

  private finish(round: Round, whole: unknown): void {
    const { settings } = this.vertex;
    const { number, shape, memberCount } = round;
    if (memberCount !== settings.memberCount) {
      const counts = `${memberCount} contributions for ${settings.memberCount} members`;
      throw this.vertex.fail(new RankwiseError("ERR_PROTOCOL", `round ${number} has ${counts}`));
    }
    if (needsFunction(shape, whole)) {
      this.lent.add(number);
      this.send(shape.contributor, SectionKind.Combine, round, 0, whole);
    } else {
      this.results.add(number, resultOf(shape, whole));
    }
  }

  private shrink(round: number, partial: unknown): unknown {
    const merger = this.functions.get(round);
    return merger === undefined ? partial : applyFunction(partial, merger);
  }

  private send(to: number, kind: number, round: Round, index: number, partial: unknown): void {
    const { reducer, valueType, length, contributor } = round.shape;
    const { number, memberCount: members } = round;
    const fragment = { round: number, index, members, reducer, valueType, length, contributor };
    const note = { sequence: number, payload: encodeValue(partial), parts: { fragment } };
    this.vertex.wire.send(to, kind, note);
  }
}
