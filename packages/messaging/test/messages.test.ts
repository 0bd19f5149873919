import { describeScenarios } from "../../../test/support/describe-scenarios.js";
import * as scenarios from "./message-scenarios.js";

describeScenarios({
  module: new URL("message-scenarios.ts", import.meta.url),
  scenarios,
  simulated: [
    { size: 2, seed: 1 },
    { size: 3, seed: 2, maxFrameBytes: 1024, linkCapacityBytes: 4096 },
  ],
  threads: [
    { size: 2, ffi: true, forms: ["promised", "blocking"] },
    { size: 3, ffi: true, forms: ["mixed"] },
    { size: 2, ffi: false, forms: ["promised", "blocking"] },
  ],
});
