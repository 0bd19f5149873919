/** Starts four Workers that do nothing, and ends when they have. */
import { isMainThread, Worker } from "node:worker_threads";

if (isMainThread) for (let i = 0; i < 4; i++) new Worker(new URL(import.meta.url));
