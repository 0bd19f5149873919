/** Tools for testing transports, and code that runs over them. */
export { blockingCases, type ConformanceCase, conformanceCases } from "./testing/conformance.js";
export { seededRandom } from "./testing/random.js";
export { SimulatedNetwork, type SimulatedNetworkOptions } from "./testing/simulated-network.js";
