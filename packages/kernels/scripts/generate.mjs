/** Writes src/generated. Run it after changing any script in this folder. */
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import loadWabt from "wabt";
import { STRIDE_BYTES } from "./kernel-list.mjs";
import { loopSource } from "./loop-source.mjs";
import { simdSource } from "./simd-source.mjs";

const HEADER = "// Written by scripts/generate.mjs: change that, and run `npm run generate`.\n";

async function simdModuleSource() {
  const features = { simd: true, threads: true };
  const module = (await loadWabt()).parseWat("kernels.wat", simdSource(), features);
  module.validate(features);
  const base64 = Buffer.from(module.toBinary({}).buffer).toString("base64");
  module.destroy();
  return `export const STRIDE_BYTES = ${STRIDE_BYTES};
export const SIMD_MODULE_BASE64: string = "${base64}";
`;
}

/** The text of each generated file, by name. */
export async function generate() {
  return {
    "kernels.ts": HEADER + loopSource(),
    "simd-module.ts": HEADER + (await simdModuleSource()),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, text] of Object.entries(await generate())) {
    writeFileSync(new URL(`../src/generated/${name}`, import.meta.url), text);
  }
}
