/** The package's functions, which block instead where the test's communicator does. */
import { following } from "../../../test/support/forms.js";
import * as collectives from "../src/index.js";

export const CALLS: Record<string, (...args: any[]) => Promise<any>> = Object.fromEntries(
  Object.entries<any>(collectives).map(([name, call]) => [name, following(name, call)]),
);

export const {
  allGather,
  allReduce,
  allToAll,
  barrier,
  cartesian,
  gather,
  reduce,
  reduceScatter,
  scan,
  scatter,
} = CALLS as unknown as typeof collectives;
