/** The tsconfig.json that governs a file: the nearest above it, unless the file is installed. */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { createPathsMatcher, findTsconfig, parseTsconfig, type TsConfigJson } from "get-tsconfig";
import stripJsonComments from "strip-json-comments";
import { isInstalled } from "./file-kind.js";

export type CompilerOptions = TsConfigJson.CompilerOptions;

export interface Tsconfig {
  readonly options: CompilerOptions;
  /** Where `paths` and `baseUrl` say to look for a specifier. */
  aliases(specifier: string): readonly string[];
}

const NONE: Tsconfig = { options: {}, aliases: () => [] };

function readOptions(path: string): CompilerOptions {
  try {
    return parseTsconfig(path).compilerOptions ?? {};
  } catch {
    // What it extends is often a development package, which a deployed job lacks.
    const text = stripJsonComments(readFileSync(path, "utf8").trim(), { trailingCommas: true });
    const { compilerOptions = {} }: TsConfigJson = JSON.parse(text);
    return compilerOptions.paths ? { baseUrl: ".", ...compilerOptions } : compilerOptions;
  }
}

function read(path: string): Tsconfig {
  let options: CompilerOptions = {};
  try {
    options = readOptions(path);
    const matcher = createPathsMatcher({ path, config: { compilerOptions: options } });
    return { options, aliases: matcher ?? NONE.aliases };
  } catch (cause) {
    // The job may well run without what is wrong there.
    process.emitWarning(`${path} is not valid: ${(cause as Error).message}`);
    return { ...NONE, options };
  }
}

/** Reads each once, so make a new one for each job. */
export class Tsconfigs {
  private readonly byFolder = new Map<string, Tsconfig>();
  private readonly byPath = new Map<string, Tsconfig>();

  of(file: string): Tsconfig {
    if (isInstalled(file)) return NONE;
    const folder = dirname(file);
    let tsconfig = this.byFolder.get(folder);
    if (tsconfig === undefined) {
      const path = findTsconfig(folder);
      tsconfig = path ? (this.byPath.get(path) ?? read(path)) : NONE;
      if (path) this.byPath.set(path, tsconfig);
      this.byFolder.set(folder, tsconfig);
    }
    return tsconfig;
  }
}
