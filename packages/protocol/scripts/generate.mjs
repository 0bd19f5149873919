/** Generates src/generated, or the folder given, from the .proto files. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";
import { inPlaceCodecSource } from "./in-place-codec.mjs";

const protoFolder = fileURLToPath(new URL("../proto", import.meta.url));
const output = process.argv[2] ?? fileURLToPath(new URL("../src/generated", import.meta.url));
const files = readdirSync(protoFolder)
  .sort()
  .map((name) => join(protoFolder, name));

mkdirSync(output, { recursive: true });
const root = protobuf.loadSync(files).resolveAll();
writeFileSync(join(output, "in-place.ts"), inPlaceCodecSource(root));

const pbjs = createRequire(import.meta.url).resolve("protobufjs-cli/bin/pbjs");
const unused = ["create", "verify", "convert", "delimited", "typeurl", "service"];
execFileSync(process.execPath, [
  pbjs,
  ...["-t", "static-module", "-w", "esm", "--dts", "-r", "rankwise", "--force-number"],
  ...unused.map((feature) => `--no-${feature}`),
  ...["-o", join(output, "messages.js"), ...files],
]);
