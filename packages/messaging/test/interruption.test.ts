import { RankwiseError } from "@rankwise/core";
import { withOrigin } from "@rankwise/core/internal";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { expect, it } from "vitest";
import { createContext, dup } from "../src/index.js";
import { coreOf } from "../src/internal.js";

it("makes no communicator that an interruption of its parent has missed", async () => {
  const context = createContext(new SimulatedNetwork({ size: 1 }).transports[0]);
  // One rank agrees with itself at once, and opens the communicator from a microtask.
  const made = dup(context);
  coreOf(context).fail(withOrigin(new RankwiseError("ERR_ABORTED", "cancelled"), "supervisor"));
  await expect(made).rejects.toMatchObject({ code: "ERR_ABORTED" });
});
