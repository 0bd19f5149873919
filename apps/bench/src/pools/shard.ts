/** The tasks, as a group's module. */
import type { Communicator } from "@rankwise/runtime";
import * as work from "./work.js";

export const echo = (_: Communicator, id: number): number => work.echo(id);
export const compute = (_: Communicator, id: number): number => work.compute(id);
export const wait = (_: Communicator, id: number): Promise<number> => work.wait(id);

export const sum = (comm: Communicator, query: number): Promise<number | undefined> =>
  comm.reduce(work.partOfSum(query), "sum", { root: 0 });

export const histogram = (comm: Communicator, query: number): Promise<Float64Array | undefined> =>
  comm.reduce(work.partOfHistogram(query), "sum", { root: 0 });
