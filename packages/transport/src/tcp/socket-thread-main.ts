/** The entry point of the thread that socket-thread.ts starts. */
import { type MessagePort, parentPort } from "node:worker_threads";
import { serveSockets } from "./socket-server.js";

serveSockets(parentPort as MessagePort);
