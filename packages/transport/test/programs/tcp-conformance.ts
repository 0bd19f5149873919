import { join } from "../support/join-tcp.js";
import { serveConformance } from "../support/rank.js";

serveConformance(join);
