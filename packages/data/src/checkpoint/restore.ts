/**
 * Reads the newest checkpoint that is sound on every rank. Rank 0 names one, each rank reads and
 * checks its own file, and if any finds damage, rank 0 names the one before. It changes no file.
 */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { checkPath, FileCall, fileError, notShared, onFile } from "@rankwise/collectives/internal";
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import { checkOptions, checkWaitOptions, OPTIONS } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf, decodeValue, promised } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { knownDamaged, listCheckpoints, rankFileIn } from "./folders.js";
import { readRankFile } from "./rank-file.js";

/** Other errors of the system, such as a lack of permission, say nothing of the checkpoint. */
const DAMAGE: Record<string, string | undefined> = {
  ENOENT: "is missing",
  ENOTDIR: "is missing",
  ELOOP: "is missing",
  EISDIR: "is a folder",
  EIO: "cannot be read from the disk",
};

interface Finding {
  state?: unknown;
  damage?: string | null;
  isMissing?: boolean | null;
}

function decode(path: string, valueType: number, array: TypedArray): unknown {
  try {
    return decodeValue(valueType, array);
  } catch (cause) {
    if ((cause as RankwiseError).code !== "ERR_PROTOCOL") throw cause;
    const message = `${path} is sound, but this Node cannot decode it: use the one that wrote it`;
    throw new RankwiseError("ERR_PROTOCOL", message, { cause });
  }
}

async function examine(file: FileCall, folder: string): Promise<Finding> {
  // Rank 0 has listed the name, so if that leads nowhere, it is damage.
  if (file.context.rank > 0 && !existsSync(folder)) return { isMissing: true };
  const path = rankFileIn(folder, file.context.rank);
  const read = await readRankFile(file, folder).catch(
    (error) => DAMAGE[error.code] ?? Promise.reject(fileError("read", path, error)),
  );
  if (typeof read === "string") return { damage: `${basename(folder)}/${basename(path)} ${read}` };
  return { state: decode(path, read.valueType, read.array) };
}

/** Rank 0's part: the checkpoints that are yet to be tried, and what was wrong with the others. */
class Candidates {
  private readonly folders: string[];
  private readonly damages: string[] = [];

  constructor(private readonly directory: string) {
    this.folders = onFile("read", directory, () => listCheckpoints(directory));
  }

  get next(): { checkpointPath: string | undefined } {
    return { checkpointPath: this.folders[0] };
  }

  judge(findings: Finding[]): { isSound: true } | Candidates["next"] {
    const { directory, folders, damages } = this;
    const lacking = findings.flatMap(({ isMissing }, rank) => (isMissing ? [rank] : []));
    if (lacking.length > 0 && !findings[0].damage) throw notShared(directory, lacking, 0);
    const damage = findings.find((finding) => finding.damage)?.damage;
    if (!damage) {
      knownDamaged.delete(folders[0]);
      const note = `the newest checkpoint in ${directory} is damaged, so ${basename(folders[0])} was restored`;
      if (damages.length > 0)
        process.emitWarning(`${note}: ${damages.join("; ")}`, "RankwiseWarning");
      return { isSound: true };
    }
    damages.push(damage);
    knownDamaged.add(folders.shift() as string);
    if (folders.length > 0) return this.next;
    throw new RankwiseError(
      "ERR_PROTOCOL",
      `every checkpoint in ${directory} is damaged: ${damages.join("; ")}. To start afresh, remove them`,
    );
  }
}

async function findState(file: FileCall): Promise<unknown> {
  let candidates: Candidates;
  let reply = await file.meet(() => {
    candidates = new Candidates(file.path);
    return candidates.next;
  });
  while (reply.checkpointPath) {
    const { state, ...report } = await examine(file, reply.checkpointPath);
    reply = await file.round(report, (reports) => candidates.judge(reports));
    if (reply.isSound) return state;
  }
  return undefined;
}

/**
 * Collective. This rank's state in the newest checkpoint that is sound on every rank, or `undefined`
 * if there is no checkpoint.
 * @param directory As it was given to `checkpoint`, by as many ranks.
 * @example
 * let { step, cells } = (await restore<State>(comm, "run-7")) ?? start();
 */
export async function restore<State = unknown>(
  context: Context,
  directory: string | URL,
  options?: WaitOptions,
): Promise<State | undefined> {
  const core = coreOf(context);
  let state: unknown;
  let call: Promise<void>;
  try {
    checkOptions(OPTIONS.restore, options);
    checkWaitOptions(options);
    const file = new FileCall(core, Call.Restore, 0, checkPath(directory));
    const body = async (): Promise<void> => {
      state = await findState(file);
    };
    call = promised(file.start(body, options));
  } catch (error) {
    call = core.collectives.refuse(Call.Restore, error);
  }
  await call;
  return state as State | undefined;
}
