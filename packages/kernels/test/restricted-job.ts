/** Checks every kernel, then prints what it had to work with. Run as a process of its own. */
import { rawMemory } from "@rankwise/system/internal";
import { spareWorkspace } from "../src/simd.js";
import { checkKernel } from "./matrix.js";
import { operatorsOf, TYPES } from "./reference.js";

for (const Type of process.argv[2] === "all" ? TYPES : [Float64Array, Int32Array]) {
  for (const op of operatorsOf(Type)) checkKernel(op, Type);
}
console.log(JSON.stringify({ simd: spareWorkspace() !== null, ffi: rawMemory() !== undefined }));
