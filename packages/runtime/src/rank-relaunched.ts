/** The entry point of a rank that something else started, and that had to start again as a child. */
import { joinJob } from "./cluster/join.js";
import { takeRelaunchedJoining } from "./cluster/relaunch.js";

joinJob(takeRelaunchedJoining());
