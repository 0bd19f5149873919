/**
 * Stores every rank's state, all or nothing. Rank 0 makes a partial folder, each rank writes and
 * syncs its own file there, and once all have, rank 0 renames the folder. That takes two rounds.
 */
import { existsSync } from "node:fs";
import {
  checkPath,
  FileCall,
  fileError,
  isMissing,
  notShared,
  onFile,
} from "@rankwise/collectives/internal";
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { checkOptions, checkWaitOptions, OPTIONS } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf, encodeValue, type Payload, promised } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { beginFolder, commitFolder, discard } from "./folders.js";
import { writeRankFile } from "./rank-file.js";

function missingFolder(directory: string, folder: string, ranks: number[]): RankwiseError {
  if (existsSync(folder)) return notShared(directory, ranks, 0);
  return new RankwiseError(
    "ERR_MISMATCH",
    `something removed ${folder} while it was being written: give each job, and each ` +
      "communicator, a directory of its own",
  );
}

async function store(file: FileCall, state: Payload, byteLength: number): Promise<void> {
  const directory = file.path;
  const reply = await file.meet(() => {
    const temporaryPath = onFile("write", directory, () => beginFolder(directory));
    file.atEnd(() => discard(temporaryPath));
    return { temporaryPath };
  });
  const folder = reply.temporaryPath as string;
  // Rank 0 may have removed the folder because it has failed, so it is the one to say what is wrong.
  const lacksFolder = await writeRankFile(file, folder, state, byteLength).then(
    () => false,
    (error) => isMissing(error) || Promise.reject(fileError("write", directory, error)),
  );
  await file.round({ isMissing: lacksFolder }, (reports) => {
    const lacking = reports.flatMap((report, rank) => (report.isMissing ? [rank] : []));
    if (lacking.length > 0 || !existsSync(folder)) throw missingFolder(directory, folder, lacking);
    onFile("write", directory, () => commitFolder(folder));
    return {};
  });
}

/**
 * Collective. Stores each rank's `state`, all or nothing, and keeps the two newest checkpoints.
 * @param directory The same on all ranks, which must all see it. It is made if it is missing.
 * @param state Any value that can be sent. Leave a typed array alone until the call has settled.
 * @example
 * await checkpoint(comm, "run-7", { step, cells });
 */
export function checkpoint(
  context: Context,
  directory: string | URL,
  state: unknown,
  options?: WaitOptions,
): Promise<void> {
  const core = coreOf(context);
  try {
    checkOptions(OPTIONS.checkpoint, options);
    checkWaitOptions(options);
    const path = checkPath(directory);
    const payload = encodeValue(state);
    const { byteLength } = payload.array;
    const file = new FileCall(core, Call.Checkpoint, 0, path);
    return promised(file.start(() => store(file, payload, byteLength), options));
  } catch (error) {
    return core.collectives.refuse(Call.Checkpoint, error);
  }
}
