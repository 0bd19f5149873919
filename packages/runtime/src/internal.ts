/** For sibling packages only: nothing here is promised to stay. */

export { createCommunicator, StopRequest } from "@rankwise/communicator/internal";
export { examineHost, type Finding } from "./cluster/examine-host.js";
export { type CommandOptions, joinJob, planJoining } from "./cluster/join.js";
export type { Joining } from "./cluster/joining.js";
export { describeFailure } from "./launcher/describe-failure.js";
export { checkJob, runJob } from "./launcher/launch.js";
export { Stopper } from "./launcher/stopper.js";
