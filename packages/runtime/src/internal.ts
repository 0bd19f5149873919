/** For sibling packages only: nothing here is promised to stay. */
export { createCommunicator, type RankServices } from "./communicator/communicator.js";
export { checkJob, runJob } from "./launcher/launch.js";
