export type { BlockingCommunicator, BlockingGrid, Communicator, Grid } from "./types.js";
