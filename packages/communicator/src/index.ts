export type {
  BlockingCommunicator,
  BlockingGraph,
  BlockingGrid,
  Communicator,
  Graph,
  Grid,
} from "./types.js";
