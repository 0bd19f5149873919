export * from "./failure-scenarios.js";
export * from "./migration-scenarios.js";
export * from "./reduction-scenarios.js";
