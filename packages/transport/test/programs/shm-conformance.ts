import { joinShm } from "../support/join-shm.js";
import { serveConformance } from "../support/rank.js";

serveConformance(async () => (await joinShm()).transport);
