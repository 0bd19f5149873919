/** For sibling packages only: nothing here is promised to stay. */
export { createCommunicator } from "./communicator.js";
export type { Host, HostEvents } from "./rank/host.js";
export type { JobModule } from "./rank/job-module.js";
export { Rank } from "./rank/rank.js";
export { Voter } from "./rank/voter.js";
export { StopRequest } from "./stop-request.js";
