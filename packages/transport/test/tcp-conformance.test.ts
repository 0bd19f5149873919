import { describeConformance } from "./support/ranks.js";

const program = new URL("programs/tcp-conformance.ts", import.meta.url);

for (const [title, mode, size, connectOptions] of [
  ["TCP", "processes", 3, {}],
  ["TLS", "processes", 2, { tls: true }],
  ["TCP without FFI", "threads", 2, { withoutFfi: [0, 1] }],
  ["TCP with FFI on one end", "processes", 2, { withoutFfi: [1] }],
  ["shared memory and TCP", "processes", 4, { hosts: [0, 1, 1, 0] }],
] as const) {
  describeConformance(title, { mode, program, size, connectOptions });
}
